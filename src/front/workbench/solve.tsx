// The statement on one side, and the editor over the results on the other.
import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { call, connection } from './api';
import type { FileText, ProblemView } from './contract';
import type { Draft } from './draft';
import { Editor, goToLine } from './editor';
import { Code } from './markdown';
import { findingsOf, type Judging, useJudging } from './judging';
import { Alert, type Loaded, Split, Tabs, useAction } from './parts';
import { Questions } from './mock';
import { Results } from './results';
import { Statement } from './statement';
import { remember, useStored, useWatched } from './state';

const COMMAND_KEY = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';

export function Solve(props: {
  draft: Draft;
  loaded: Loaded<ProblemView>;
  isShown: boolean;
}): JSX.Element {
  const { loaded, isShown } = props;
  const draft = useWatched(props.draft);
  const { examples, isInMock, mock } = loaded.data!;
  const asked = mock?.problems.find(
    (it) => it.number === draft.problem && it.questions.length > 0 && !mock.isOver,
  );
  const [usesVim, setVim] = useStored(localStorage, 'vim', false);
  const tabs = [...(asked ? ['Questions'] : []), 'Inputs', 'Result'];
  const [chosen, setTab] = useStored(sessionStorage, `tab:${draft.problem}:${isInMock}`, tabs[0]);
  const tab = tabs.includes(chosen) ? chosen : tabs[0];
  const [inputs, setInputs] = useStored(localStorage, `inputs:${draft.problem}`, '');
  const allInputs = inputs || examples.join('\n');
  const judging = useJudging(draft, isInMock, {
    onStart: () => setTab('Result'),
    onEnd: loaded.reload,
  });
  const findings = useMemo(() => findingsOf(judging.shown, draft.text), [judging.shown]);
  const editor = useRef<EditorView>(null);
  const { act, alert } = useAction();
  const run = (): void => judging.run(allInputs);
  useShortcuts(isShown ? { "'": run, Enter: judging.submit, s: act(() => draft.flush()) } : {});
  useEffect(() => editor.current!.contentDOM.focus({ preventScroll: true }), []);

  const switchTo = (language: FileText['language']): Promise<unknown> => {
    remember(localStorage, 'language', language);
    return draft.replace(() => call('language', { ...draft.subject, language }));
  };
  return (
    <div class="solve" hidden={!isShown}>
      <Split direction="row" label="Width of the statement" initial={42}>
        <Statement draft={draft} loaded={loaded} />
        <Split direction="column" label="Height of the editor" initial={54}>
          <section class="card pane" aria-label="Editor">
            <div class="bar">
              <select
                aria-label="Language"
                value={draft.file.language}
                onChange={(it) => act(() => switchTo(it.currentTarget.value as 'ts' | 'js'))()}
              >
                <option value="ts">TypeScript</option>
                <option value="js">JavaScript</option>
              </select>
              <label class="dim">
                <input type="checkbox" checked={usesVim} onChange={() => setVim(!usesVim)} /> Vim
              </label>
              <SaveState draft={draft} />
            </div>
            <Alert text={draft.fault} />
            {alert}
            {draft.theirs && <Conflict draft={draft} onChosen={loaded.reload} />}
            <Editor
              draft={draft}
              view={editor}
              findings={findings}
              usesVim={usesVim}
              completes={!isInMock}
            />
          </section>
          <section class="card pane" aria-label="Inputs and result">
            <div class="bar">
              <Tabs label="Below the editor" names={tabs} current={tab} onChange={setTab} />
              <RunButtons run={run} judging={judging} />
            </div>
            {tab === 'Questions' && <Questions problem={asked!} onAnswered={loaded.reload} />}
            {tab === 'Inputs' && (
              <label class="inputs dim">
                Run tries these inputs, one on each line. Add your own.
                <textarea
                  spellcheck={false}
                  defaultValue={allInputs}
                  onInput={(it) => setInputs(it.currentTarget.value)}
                />
              </label>
            )}
            {tab === 'Result' && (
              <Results
                draft={draft}
                judging={judging}
                isInMock={isInMock}
                goToLine={(line) => goToLine(editor.current!, line)}
                addInput={(input) => (
                  setInputs(`${allInputs.trimEnd()}\n${input}`),
                  setTab('Inputs')
                )}
              />
            )}
          </section>
        </Split>
      </Split>
    </div>
  );
}

function RunButtons({ run, judging }: { run(): void; judging: Judging }): JSX.Element {
  return (
    <>
      <button class="last" onClick={run}>
        Run <kbd aria-hidden="true">{COMMAND_KEY} '</kbd>
      </button>
      <button class="primary" onClick={() => judging.submit()}>
        Submit <kbd aria-hidden="true">{COMMAND_KEY} ↵</kbd>
      </button>
    </>
  );
}

/** Keys with Ctrl or ⌘. They are taken before the editor sees them. */
function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = (event.ctrlKey || event.metaKey) && !event.altKey && actions[event.key];
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) action();
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  });
}

function SaveState({ draft }: { draft: Draft }): JSX.Element {
  const isStuck = useWatched(connection).fault ?? draft.fault ?? draft.theirs;
  const state = draft.isSaved ? 'Saved' : isStuck ? 'Not saved yet' : 'Saving…';
  return (
    <span class="last dim file">
      <span>{draft.file.file}</span>
      <b class={isStuck && !draft.isSaved ? 'due' : ''}>{state}</b>
    </span>
  );
}

function Conflict({ draft, onChosen }: { draft: Draft; onChosen(): void }): JSX.Element {
  const { act, alert } = useAction();
  const choose = (side: 'mine' | 'theirs'): (() => void) =>
    act(() => draft.choose(side).then(onChosen));
  return (
    <div class="conflict" role="alert">
      <p>
        <b>This file was also changed elsewhere.</b> Choose which version to go on with. The other
        is kept under Attempts.
      </p>
      <div class="fields">
        <button onClick={choose('mine')}>Keep the editor's version</button>
        <button onClick={choose('theirs')}>Take the file's version</button>
      </div>
      {alert}
      <details>
        <summary>The file's version</summary>
        <Code text={draft.theirs!.text} />
      </details>
    </div>
  );
}
