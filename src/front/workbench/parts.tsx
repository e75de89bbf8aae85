// Small pieces that every screen uses.
import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pairs } from '../web/result-views';
import { Refused } from './api';
import { linkTo, recall, remember, useStored } from './state';

/** `act` does the work unless the last is under way, and `alert` shows why the last one failed. */
export function useAction(): { act(work: () => unknown): void; alert: JSX.Element } {
  const [error, setError] = useState<Error>();
  const isBusy = useRef(false);
  async function act(work: () => unknown): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setError(undefined);
    await Promise.resolve().then(work).catch(setError);
    isBusy.current = false;
  }
  return { act, alert: <Alert text={error?.message} /> };
}

/** A button whose work may fail. */
export function Action(props: RenderableProps<{ class?: string; work(): unknown }>): JSX.Element {
  const { act, alert } = useAction();
  return (
    <>
      <button type="button" class={props.class} onClick={() => act(props.work)}>
        {props.children}
      </button>
      {alert}
    </>
  );
}

export function Form(
  props: RenderableProps<{ class?: string; work(fields: Record<string, string>): unknown }>,
): JSX.Element {
  const { act, alert } = useAction();
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement, event.submitter);
    act(() => props.work(Object.fromEntries(fields) as Record<string, string>));
  };
  return (
    <form class={props.class} onSubmit={onSubmit}>
      {props.children}
      {alert}
    </form>
  );
}

export function Count(props: {
  label: string;
  name: string;
  max: number;
  defaultValue: string | number;
}): JSX.Element {
  const { label, ...input } = props;
  return (
    <label>
      {label} <input type="number" min={1} required {...input} />
    </label>
  );
}

/** `choices` has the words for each value. */
export function Select<Value extends string>(props: {
  label: string;
  choices: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}): JSX.Element {
  const { label, choices, value, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(it) => onChange(it.currentTarget.value as Value)}
    >
      {Object.entries<string>(choices).map(([choice, words]) => (
        <option value={choice}>{words}</option>
      ))}
    </select>
  );
}

export function Alert({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <p class="alert" role="alert">
      {text}
    </p>
  ) : null;
}

/** What stands in for data that has not come. `onSpoil` answers the question about a spoiler. */
export function Pending({ error, onSpoil }: { error?: Error; onSpoil?(): void }): JSX.Element {
  if (!error) return <p class="empty pending">Loading…</p>;
  if (!(error instanceof Refused && error.refusal.wouldSpoil))
    return <Alert text={error.message} />;
  return (
    <div class="empty">
      <p>{error.message}</p>
      <button onClick={onSpoil}>Show the answer</button>
    </div>
  );
}

/** A scrolling area that is at the same place after Back or a reload. Mount it with its content. */
export function Scroller(props: RenderableProps<{ name: string; class?: string }>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const key = `scroll:${props.name}`;
  useLayoutEffect(() => element.current!.scrollTo(0, recall(sessionStorage, key) ?? 0), [key]);
  // So that the keyboard scrolls a new screen at once.
  useEffect(() => void (props.class && element.current!.focus({ preventScroll: true })), []);
  const onScroll = (): unknown => remember(sessionStorage, key, element.current!.scrollTop);
  return (
    <div ref={element} class={`scroller ${props.class ?? ''}`} tabIndex={0} onScroll={onScroll}>
      {props.children}
    </div>
  );
}

/** The heading of a screen, which names the browser's tab too. */
export function Title({ text, children }: RenderableProps<{ text: string }>): JSX.Element {
  useEffect(() => void (document.title = `${text} · interview-kata`), [text]);
  return (
    <h1>
      {text} {children}
    </h1>
  );
}

/** It rests while the tab is hidden. */
export function useInterval(tick: () => unknown, ms: number, inputs: unknown[]): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || tick(), ms);
    return () => clearInterval(timer);
  }, inputs);
}

/** `names` has the words for each path. */
export function Links(props: {
  label: string;
  names: Record<string, string | false>;
  current: string;
}): JSX.Element {
  return (
    <nav class="tabs" aria-label={props.label}>
      {Object.entries(props.names).map(
        ([path, name]) =>
          name && (
            <a href={linkTo(path)} aria-current={path === props.current ? 'page' : undefined}>
              {name}
            </a>
          ),
      )}
    </nav>
  );
}

export function Tabs(props: {
  label: string;
  names: string[];
  current: string;
  onChange(name: string): void;
}): JSX.Element {
  return (
    <div class="tabs" role="group" aria-label={props.label}>
      {props.names.map((name) => (
        <button aria-pressed={name === props.current} onClick={() => props.onChange(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}

const SHARE = { least: 15, most: 85, step: 3 };

/** Two panes, with a handle that the mouse or the arrow keys move. */
export function Split(props: {
  direction: 'row' | 'column';
  label: string;
  initial: number;
  children: [ComponentChildren, ComponentChildren];
}): JSX.Element {
  const isRow = props.direction === 'row';
  const [share, setShare] = useStored(localStorage, `split:${props.direction}`, props.initial);
  const move = (to: number): void => setShare(Math.max(SHARE.least, Math.min(SHARE.most, to)));
  return (
    <div class={`split ${props.direction}`} style={{ '--share': `${share}%` }}>
      {props.children[0]}
      <div
        role="separator"
        tabIndex={0}
        aria-label={props.label}
        aria-orientation={isRow ? 'vertical' : 'horizontal'}
        aria-valuenow={Math.round(share)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={({ currentTarget: handle, pointerId, clientX, clientY }) => {
          if (!handle.hasPointerCapture(pointerId)) return;
          const { x, y, width, height } = handle.parentElement!.getBoundingClientRect();
          move(100 * (isRow ? (clientX - x) / width : (clientY - y) / height));
        }}
        onKeyDown={({ key }) => {
          if (key === 'ArrowLeft' || key === 'ArrowUp') move(share - SHARE.step);
          if (key === 'ArrowRight' || key === 'ArrowDown') move(share + SHARE.step);
        }}
      />
      {props.children[1]}
    </div>
  );
}

export function Facts({ rows }: { rows: Pairs }): JSX.Element {
  return (
    <dl class="facts">{rows.map(([label, value]) => [<dt>{label}</dt>, <dd>{value}</dd>])}</dl>
  );
}
