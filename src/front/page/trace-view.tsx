// The whole trace as one component. It fills its container, and takes keys only while it has the focus.
import debounce from 'lodash/debounce';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PageData } from '../../engine/trace/page-data';
import { Replay } from '../../engine/trace/replay';
import { CallStack, CallTree } from './calls';
import { Code } from './code';
import { Controls, usePlayer, type PanelProps } from './controls';
import { classes } from './focus';
import { Values } from './values';

const ADDRESS_MS = 200;

interface TraceViewProps {
  data: PageData;
  /** The step to open at, from 1. By default it is where the run goes wrong, or else the first. */
  step?: number;
  /** To keep the step in the address, which browsers let change only so often in a second. */
  onStep?(step: number): void;
  /** Asked for data that has a `comparison`. Without it, the button names the command to run. */
  onCompare?(): void;
}

export function TraceView({ data, step, onStep, onCompare }: TraceViewProps): JSX.Element {
  const { comparison, compareCommand } = data;
  const replay = useMemo(() => new Replay(data.recording), [data]);
  const player = usePlayer(replay, (step ?? comparison?.step ?? 1) - 1);
  const { index, goTo } = player;
  const [isAsked, setAsked] = useState(false);
  const compare = (): void => {
    if (comparison?.step) goTo(comparison.step - 1);
    else if (onCompare && !comparison) onCompare();
    else setAsked(!isAsked);
  };

  const tellStep = useMemo(() => onStep && debounce(onStep, ADDRESS_MS, { leading: true }), []);
  useLayoutEffect(() => tellStep?.cancel, []);

  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // The item that had the focus may be gone at the new step.
    if (hadFocus && document.activeElement === document.body) root.current!.focus();
    tellStep?.(index + 1);
  }, [index]);

  const hasSteps = replay.steps.length > 0;
  const advice = comparison
    ? (!comparison.step || comparison.step === index + 1) && comparison.text
    : isAsked && `This counts as a hint. To see it, run: ${compareCommand}`;
  return (
    <div class="trace" ref={root} tabindex={-1} onKeyDown={player.onKey}>
      <header>
        <h1>{data.heading}</h1>
        <p class="input">{data.input}</p>
        {data.notes.map((note) => (
          <p class="warning">{note}</p>
        ))}
      </header>
      <Ending {...data} />
      {hasSteps && (
        <Controls {...player}>
          {(comparison ?? compareCommand) && (
            <button onClick={compare}>Where it first goes wrong</button>
          )}
        </Controls>
      )}
      {hasSteps && (
        <div class="panes">
          <div class="side">
            <Code {...player} suspect={data.suspect} />
            <CallStack {...player} />
            <Output {...player} />
          </div>
          <div class="side">
            <section class="state">
              <p class="story" aria-live={player.isPlaying ? 'off' : 'polite'}>
                <b>Line {replay.steps[index].line}</b> <span>{story(replay, index)}</span>
              </p>
              {advice && (
                <p class="divergence" role="status">
                  {advice}
                </p>
              )}
              <Values {...player} picture={data.picture} />
            </section>
            <CallTree {...player} />
          </div>
        </div>
      )}
    </div>
  );
}

/** What the step did, in a few words. */
function story(replay: Replay, index: number): string {
  const { event, result } = replay.steps[index];
  const site = replay.siteAt(index);
  const call = replay.callAt(index);
  const code = site.text.replace(/\s*\n\s*/g, ' ');
  const value = (): string => replay.fullText(result!, index, 2000);
  switch (event) {
    case 'call':
      return `${replay.callText(call)} begins`;
    case 'return':
      return `${replay.callText(call)} ${site.kind === 'end' ? 'ends without a value' : `returns ${value()}`}`;
    case 'turn':
      return `turn ${replay.turns[index].at(-1)!.count} of ${code}`;
    case 'test':
      return `${site.name === 'loop' ? 'the loop ends, as this' : 'this'} is ${result}: ${code}`;
    case 'throw': {
      const { event: next, result: error } = replay.steps[index + 1] ?? {};
      return `an error is thrown${next === 'catch' && typeof error === 'string' ? `: ${error}` : ''}`;
    }
    case 'catch':
      return `an error is caught: ${typeof result === 'string' ? result : value()}`;
    case 'statement':
      return code;
  }
}

function Ending({ verdict, answer, expected }: PageData): JSX.Element | null {
  if (!verdict && answer === undefined) return null;
  const texts = Object.entries({ got: answer, expected }).filter(([, it]) => it !== undefined);
  return (
    <section class={classes('ending', verdict && (verdict.isRight ? 'right' : 'wrong'))}>
      {verdict && <h2>{`${verdict.isRight ? '✓' : '✗'} ${verdict.name}`}</h2>}
      {verdict?.message && <p>{verdict.message}</p>}
      {texts.map(([label, text]) => (
        <dl>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </dl>
      ))}
    </section>
  );
}

/** It is there from the first step of a run that prints, so that nothing moves when it does. */
function Output({ replay, index }: PanelProps): JSX.Element | null {
  const prints = useMemo(() => replay.steps.some(({ log }) => log), [replay]);
  const text = replay.steps
    .slice(0, prints ? index + 1 : 0)
    .reduce((all, { log = '' }) => all + log, '');
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  if (!prints) return null;
  return (
    <section class="logs">
      <h2>Your output</h2>
      <pre ref={box} tabindex={0}>
        {text}
      </pre>
    </section>
  );
}
