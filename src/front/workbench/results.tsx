import type { ComponentChildren, JSX } from 'preact';
import type { NoteView, Report, TrialView, TryoutView } from './contract';
import type { Draft } from './draft';
import { Growth } from './growth';
import type { Judging } from './judging';
import { NextButton } from './lessons';
import { Markdown } from './markdown';
import { Alert, Facts } from './parts';
import { linkTo } from './state';

interface ResultsProps {
  draft: Draft;
  judging: Judging;
  isInMock: boolean;
  goToLine(line: number): void;
  addInput(input: string): void;
}

export function Results(props: ResultsProps): JSX.Element {
  const { draft, judging } = props;
  const { text, report, trials, error } = judging.shown;
  const firstWrong = trials?.findIndex(({ tone }) => tone !== 'right');
  return (
    <div class="scroller results" tabIndex={0} aria-busy={judging.isBusy}>
      <Alert text={error} />
      {text !== undefined && text !== draft.text && (
        <p class="dim">You have changed the code since this result.</p>
      )}
      <div role="status" class="verdict">
        {report && <h2 class={report.tone}>{report.title}</h2>}
        {report && <span class="dim">{report.summary}</span>}
        {trials && !judging.isBusy && <Tally trials={trials} />}
        {judging.isBusy && (
          <span class="dim waiting">{report ? 'Looking further…' : 'Running…'}</span>
        )}
      </div>
      {report && <Submission {...props} report={report} />}
      {trials?.map((trial, index) => (
        <details
          open={index === Math.max(0, firstWrong!) || trial.tone === 'unsure' || !!trial.logs}
        >
          <summary>
            <b class={trial.tone}>{trial.title}</b> <code class="dim">{trial.input}</code>
          </summary>
          <Trial trial={trial}>
            {trial.input && (
              <>
                <TraceLink draft={draft} input={trial.input} />
                <button onClick={() => judging.run(trial.input!, true)}>
                  Keep as a case for Submit
                </button>
              </>
            )}
          </Trial>
        </details>
      ))}
      {!report && !trials && !error && !judging.isBusy && (
        <p class="empty">
          Run tries your inputs. Submit judges every case, and records the result.
        </p>
      )}
    </div>
  );
}

/** In an interview, and in a draft with no reference, an answer is compared with nothing. */
function Tally({ trials }: { trials: TryoutView[] }): JSX.Element | null {
  const [right, wrong] = ['right', 'wrong'].map(
    (it) => trials.filter(({ tone }) => tone === it).length,
  );
  if (right + wrong === 0) return null;
  return (
    <h2 class={wrong > 0 ? 'wrong' : 'right'}>
      Right on {right} of {trials.length}
    </h2>
  );
}

function Submission(props: ResultsProps & { report: Report }): JSX.Element {
  const { draft, judging, report, isInMock } = props;
  const { failure, growth, afterword } = report;
  // These buttons judge the file again, so they are for the code that was judged.
  const canAskMore = !judging.isBusy && judging.shown.text === draft.text && !isInMock;
  return (
    <>
      {failure && <Trial trial={failure} />}
      {report.notes.map((note) => (
        <Note note={note} goToLine={props.goToLine} />
      ))}
      {growth && <Growth growth={growth} />}
      {afterword && <Markdown text={afterword.markdown} />}
      {afterword?.answer && (
        <details>
          <summary>The follow-up's answer</summary>
          <Markdown text={afterword.answer} />
        </details>
      )}
      {report.difference && (
        <details>
          <summary>What differs from your last solution</summary>
          <Diff text={report.difference} />
        </details>
      )}
      <div class="fields">
        {!!failure?.values.length && <TraceLink draft={draft} />}
        {failure?.input && (
          <button onClick={() => props.addInput(failure.input!)}>Add to my inputs</button>
        )}
        {canAskMore && report.canReveal && (
          <button onClick={() => judging.submit({ reveal: true })}>
            Show the change (counts as a hint)
          </button>
        )}
        {canAskMore && report.canMeasure && (
          <button onClick={() => judging.submit({ growth: true })}>Measure growth</button>
        )}
        {canAskMore && !failure && <NextButton label="Next problem" />}
      </div>
    </>
  );
}

/** With no input, the trace is of the last failure. */
function TraceLink({ draft, input }: { draft: Draft; input?: string }): JSX.Element {
  return (
    <a class="button" href={linkTo(`problem/${draft.problem}/trace`, { input })}>
      ▶ Watch it run
    </a>
  );
}

export function Trial({
  trial,
  children,
}: {
  trial: TrialView;
  children?: ComponentChildren;
}): JSX.Element {
  const { values, pictures, message, frame, logs } = trial;
  return (
    <div class="trial">
      {message && <p>{message}</p>}
      <Facts rows={logs ? [...values, ['output', logs]] : values} isCode />
      {[...pictures, frame].map((text) => text && <pre tabIndex={0}>{text}</pre>)}
      {children && <div class="fields">{children}</div>}
    </div>
  );
}

export function Note({
  note,
  goToLine,
}: {
  note: NoteView;
  goToLine?(line: number): void;
}): JSX.Element {
  const { kind, text, line, diff } = note;
  return (
    <div class={`note ${kind}`}>
      {line && goToLine && (
        <button onClick={() => goToLine(line)} title="Go to this line">
          Line {line}
        </button>
      )}
      <p>{text}</p>
      {diff && <Diff text={diff} />}
    </div>
  );
}

function Diff({ text }: { text: string }): JSX.Element {
  const tones: Record<string, string> = { '+': 'right', '-': 'wrong' };
  return (
    <pre tabIndex={0}>
      {text.split('\n').map((row) => (
        <div class={tones[row[0]] ?? 'dim'}>{row}</div>
      ))}
    </pre>
  );
}
