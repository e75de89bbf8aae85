import type { ComponentChildren, JSX } from 'preact';
import { plural } from '../../support/words';
import type { NoteView, Report, TrialView, TryoutView } from './contract';
import type { Draft } from './draft';
import { Growth } from './growth';
import type { Judging } from './judging';
import { NextButton } from './lessons';
import { linkOf, Markdown } from './markdown';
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
      <div class="bar flush">
        <div role="status" class="verdict">
          {report && <h2 class={report.tone}>{report.title}</h2>}
          {report && !report.failure && <span class="dim">{report.summary}</span>}
          {trials && !judging.isBusy && <Tally trials={trials} />}
          {judging.isBusy && (
            <span class="dim waiting">{report ? 'Looking further…' : 'Running…'}</span>
          )}
          {text !== undefined && text !== draft.text && (
            <span class="dim">The code has changed since.</span>
          )}
        </div>
        {report && <NextSteps {...props} report={report} />}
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
              <div class="fields">
                <TraceLink draft={draft} input={trial.input} />
                <button onClick={() => judging.run(trial.input!, true)}>
                  Keep as a case for Submit
                </button>
              </div>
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
function Tally({ trials }: { trials: TryoutView[] }): JSX.Element {
  const [right, wrong] = ['right', 'wrong'].map(
    (it) => trials.filter(({ tone }) => tone === it).length,
  );
  if (right + wrong === 0) return <h2>Ran {plural(trials.length, 'input')}</h2>;
  return (
    <h2 class={wrong > 0 ? 'wrong' : 'right'}>
      Right on {right} of {trials.length}
    </h2>
  );
}

function NextSteps({
  draft,
  judging,
  report,
  isInMock,
  addInput,
}: ResultsProps & { report: Report }): JSX.Element {
  const { failure } = report;
  // These buttons judge the file again, so they are for the code that was judged.
  const canAskMore = !judging.isBusy && judging.shown.text === draft.text && !isInMock;
  return (
    <div class="fields last">
      {canAskMore && report.canReveal && (
        <button title="This counts as a hint" onClick={() => judging.submit({ reveal: true })}>
          Hint: show the change
        </button>
      )}
      {canAskMore && report.canMeasure && (
        <button onClick={() => judging.submit({ growth: true })}>Measure growth</button>
      )}
      {failure?.input && <button onClick={() => addInput(failure.input!)}>Add to my inputs</button>}
      {!!failure?.values.length && <TraceLink draft={draft} />}
      {canAskMore && !failure && <NextButton label="Next problem" />}
    </div>
  );
}

function Submission({ report, goToLine }: ResultsProps & { report: Report }): JSX.Element {
  const { failure, growth, afterword } = report;
  const notes = report.notes.map((note) => <Note note={note} goToLine={goToLine} />);
  return (
    <>
      {failure ? <Trial trial={failure}>{notes}</Trial> : notes}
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
      {failure && <p class="dim">{report.summary}</p>}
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
      <Facts rows={logs ? [...values, ['logs', logs]] : values} isCode />
      {children}
      {[...pictures, frame].map(
        (text) =>
          text && (
            <pre class="figure" tabIndex={0}>
              {text}
            </pre>
          ),
      )}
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
  const {
    kind,
    text,
    lines: [line],
    diff,
    lesson,
  } = note;
  return (
    <div class={`note ${kind}`}>
      <p>
        {text} {lesson && linkOf(lesson, 'Read about it')}
      </p>
      {line && goToLine && <button onClick={() => goToLine(line)}>Go to the line</button>}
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
