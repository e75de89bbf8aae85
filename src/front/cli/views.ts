// The pieces of text that the practice loop shows, on the full screen and in plain commands alike.
import type { Result } from '../../engine/judge/result';
import type { Problem } from '../../engine/library/problem';
import type { Choice } from '../../app/choose';
import type { Desk } from '../../app/desk';
import { ALL } from '../../app/filter';
import type { Hints } from '../../app/help';
import { activePlan, historyAt } from '../../app/progress/history';
import type { Progress } from '../../app/progress/progress';
import { dueDate, importDelays } from '../../app/schedule';
import { standingsAt } from '../../app/standing';
import type { Opened } from '../../app/start';
import { relativeDay } from '../../app/time';
import type { AttemptWatch } from '../../app/watch';
import { renderMarkdown } from '../../report/markdown';
import { hiddenText } from '../../report/notes';
import { type Style, wrap } from '../../report/style';
import { renderVerdict, verdictName } from '../../report/verdict';
import { plural } from '../../support/words';

export const SPOILER_QUESTION =
  'You have not solved this yet, and reading the answer brings its review forward. Show it?';

export function renderHints({ shown, total }: Hints, style: Style): string {
  const title = (index: number): string => style.colors.bold(`Hint ${index + 1} of ${total}`);
  return shown.map((hint, index) => `${title(index)}\n${renderMarkdown(hint, style)}`).join('\n');
}

/** Why this problem, and where its attempt is: a sentence a line. */
export function describeOpened(desk: Desk, opened: Opened): string {
  const { problem, file, how, choice, archived } = opened;
  const where = {
    created: `Write your solution in ${desk.show(file)}`,
    existing: `Your attempt is still in ${desk.show(file)}`,
    'moved-from-stub': `Restored stub.ts, and moved your code from it to ${desk.show(file)}`,
  };
  const isSolved = !desk.progress.of(problem).round;
  return [
    choice && reasonFor(choice),
    archived && `Your last attempt is archived: node kata reset ${problem.number} --list`,
    problem.hides && hiddenText(problem, desk.root),
    where[how],
    isSolved &&
      `You have solved it. To start again from the stub: node kata reset ${problem.number}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function reasonFor(choice: Choice): string {
  const { heading, details } = choice.problem;
  if (choice.reason === 'review') return `${heading} is due for review.`;
  if (choice.reason !== 'new') return `Nothing is new or due, but ${heading} is unfinished.`;
  const list = choice.list === ALL ? 'the library' : choice.list;
  return `Next in ${list}: ${heading} (${details.topic}, ${details.difficulty}).`;
}

/** How the last solve was graded, and when the problem comes back. */
export function reviewLine(progress: Progress, problem: Problem): string | undefined {
  const history = progress.history();
  const { solves, mendable } = historyAt(history, problem);
  const now = progress.now();
  const delay = importDelays(history).get(problem.number) ?? 0;
  const dueAt = dueDate(problem.number, solves, delay, activePlan(history.plan, now));
  if (dueAt === undefined) return undefined;
  const when = dueAt <= now ? 'now' : relativeDay(dueAt, now);
  const offer = mendable ? ' Mend what the note says in this sitting, and it is graded anew.' : '';
  return `Graded "${solves.at(-1)!.grade}". Its review is due ${when}.${offer}`;
}

export async function nothingNext(desk: Desk): Promise<string> {
  const now = desk.progress.now();
  const { studyList = ALL } = desk.progress.history();
  const coming = (await standingsAt(desk)).map(({ dueAt = 0 }) => dueAt).filter((at) => at > now);
  return [
    `Nothing more is due today, and ${studyList === ALL ? 'the library' : studyList} has no new problem left.`,
    coming.length > 0 && `The next review is ${relativeDay(Math.min(...coming), now)}.`,
    studyList === ALL ? 'Try: node kata mock' : `For more: node kata next --list ${ALL}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the latest save came to. An untouched stub is no news. */
export function renderSave(desk: Desk, watch: AttemptWatch, style: Style): string | undefined {
  const { latest, attempt } = watch;
  if (!latest) return undefined;
  if (latest.kind !== 'judged') {
    const missing = `${desk.show(attempt.file)} is gone. It will be judged when it is back. For a new stub: npm start ${attempt.problem.number}`;
    const text = latest.kind === 'failed' ? latest.message : missing;
    return `${wrap(style.colors.yellow(text), style.width).join('\n')}\n`;
  }
  const { verdict, runs } = latest.result;
  if (verdict === 'not-started') return undefined;
  // "Accepted" would promise more than the examples can.
  if (verdict === 'accepted' && watch.isExamplesOnly) {
    return `Passed ${plural(runs.length, 'example')}. Press s to run the full judge.\n`;
  }
  return renderVerdict(latest.result, desk.root, style);
}

/** The same in a few words, with the file's name. A submission takes the save's place. */
export function saveStatus(
  desk: Desk,
  watch: AttemptWatch,
  { colors }: Style,
  submitted?: Result,
): string {
  const { latest, attempt } = watch;
  const file = desk.show(attempt.file);
  if (watch.isJudging) return `Judging ${file}…`;
  const result = submitted ?? (latest?.kind === 'judged' ? latest.result : undefined);
  if (!result) return `Waiting for ${file}`;
  if (result.verdict === 'not-started') return `Edit and save ${colors.bold(file)}`;

  const isExamples = watch.isExamplesOnly && !submitted;
  const name = isExamples ? `Examples ${result.failure ? 'fail' : 'pass'}` : verdictName(result);
  return `${result.failure ? colors.red(name) : colors.green(name)} · ${file}`;
}
