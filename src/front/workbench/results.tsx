import type { JSX, RenderableProps } from 'preact';
import { plural } from '../../support/words';
import type { NoteView, Report, TrialView, TryoutView } from '../web/result-views';
import type { ReplyTo } from './api';
import type { WorkingCopy } from './working-copy';
import { goToLine } from './editor';
import { Growth } from './growth';
import type { Judging } from './judging';
import { Figure, linkOf, Markdown } from './markdown';
import { Alert, Facts } from './parts';
import { NextButton } from './problem-list';
import { linkTo } from './state';

interface ResultsProps {
  copy: WorkingCopy;
  judging: Judging;
  isInMock: boolean;
  addInput(input: string): void;
}

export function Results(props: ResultsProps): JSX.Element {
  const { copy, judging } = props;
  const { isBusy } = judging;
  const { text, submit: report, run: trials, error } = judging.shown;
  const firstWrong = Math.max(0, trials?.findIndex(({ tone }) => tone !== 'right') ?? 0);
  return (
    <div class="scroller results" tabIndex={0} aria-busy={isBusy}>
      <Alert text={error} />
      <div class="toolbar">
        <div role="status" class="verdict">
          {report && <h2 class={report.tone}>{report.title}</h2>}
          {report && !report.failure && <span>{report.summary}</span>}
          {trials && !isBusy && <Tally trials={trials} />}
          {isBusy && <span class="pending">{report ? 'Looking further…' : 'Running…'}</span>}
          {text !== undefined && text !== copy.text && <span>The code has changed since.</span>}
        </div>
        {report && <NextSteps {...props} report={report} />}
      </div>
      {report && <Submission {...report} />}
      {trials?.map(({ input, ...trial }, index) => (
        <details open={index === firstWrong || trial.tone === 'unsure' || !!trial.logs}>
          <summary>
            <b class={trial.tone}>{trial.title}</b> <code class="dim">{input}</code>
          </summary>
          <Trial trial={trial}>
            {input && (
              <div class="fields">
                <TraceLink copy={copy} input={input} />
                <button onClick={() => judging.run(input, true)}>Keep as a case for Submit</button>
              </div>
            )}
          </Trial>
        </details>
      ))}
      {!report && !trials && !error && !isBusy && (
        <p class="empty">
          Run tries your inputs. Submit judges every case, and records the result.
        </p>
      )}
    </div>
  );
}

/** In an interview, and in a draft with no reference, an answer is compared with nothing. */
function Tally({ trials }: { trials: TryoutView[] }): JSX.Element {
  const right = trials.filter(({ tone }) => tone === 'right').length;
  const hasWrong = trials.some(({ tone }) => tone === 'wrong');
  if (right === 0 && !hasWrong) return <h2>Ran {plural(trials.length, 'input')}</h2>;
  return <h2 class={hasWrong ? 'wrong' : 'right'}>{`Right on ${right} of ${trials.length}`}</h2>;
}

function NextSteps(props: ResultsProps & { report: Report }): JSX.Element {
  const { copy, judging, report, isInMock, addInput } = props;
  const { failure } = report;
  // These buttons judge the file again, so they are for the code that was judged.
  const canAskMore = !judging.isBusy && judging.shown.text === copy.text && !isInMock;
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
      {!!failure?.values.length && <TraceLink copy={copy} />}
      {canAskMore && !failure && <NextButton label="Next problem" />}
    </div>
  );
}

function Submission(report: ReplyTo<'submit'>): JSX.Element {
  const { failure, growth, afterword, difference } = report;
  const notes = report.notes.map((note) => <Note {...note} isBesideEditor />);
  return (
    <>
      {failure ? <Trial trial={failure}>{notes}</Trial> : notes}
      {growth && <Growth {...growth} />}
      {afterword && <Markdown text={afterword.text} />}
      {afterword?.answer && (
        <details>
          <summary>The follow-up's answer</summary>
          <Markdown text={afterword.answer} />
        </details>
      )}
      {difference && (
        <details>
          <summary>What differs from your last solution</summary>
          <Diff text={difference} />
        </details>
      )}
      {failure && <p class="dim">{report.summary}</p>}
    </>
  );
}

/** With no input, the trace is of the last failure. */
function TraceLink({ copy, input }: { copy: WorkingCopy; input?: string }): JSX.Element {
  return (
    <a class="button" href={linkTo(`problem/${copy.problem}/trace`, { input })}>
      ▶ Watch it run
    </a>
  );
}

export function Trial({ trial, children }: RenderableProps<{ trial: TrialView }>): JSX.Element {
  const { values, figures, message, logs } = trial;
  return (
    <div class="trial">
      {message && <p>{message}</p>}
      <Facts rows={logs ? [...values, ['logs', logs]] : values} />
      {children}
      {figures.map((text) => (
        <Figure text={text} />
      ))}
    </div>
  );
}

export function Note(props: NoteView & { isBesideEditor?: boolean }): JSX.Element {
  const { kind, text, lines, diff, lesson, isBesideEditor } = props;
  return (
    <div class={`note ${kind}`}>
      <p>
        {text} {lesson && linkOf(lesson, 'Read about it')}
      </p>
      {lines[0] && isBesideEditor && (
        <button onClick={() => goToLine(lines[0])}>Go to the line</button>
      )}
      {diff && <Diff text={diff} />}
    </div>
  );
}

function Diff({ text }: { text: string }): JSX.Element {
  const tones: Record<string, string> = { '+': 'right', '-': 'wrong' };
  const rows = text.split('\n').map((row) => <div class={tones[row[0]] ?? 'dim'}>{row}</div>);
  return <pre tabIndex={0}>{rows}</pre>;
}
