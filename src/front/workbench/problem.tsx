// One problem: solving it, watching it run, and reading its explanation.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from './api';
import { type Draft, openDraft } from './draft';
import { Markdown } from './markdown';
import { MockBar } from './mock';
import { Pending, Scroller, useAction, useAnswer, useLoaded, useTitle } from './parts';
import { Solve } from './solve';
import { linkTo, type Route } from './state';
import { Stepper, Tracer } from './tracer';

const VIEWS = { '': 'Solve', trace: 'Trace', read: 'Explanation' };
/** Someone who reads for this long is at work on it. A look through the list starts nothing. */
const READING_MS = 20_000;

export function ProblemScreen(props: {
  problem: number;
  view?: string;
  query: Route['query'];
}): JSX.Element {
  const { problem, view = '', query } = props;
  const loaded = useAnswer('problem', { problem });
  const { data: draft, error } = useLoaded(String(problem), () => openDraft(problem));
  const { data } = loaded;
  const [wantsSolution, setWantsSolution] = useState(false);
  const { act, alert } = useAction();
  useTitle(data?.heading);
  useEffect(() => {
    const begin = (): unknown => document.hidden || draft?.open().catch(() => undefined);
    const timer = view === '' ? setInterval(begin, READING_MS) : undefined;
    return () => clearInterval(timer);
  }, [draft, view]);
  if (!data || !draft) return <Pending error={loaded.error ?? error} />;

  // The last solution would give the answer away.
  if (data.awaitsReview && !wantsSolution && view === '') {
    const review = async (): Promise<void> => {
      await draft.replace(() => call('review', { problem }).then(loaded.set));
    };
    return (
      <div class="empty">
        <h1>{data.heading}</h1>
        <p>This problem is due for review. Your last solution is kept.</p>
        <div class="fields">
          <button class="primary" onClick={act(review)}>
            Solve it again
          </button>
          <button onClick={() => setWantsSolution(true)}>Show my last solution</button>
        </div>
        {alert}
      </div>
    );
  }

  const views = Object.entries(VIEWS).filter(([path]) => path !== 'read' || !data.isInMock);
  return (
    <>
      <div class="bar">
        <h1>{data.heading}</h1>
        <span class={`level ${data.difficulty}`}>{data.difficulty}</span>
        {['solved', 'due'].includes(data.status) && <span class={data.status}>{data.status}</span>}
        <nav class="tabs" aria-label="Views">
          {views.map(([path, name]) => (
            <a
              href={linkTo(`problem/${problem}/${path}`.replace(/\/$/, ''))}
              aria-current={path === view ? 'page' : undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      </div>
      {data.mock && <MockBar mock={data.mock} onChange={loaded.reload} />}
      {/* It stays, so that the undo history and a run under way do too. */}
      <Solve draft={draft} loaded={loaded} isShown={view === ''} />
      {view === 'trace' && <OwnTrace draft={draft} query={query} />}
      {view === 'read' && <Explanation draft={draft} example={data.examples[0]} />}
    </>
  );
}

function OwnTrace({ draft, query }: { draft: Draft; query: Route['query'] }): JSX.Element {
  return (
    <Tracer
      query={query}
      load={async (asked, signal) => {
        await draft.flush();
        return call('trace', { ...draft.subject, ...asked }, { signal });
      }}
    />
  );
}

function Explanation({ draft, example }: { draft: Draft; example?: string }): JSX.Element {
  const { problem, subject } = draft;
  const [spoil, setSpoil] = useState(false);
  const { data, error } = useAnswer('explain', { problem, spoil });
  if (!data) return <Pending error={error} onSpoil={() => setSpoil(true)} />;
  const stepper = (code: string): JSX.Element | undefined => {
    const solution = data.references.find((it) => it.code === code)?.number;
    if (solution === undefined) return undefined;
    return (
      <Stepper
        input={example}
        load={({ input }, signal) =>
          call('trace', { ...subject, input, solution, spoil }, { signal })
        }
      />
    );
  };
  return (
    <Scroller name={`explanation:${problem}`} class="page reading">
      <Markdown text={data.markdown.replace(/^# .*/, '')} after={stepper} />
    </Scroller>
  );
}
