// The pieces of text that the practice loop shows, on the full screen and in plain commands alike.
import type { Choice } from '../../app/choose';
import { ALL } from '../../app/filter';
import type { Hints } from '../../app/help';
import type { Kata } from '../../app/kata';
import type { Review } from '../../app/overview';
import type { NothingNext, Opened } from '../../app/start';
import { relativeDay } from '../../app/time';
import type { AttemptWatch } from '../../app/watch';
import type { Result } from '../../engine/judge/result';
import { renderMarkdown } from '../../report/markdown';
import { hiddenText } from '../../report/notes';
import { type Style, wrap } from '../../report/style';
import { renderVerdict, verdictName } from '../../report/verdict';
import { plural } from '../../support/words';

export function renderHints({ shown, total }: Hints, style: Style): string {
  const title = (index: number): string => style.colors.bold(`Hint ${index + 1} of ${total}`);
  return shown.map((hint, index) => `${title(index)}\n${renderMarkdown(hint, style)}`).join('\n');
}

/** Why this problem, and where its attempt is: a sentence a line. */
export function describeOpened(kata: Kata, opened: Opened | NothingNext): string {
  if (!opened.problem) return nothingNext(opened, kata.now());
  const { problem, file, how, choice, archived, isSolved } = opened;
  const where = {
    created: `Write your solution in ${kata.show(file)}`,
    existing: `Your attempt is still in ${kata.show(file)}`,
    'moved-from-stub': `Restored stub.ts, and moved your code from it to ${kata.show(file)}`,
  };
  return [
    choice && reasonFor(choice),
    archived && `Your last attempt is archived: node kata reset ${problem.number} --list`,
    problem.hides && hiddenText(problem, kata.root),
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

export function reviewLine({ grade, dueAt, isMendable }: Review, now: number): string {
  const when = dueAt <= now ? 'now' : relativeDay(dueAt, now);
  const offer = isMendable
    ? ' Mend what the note says in this sitting, and it is graded anew.'
    : '';
  return `Graded "${grade}". Its review is due ${when}.${offer}`;
}

function nothingNext({ list, nextReviewAt }: NothingNext, now: number): string {
  return [
    `Nothing more is due today, and ${list === ALL ? 'the library' : list} has no new problem left.`,
    nextReviewAt && `The next review is ${relativeDay(nextReviewAt, now)}.`,
    list === ALL ? 'Try: node kata mock' : `For more: node kata next --list ${ALL}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the latest save came to. An untouched stub is no news. */
export function renderSave(kata: Kata, watch: AttemptWatch, style: Style): string | undefined {
  const { latest, attempt } = watch;
  if (!latest) return undefined;
  if (latest.kind !== 'judged') {
    const missing = `${kata.show(attempt.file)} is gone. It will be judged when it is back. For a new stub: npm start ${attempt.problem.number}`;
    const text = latest.kind === 'failed' ? latest.message : missing;
    return `${wrap(style.colors.yellow(text), style.width).join('\n')}\n`;
  }
  const { verdict, cases } = latest.result;
  if (verdict === 'not-started') return undefined;
  // "Accepted" would promise more than the examples can.
  if (verdict === 'accepted' && watch.isExamplesOnly) {
    return `Passed ${plural(cases.length, 'example')}. Press s to run the full judge.\n`;
  }
  return renderVerdict(latest.result, kata.root, style);
}

/** The same in a few words, with the file's name. A submission takes the save's place. */
export function saveStatus(
  kata: Kata,
  watch: AttemptWatch,
  { colors }: Style,
  submitted?: Result,
): string {
  const { latest, attempt } = watch;
  const file = kata.show(attempt.file);
  if (watch.isJudging) return `Judging ${file}…`;
  const result = submitted ?? (latest?.kind === 'judged' ? latest.result : undefined);
  if (!result) return `Waiting for ${file}`;
  if (result.verdict === 'not-started') return `Edit and save ${colors.bold(file)}`;

  const isExamples = watch.isExamplesOnly && !submitted;
  const name = isExamples ? `Examples ${result.failure ? 'fail' : 'pass'}` : verdictName(result);
  return `${result.failure ? colors.red(name) : colors.green(name)} · ${file}`;
}
