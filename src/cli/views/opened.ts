import type { Problem } from '../../library/problem';
import type { Opened } from '../../practice/open';
import { ALL } from '../../practice/plan/filter';
import type { Choice } from '../../practice/plan/next';
import type { Progress } from '../../practice/progress/progress';
import { dueAfter } from '../../practice/review/schedule';
import { relativeDay } from '../../practice/time';
import type { PracticeContext } from '../practice-context';

/** Why this problem, and where its attempt is: a sentence a line. */
export function describeOpened(context: PracticeContext, opened: Opened): string {
  const { problem, file, how, choice, archived } = opened;
  const where = {
    created: `Write your solution in ${context.show(file)}`,
    existing: `Your attempt is still in ${context.show(file)}`,
    'moved-from-stub': `Restored stub.ts, and moved your code from it to ${context.show(file)}`,
  };
  const isSolved = !context.progress.of(problem).round;
  return [
    choice && reasonFor(choice),
    archived && `Your last attempt is archived: node kata reset ${problem.number} --list`,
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
  const { solves } = progress.of(problem);
  const dueAt = dueAfter(solves);
  if (dueAt === undefined) return undefined;
  const now = progress.now();
  const when = dueAt <= now ? 'now' : relativeDay(dueAt, now);
  return `Graded "${solves.at(-1)!.grade}". Its review is due ${when}.`;
}

export async function nothingNext(context: PracticeContext): Promise<string> {
  const now = context.progress.now();
  const { studyList = ALL } = context.progress.history();
  const coming = (await context.standings()).map(({ dueAt = 0 }) => dueAt).filter((at) => at > now);
  return [
    `Nothing more is due today, and ${studyList === ALL ? 'the library' : studyList} has no new problem left.`,
    coming.length > 0 && `The next review is ${relativeDay(Math.min(...coming), now)}.`,
    studyList === ALL ? 'Try: node kata mock' : `For more: node kata next --list ${ALL}`,
  ]
    .filter(Boolean)
    .join(' ');
}
