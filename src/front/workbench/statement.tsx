// The left side of a problem: its statement, hints, notes and earlier attempts.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ReplyTo, call, refresh } from './api';
import type { WorkingCopy } from './working-copy';
import { Code, Markdown } from './markdown';
import { Action, Form, Scroller, Tabs } from './parts';
import { useStored } from './state';

export interface ProblemProps {
  copy: WorkingCopy;
  view: ReplyTo<'problem'>;
}

export function Statement(props: ProblemProps): JSX.Element {
  const { copy, view } = props;
  const [chosen, setName] = useStored(sessionStorage, `part:${copy.problem}`, 'Statement');
  const names = view.isInMock ? ['Statement'] : ['Statement', 'Hints', 'Notes', 'Attempts'];
  const name = view.isInMock ? 'Statement' : chosen;
  return (
    <section class="card pane" aria-label="About the problem">
      <div class="toolbar">
        <Tabs label="About the problem" names={names} current={name} onChange={setName} />
      </div>
      <Scroller name={`${name}:${copy.problem}`}>
        {name === 'Statement' && <Markdown text={view.statement} />}
        {name === 'Hints' && <Hints {...props} />}
        {name === 'Notes' && <Notes {...props} />}
        {name === 'Attempts' && <Attempts {...props} />}
      </Scroller>
    </section>
  );
}

function Hints({ copy, view: { hints } }: ProblemProps): JSX.Element {
  const [last, setLast] = useState<ReplyTo<'hint'>>();
  const reveal = async (): Promise<void> => {
    // A hint reads the attempt, so the file must hold it.
    await copy.flush();
    setLast(await call('hint', { problem: copy.problem }));
    refresh();
  };
  return (
    <>
      <p class="dim">
        Hints follow your approach, where it is clear. Each can bring the review forward.
      </p>
      <div aria-live="polite">
        {last?.approach && <p class="note">{last.approach}</p>}
        {hints.map(({ title, text }) => [<h2>{title}</h2>, <Markdown text={text} />])}
        {last?.hasMore === false && (
          <p class="dim">That is the last hint for your code as it is.</p>
        )}
      </div>
      <Action work={reveal}>Show {hints.length > 0 ? 'another' : 'a'} hint</Action>
    </>
  );
}

function Notes({ copy: { problem }, view }: ProblemProps): JSX.Element {
  const [text, setText] = useStored(localStorage, `note:${problem}`, '');
  const add = async (): Promise<void> => {
    await call('note', { problem, text });
    setText('');
    refresh();
  };
  return (
    <>
      <p class="dim">Your notes show on the back of this problem's card, and after a review.</p>
      <Markdown text={view.notes} />
      <Form class="fields" work={add}>
        <input
          aria-label="A new note"
          placeholder="What should you remember next time?"
          value={text}
          onInput={(it) => setText(it.currentTarget.value)}
        />
        <button>Add</button>
      </Form>
    </>
  );
}

function Attempts({ copy, view }: ProblemProps): JSX.Element {
  const { problem, file } = copy;
  const others = view.earlier.filter(({ place, files }) => place ?? files[0].name !== file.file);
  return (
    <>
      <p class="dim">Starting again, or bringing an attempt back, keeps your present code here.</p>
      <Action work={() => copy.replace(() => call('reset', { problem }))}>
        Start again from the stub
      </Action>
      <h2>Earlier attempts</h2>
      {others.length === 0 && <p class="dim">There are none yet.</p>}
      {others.map(({ at, place, files }) => (
        <details>
          <summary>
            {new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
          </summary>
          {files.map(({ name, text }) => [<p class="dim">{name}</p>, <Code text={text} />])}
          {place && (
            <Action work={() => copy.replace(() => call('restore', { problem, place }))}>
              Bring this back
            </Action>
          )}
        </details>
      ))}
    </>
  );
}
