// The left side of a problem: its statement, hints, notes and earlier attempts.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from './api';
import type { Answers, ProblemView } from './contract';
import type { Draft } from './draft';
import { Code, Markdown } from './markdown';
import { Form, type Loaded, Scroller, Tabs, useAction } from './parts';
import { useStored } from './state';

interface PartProps {
  draft: Draft;
  view: ProblemView;
  set(view: ProblemView): void;
  reload(): void;
}

const PARTS = {
  Statement: ({ view }: PartProps) => <Markdown text={view.markdown} />,
  Hints,
  Notes,
  Attempts,
};
type PartName = keyof typeof PARTS;

export function Statement({
  draft,
  loaded,
}: {
  draft: Draft;
  loaded: Loaded<ProblemView>;
}): JSX.Element {
  const view = loaded.data!;
  const [chosen, setName] = useStored<PartName>(
    sessionStorage,
    `part:${draft.problem}`,
    'Statement',
  );
  const names = view.isInMock ? ['Statement' as const] : (Object.keys(PARTS) as PartName[]);
  const name = view.isInMock ? 'Statement' : chosen;
  const Part = PARTS[name];
  return (
    <section class="card pane" aria-label="About the problem">
      <div class="bar">
        <Tabs label="About the problem" names={names} current={name} onChange={setName} />
      </div>
      <Scroller name={`${name}:${draft.problem}`}>
        <Part draft={draft} view={view} set={loaded.set} reload={loaded.reload} />
      </Scroller>
    </section>
  );
}

function Notes({ draft, view: { notes }, set }: PartProps): JSX.Element {
  const { act, alert } = useAction();
  const [text, setText] = useStored(localStorage, `note:${draft.problem}`, '');
  const add = act(async () => {
    set(await call('note', { problem: draft.problem, text }));
    setText('');
  });
  return (
    <>
      <p class="dim">Your notes show on the back of this problem's card, and after a review.</p>
      <Markdown text={notes.markdown} />
      <Form class="fields" onSubmit={add}>
        <input
          class="wide"
          aria-label="A new note"
          placeholder="What should you remember next time?"
          value={text}
          onInput={(it) => setText(it.currentTarget.value)}
        />
        <button>Add</button>
      </Form>
      {alert}
    </>
  );
}

function Hints({ draft, view: { hints }, reload }: PartProps): JSX.Element {
  const { act, alert } = useAction();
  const [last, setLast] = useState<Answers['hint']>();
  const reveal = act(async () => {
    // A hint reads the attempt, so the file must hold it.
    await draft.flush();
    setLast(await call('hint', { problem: draft.problem }));
    reload();
  });
  return (
    <>
      <p class="dim">
        Hints follow your approach, where it is clear. Each can bring the review forward.
      </p>
      <div aria-live="polite">
        {last?.approach && <p class="note">{last.approach}</p>}
        {hints.map(({ title, markdown }) => [<h2>{title}</h2>, <Markdown text={markdown} />])}
        {last?.hasMore === false && (
          <p class="dim">That is the last hint for your code as it is.</p>
        )}
      </div>
      <button onClick={reveal}>Show {hints.length > 0 ? 'another' : 'a'} hint</button>
      {alert}
    </>
  );
}

function Attempts({ draft, view, set }: PartProps): JSX.Element {
  const { act, alert } = useAction();
  const reset = act(async () =>
    set(await draft.replace(() => call('reset', { problem: draft.problem }))),
  );
  const restore = (place: number): (() => void) =>
    act(async () =>
      set(await draft.replace(() => call('restore', { problem: draft.problem, place }))),
    );
  const others = view.earlier.filter(
    ({ place, files }) => place ?? files[0].name !== draft.file.file,
  );
  const entries = others.map(({ at, place, files }) => (
    <details>
      <summary>
        {new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
      </summary>
      {files.map(({ name, text }) => [<p class="dim">{name}</p>, <Code text={text} />])}
      {place && <button onClick={restore(place)}>Bring this back</button>}
    </details>
  ));
  return (
    <>
      <p class="dim">Starting again, or bringing an attempt back, keeps your present code here.</p>
      <button onClick={reset}>Start again from the stub</button>
      {alert}
      <h2>Earlier attempts</h2>
      {entries.length > 0 ? entries : <p class="dim">There are none yet.</p>}
    </>
  );
}
