// Small pieces that every screen uses.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { call, connection, Refused } from './api';
import type { Answers, CallName, RequestOf } from './contract';
import { recall, remember, useStored, useWatched } from './state';

export interface Loaded<T> {
  data?: T;
  error?: Error;
  set(data: T): void;
  reload(): void;
}

/** Loads again when `key` changes, and after a failure once the server is back. */
export function useLoaded<T>(key: string, load: (signal: AbortSignal) => Promise<T>): Loaded<T> {
  const [state, setState] = useState<{ key?: string; data?: T; error?: Error }>({});
  const [loads, setLoads] = useState(0);
  const reload = (): void => setLoads((count) => count + 1);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    load(signal).then(
      (data) => signal.aborted || setState({ key, data }),
      (error: Error) =>
        signal.aborted || setState((old) => ({ ...(old.key === key && old), key, error })),
    );
    return () => controller.abort();
  }, [key, loads]);
  const isOnline = !useWatched(connection).fault;
  useEffect(() => void (isOnline && state.error && reload()), [isOnline]);
  return { ...(state.key === key && state), set: (data) => setState({ key, data }), reload };
}

export function useAnswer<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
): Loaded<Answers[Name]> {
  return useLoaded(JSON.stringify([name, request]), (signal) => call(name, request, { signal }));
}

/** `act` makes a click's handler, and `alert` shows why the last one failed. */
export function useAction(): {
  act(work: () => Promise<unknown>): () => void;
  alert: JSX.Element;
} {
  const [error, setError] = useState<Error>();
  const [isBusy, setBusy] = useState(false);
  const act = (work: () => Promise<unknown>) => (): void => {
    if (isBusy) return;
    setError(undefined);
    setBusy(true);
    void work()
      .catch(setError)
      .finally(() => setBusy(false));
  };
  return { act, alert: <Alert text={error?.message} /> };
}

export function Alert({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <p class="alert" role="alert">
      {text}
    </p>
  ) : null;
}

/** What stands in for data that has not come. `onSpoil` answers the question about a spoiler. */
export function Pending(props: { error?: Error; onSpoil?(): void }): JSX.Element {
  const { error, onSpoil } = props;
  if (!error) return <p class="empty waiting">Loading…</p>;
  if (!(error instanceof Refused && error.wouldSpoil)) return <Alert text={error.message} />;
  return (
    <div class="empty">
      <p>{error.message}</p>
      <button onClick={onSpoil}>Show the answer</button>
    </div>
  );
}

/** A scrolling area that is at the same place after Back or a reload. Mount it with its content. */
export function Scroller(props: {
  name: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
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

export function useTitle(title?: string): void {
  useEffect(() => void (title && (document.title = `${title} · interview-kata`)), [title]);
}

export function Form(props: {
  class?: string;
  onSubmit(fields: Record<string, string>): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit(
          Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>,
        );
      }}
    >
      {props.children}
    </form>
  );
}

export function Tabs<Name extends string>(props: {
  label: string;
  names: readonly Name[];
  current: Name;
  onChange(name: Name): void;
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

export function Meter({ solved, total }: { solved: number; total: number }): JSX.Element {
  return (
    <span class="meter">
      <progress value={solved} max={total} aria-label="Solved" />
      {solved}/{total}
    </span>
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

export function Facts(props: { rows: [string, string][]; isCode?: boolean }): JSX.Element {
  return (
    <dl class="facts">
      {props.rows.map(([label, value]) => [
        <dt>{label}</dt>,
        <dd>{props.isCode ? <code>{value}</code> : value}</dd>,
      ])}
    </dl>
  );
}
