// The statement on one side, and the editor over the results on the other.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Language } from '../../engine/syntax/parse';
import { call, connectionFault } from './api';
import type { WorkingCopy } from './working-copy';
import { Editor } from './editor';
import { useJudging } from './judging';
import { Code } from './markdown';
import { Questions } from './mock';
import { Action, Alert, Select, Split, Tabs, useAction } from './parts';
import { Results } from './results';
import { remember, useStored } from './state';
import { type ProblemProps, Statement } from './statement';

const COMMAND_KEY = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';
const LANGUAGES = { ts: 'TypeScript', js: 'JavaScript' };

export function Solve({ copy, view, isShown }: ProblemProps & { isShown: boolean }): JSX.Element {
  const { examples, isInMock, mock } = view;
  const asked = mock?.problems.find(
    (it) => it.number === copy.problem && it.questions.length > 0 && !mock.isOver,
  );
  const tabs = [...(asked ? ['Questions'] : []), 'Inputs', 'Result'];
  const [chosen, setTab] = useStored(sessionStorage, `tab:${copy.problem}:${isInMock}`, tabs[0]);
  const tab = tabs.includes(chosen) ? chosen : tabs[0];
  const [ownInputs, setInputs] = useStored(localStorage, `inputs:${copy.problem}`, '');
  const inputs = ownInputs || examples.join('\n');
  const addInput = (input: string): void => {
    setInputs(`${inputs.trimEnd()}\n${input}`);
    setTab('Inputs');
  };

  const judging = useJudging(copy, isInMock, () => setTab('Result'));
  const run = (): void => judging.run(inputs);
  const [usesVim, setVim] = useStored(localStorage, 'vim', false);
  const { act, alert } = useAction();
  const save = (): void => act(() => copy.flush());
  useShortcuts(isShown ? { "'": run, Enter: judging.submit, s: save } : {});
  const switchTo = (language: Language): void => {
    remember(localStorage, 'language', language);
    act(() => copy.replace(() => call('language', { ...copy.subject, language })));
  };

  return (
    <div class="solve" hidden={!isShown}>
      <Split direction="row" label="Width of the statement" initial={42}>
        <Statement copy={copy} view={view} />
        <Split direction="column" label="Height of the editor" initial={54}>
          <section class="card pane" aria-label="Editor">
            <div class="toolbar">
              <Select
                label="Language"
                choices={LANGUAGES}
                value={copy.file.language}
                onChange={switchTo}
              />
              <label class="dim">
                <input type="checkbox" checked={usesVim} onChange={() => setVim(!usesVim)} /> Vim
              </label>
              <SaveState copy={copy} />
            </div>
            <Alert text={copy.fault} />
            {alert}
            {copy.theirs && <Conflict copy={copy} />}
            {/* Undo must not bring one file's text into another. */}
            <Editor
              key={copy.file.file}
              copy={copy}
              lastRun={judging.shown}
              usesVim={usesVim}
              completes={!isInMock}
            />
          </section>
          <section class="card pane" aria-label="Inputs and result">
            <div class="toolbar">
              <Tabs label="Below the editor" names={tabs} current={tab} onChange={setTab} />
              <button class="last" onClick={run}>
                Run <kbd aria-hidden="true">{COMMAND_KEY} '</kbd>
              </button>
              <button class="primary" onClick={() => judging.submit()}>
                Submit <kbd aria-hidden="true">{COMMAND_KEY} ↵</kbd>
              </button>
            </div>
            {tab === 'Questions' && <Questions {...asked!} />}
            {tab === 'Inputs' && (
              <label class="inputs dim">
                Run tries these inputs, one on each line. Add your own.
                <textarea
                  spellcheck={false}
                  defaultValue={inputs}
                  onInput={(it) => setInputs(it.currentTarget.value)}
                />
              </label>
            )}
            {tab === 'Result' && (
              <Results copy={copy} judging={judging} isInMock={isInMock} addInput={addInput} />
            )}
          </section>
        </Split>
      </Split>
    </div>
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

function SaveState({ copy }: { copy: WorkingCopy }): JSX.Element {
  const isStuck = connectionFault ?? copy.fault ?? copy.theirs;
  const state = copy.isSaved ? 'Saved' : isStuck ? 'Not saved yet' : 'Saving…';
  return (
    <>
      <small class="file dim">{copy.file.file}</small>
      <small class={isStuck && !copy.isSaved ? 'due' : 'dim'}>
        <b>{state}</b>
      </small>
    </>
  );
}

function Conflict({ copy }: { copy: WorkingCopy }): JSX.Element {
  return (
    <div class="conflict" role="alert">
      <b>This file was also changed elsewhere.</b> Choose which version to go on with. The other is
      kept under Attempts.
      <div class="fields">
        <Action work={() => copy.choose('mine')}>Keep the editor's version</Action>
        <Action work={() => copy.choose('theirs')}>Take the file's version</Action>
      </div>
      <details>
        <summary>The file's version</summary>
        <Code text={copy.theirs!.text} />
      </details>
    </div>
  );
}
