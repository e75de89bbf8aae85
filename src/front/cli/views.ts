// The pieces of text that the practice loop shows, on the full screen and in plain commands alike.
import { ALL } from '../../app/filter';
import type { Hint } from '../../app/help';
import type { Kata } from '../../app/kata';
import type { NothingNext, Opened } from '../../app/start';
import { relativeDay } from '../../app/time';
import type { AttemptWatch } from '../../app/watch';
import type { Result } from '../../engine/judge/result';
import type { Problem } from '../../engine/library/problem';
import { renderMarkdown } from '../../report/markdown';
import { hiddenText } from '../../report/notes';
import { choiceText, differenceText } from '../../report/practice';
import { renderAfterword } from '../../report/stream';
import { joined, printable, type Style, styleFor, wrap } from '../../report/style';
import { renderVerdict, verdictName } from '../../report/verdict';
import { plural } from '../../support/words';
import { print } from './output';

export function printMarkdown(markdown: string): void {
  print(renderMarkdown(markdown, styleFor(process.stdout)));
}

export function renderHint({ title, text }: Hint, style: Style): string {
  return `${style.colors.bold(title)}\n${renderMarkdown(text, style)}`;
}

/** Why this problem, and where its attempt is: a sentence a line. */
export function describeOpened(kata: Kata, opened: Opened | NothingNext): string {
  if (!opened.problem) return nothingNext(opened, kata.now());
  const { problem, file, how, choice, kept, cardsDue, isInLesson, isSolved } = opened;
  const where = {
    created: `Write your solution in ${kata.show(file)}`,
    existing: `Your attempt is still in ${kata.show(file)}`,
    'moved-from-stub': `Restored stub.ts, and moved your code from it to ${kata.show(file)}`,
  };
  const advice = isInLesson
    ? 'Its lesson solves this very problem, so read it first only if you want the answer'
    : 'Read its lesson first';
  const lines = [
    choice && choiceText(choice),
    choice?.lesson && `This pattern is new. ${advice}: node kata learn ${choice.lesson}`,
    cardsDue && `${plural(cardsDue, 'recall card')} can be done in a few minutes: node kata drill`,
    kept?.length && `Your last solution stays in ${kata.show(kept[0])}. Do not look at it yet.`,
    problem.hides && hiddenText(problem, kata.root),
    where[how],
    isSolved &&
      `You have solved it. To start again from the stub: node kata reset ${problem.number}`,
  ];
  return joined(lines, '\n');
}

export async function renderDifference(kata: Kata, problem: Problem): Promise<string> {
  const { colors } = styleFor(process.stdout);
  return printable(await differenceText(await kata.difference(problem), kata.root))
    .replace(/^-.*/gm, (line) => colors.red(line))
    .replace(/^\+.*/gm, (line) => colors.green(line));
}

function nothingNext({ list, nextReviewAt, cardsDue }: NothingNext, now: number): string {
  const sentences = [
    `${cardsDue ? 'Only cards are due (node kata drill)' : 'Nothing more is due today'}, and ${list === ALL ? 'the library' : list} has no new problem left.`,
    nextReviewAt && `The next review is ${relativeDay(nextReviewAt, now)}.`,
    list === ALL ? 'Try: node kata mock' : `For more: node kata next --list ${ALL}`,
  ];
  return joined(sentences, ' ');
}

/** What the latest save came to. An untouched stub is no news. */
export function renderSave(kata: Kata, watch: AttemptWatch, style: Style): string | undefined {
  const { result, trouble } = watch.latest;
  if (trouble) return `${wrap(style.colors.yellow(trouble), style.width).join('\n')}\n`;
  if (!result || result.verdict === 'not-started') return undefined;
  // "Accepted" would promise more than the examples can.
  if (result.verdict === 'accepted' && watch.isExamplesOnly) {
    return `Passed ${plural(result.cases.length, 'example')}. Press s to run the full judge.\n`;
  }
  return renderVerdict(result, kata.root, style) + renderAfterword(result, style);
}

/** The same in a few words, with the file's name. A submission takes the save's place. */
export function saveStatus(
  kata: Kata,
  watch: AttemptWatch,
  { colors }: Style,
  submitted?: Result,
): string {
  const file = kata.show(watch.attempt.file);
  if (watch.isJudging) return `Judging ${file}…`;
  const result = submitted ?? watch.latest.result;
  if (!result) return `Waiting for ${file}`;
  if (result.verdict === 'not-started') return `Edit and save ${colors.bold(file)}`;

  const isExamples = watch.isExamplesOnly && !submitted;
  const name = isExamples ? `Examples ${result.failure ? 'fail' : 'pass'}` : verdictName(result);
  return `${result.failure ? colors.red(name) : colors.green(name)} · ${file}`;
}
