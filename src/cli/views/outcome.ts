import type { Assessment } from '../../feedback/assess';
import type { AttemptWatch } from '../../practice/watch/attempt-watch';
import { type Style, wrap } from '../../report/style';
import { renderVerdict, VERDICT_NAMES } from '../../report/verdict';
import { plural } from '../../support/words';
import type { Context } from '../context';

/** What the latest save came to. An untouched stub is no news. */
export function renderOutcome(
  context: Context,
  watch: AttemptWatch,
  style: Style,
): string | undefined {
  const { outcome, attempt } = watch;
  if (!outcome) return undefined;
  if (outcome.kind !== 'judged') {
    const missing = `${context.show(attempt.file)} is gone. It will be judged when it is back. For a new stub: npm start ${attempt.problem.number}`;
    const text = outcome.kind === 'failed' ? outcome.message : missing;
    return `${wrap(style.colors.yellow(text), style.width).join('\n')}\n`;
  }
  const { verdict, total } = outcome.assessment.result;
  if (verdict === 'not-started') return undefined;
  // "Accepted" would promise more than the examples can.
  if (verdict === 'accepted' && watch.isExamplesOnly) {
    return `Passed ${plural(total, 'example')}. Press s to run the full judge.\n`;
  }
  return renderVerdict(outcome.assessment, style);
}

/** The same in a few words, with the file's name. A submission takes the save's place. */
export function outcomeStatus(
  context: Context,
  watch: AttemptWatch,
  { colors }: Style,
  submitted?: Assessment,
): string {
  const { outcome, attempt } = watch;
  const file = context.show(attempt.file);
  if (watch.isJudging) return `Judging ${file}…`;
  const result = (submitted ?? (outcome?.kind === 'judged' ? outcome.assessment : undefined))
    ?.result;
  if (!result) return `Waiting for ${file}`;
  if (result.verdict === 'not-started') return `Edit and save ${colors.bold(file)}`;

  const isExamples = watch.isExamplesOnly && !submitted;
  const name = isExamples
    ? `Examples ${result.failure ? 'fail' : 'pass'}`
    : VERDICT_NAMES[result.verdict];
  return `${result.failure ? colors.red(name) : colors.green(name)} · ${file}`;
}
