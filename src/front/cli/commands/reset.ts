import type { Kata } from '../../../app/kata';
import { relativeDay } from '../../../app/time';
import type { Problem } from '../../../engine/library/problem';
import { displayPath } from '../../../support/files';
import { problemOrLatest } from '../arguments';
import { print } from '../output';
import { renderDifference } from '../views';

export async function reset(
  kata: Kata,
  words: string[],
  { list, restore }: { list?: boolean; restore?: string },
): Promise<void> {
  const problem = await problemOrLatest(kata, words, 'reset');
  if (list) return printArchive(kata, problem);

  const isReset = restore === undefined;
  const { files, archived, targets } = await (isReset
    ? kata.reset(problem)
    : kata.restore(problem, restore));
  if (archived) {
    const place = kata.archive(problem).length;
    print(`Archived your code in ${kata.show(archived.folder)}`);
    print(`To bring it back: node kata reset ${problem.number} --restore ${place}`);
  }
  const done = isReset
    ? `A clean stub of ${problem.heading} is in`
    : `Attempt ${restore} is back in`;
  print(`${done} ${files.map(kata.show).join(', ')}`);
  for (const [link, target] of targets) {
    print(
      files.includes(link)
        ? `${kata.show(link)} is a link, so this changed ${kata.show(target)}.`
        : `${kata.show(link)} was a link, and is removed. ${kata.show(target)} is unchanged, and is no longer judged.`,
    );
  }
}

export async function diff(kata: Kata, words: string[]): Promise<void> {
  print(await renderDifference(kata, await problemOrLatest(kata, words, 'diff')));
}

function printArchive(kata: Kata, problem: Problem): void {
  const entries = kata.archive(problem);
  if (entries.length === 0) return print(`${problem.heading} has no archived attempt.`);

  print(`Earlier attempts at ${problem.heading}, oldest first:\n`);
  for (const [index, entry] of entries.entries()) {
    const files = [...entry.files.keys()];
    const names = files.map((file) => displayPath(file, kata.workspace.solutions)).join(', ');
    print(`  ${index + 1}  ${names}, archived ${relativeDay(entry.at, kata.now())}`);
    print(`     ${kata.show(entry.folder)}`);
  }
  print(`\nTo bring one back: node kata reset ${problem.number} --restore ${entries.length}`);
}
