// One problem: solving it, watching it run, and reading its explanation.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call, useAnswer, useLoaded } from './api';
import { openCopy } from './working-copy';
import { Markdown } from './markdown';
import { MockBar } from './mock';
import { Action, Links, Pending, Scroller, Title, useInterval } from './parts';
import { Solve } from './solve';
import { currentRoute } from './state';
import type { ProblemProps } from './statement';
import { type LoadTrace, Stepper, Tracer } from './tracer';

/** Someone who reads for this long is at work on it. A look through the list starts nothing. */
const READING_MS = 20_000;

export function ProblemScreen({ problem, shown }: { problem: number; shown: string }): JSX.Element {
  const { data: view, error } = useAnswer('problem', { problem });
  const { data: copy, error: copyError } = useLoaded(String(problem), () => openCopy(problem));
  const [wantsSolution, setWantsSolution] = useState(false);
  const isSolving = shown === '';
  useInterval(() => isSolving && copy?.open().catch(() => undefined), READING_MS, [copy, shown]);
  if (!view || !copy) return <Pending error={error ?? copyError} />;

  // The last solution would give the answer away.
  if (view.awaitsReview && !wantsSolution && isSolving) {
    return (
      <div class="empty">
        <Title text={view.heading} />
        <p>This problem is due for review. Your last solution is kept.</p>
        <div class="fields">
          <Action class="primary" work={() => copy.replace(() => call('review', { problem }))}>
            Solve it again
          </Action>
          <button onClick={() => setWantsSolution(true)}>Show my last solution</button>
        </div>
      </div>
    );
  }

  const loadTrace: LoadTrace = async (asked, signal) => {
    await copy.flush();
    return call('trace', { ...copy.subject, ...asked }, signal);
  };
  const base = `problem/${problem}`;
  const views = {
    [base]: 'Solve',
    [`${base}/trace`]: 'Trace',
    [`${base}/read`]: !view.isInMock && 'Explanation',
  };
  return (
    <>
      <div class="toolbar">
        <Title text={view.heading} />
        <span class={view.difficulty}>{view.difficulty}</span>
        {['solved', 'due'].includes(view.status) && <span class={view.status}>{view.status}</span>}
        <Links label="Views" names={views} current={isSolving ? base : `${base}/${shown}`} />
      </div>
      {view.mock && <MockBar mock={view.mock} />}
      {/* It stays, so that the undo history and a run under way do too. */}
      <Solve copy={copy} view={view} isShown={isSolving} />
      {shown === 'trace' && <Tracer query={currentRoute().query} load={loadTrace} />}
      {shown === 'read' && <Explanation copy={copy} view={view} />}
    </>
  );
}

function Explanation({ copy: { problem, subject }, view }: ProblemProps): JSX.Element {
  const [spoil, setSpoil] = useState(false);
  const { data, error } = useLoaded(String(spoil), () => call('explain', { problem, spoil }));
  if (!data) return <Pending error={error} onSpoil={() => setSpoil(true)} />;
  const steppers = data.references.map(({ code, solution }): [string, JSX.Element] => [
    code,
    <Stepper
      input={view.examples[0]}
      load={({ input }, signal) => call('trace', { ...subject, input, solution, spoil }, signal)}
    />,
  ]);
  return (
    <Scroller name={`explanation:${problem}`} class="page narrow reading">
      <Markdown text={data.markdown.replace(/^# .*/, '')} underCode={new Map(steppers)} />
    </Scroller>
  );
}
