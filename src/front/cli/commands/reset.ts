import { Kata } from '../../../app/kata';
import type { Replaced } from '../../../app/start';
import { relativeDay } from '../../../app/time';
import type { Problem } from '../../../engine/library/problem';
import { styleFor } from '../../../report/style';
import { displayPath } from '../../../support/files';
import { problemOrLatest } from '../arguments';
import { print, warnIfUnsaved } from '../output';
import { renderDifference } from '../views';

interface Options {
  list?: boolean;
  restore?: string;
}

export async function reset(words: string[], { list, restore }: Options): Promise<number> {
  const kata = new Kata();
  const problem = await problemOrLatest(kata, words, 'reset');

  if (list) {
    printArchive(kata, problem);
  } else if (restore === undefined) {
    const replaced = await kata.reset(problem);
    report(kata, problem, replaced, `A clean stub of ${problem.heading} is in`);
  } else {
    const replaced = await kata.restore(problem, restore);
    report(kata, problem, replaced, `Attempt ${restore} is back in`);
  }
  warnIfUnsaved(kata);
  return 0;
}

export async function diff(words: string[]): Promise<number> {
  const kata = new Kata();
  const problem = await problemOrLatest(kata, words, 'diff');
  print(await renderDifference(kata, problem, styleFor(process.stdout)));
  return 0;
}

function report(kata: Kata, problem: Problem, replaced: Replaced, done: string): void {
  const { files, archived, targets } = replaced;
  if (archived) {
    const place = kata.archive(problem).length;
    print(`Archived your code in ${kata.show(archived.folder)}`);
    print(`To bring it back: node kata reset ${problem.number} --restore ${place}`);
  }
  print(`${done} ${files.map((file) => kata.show(file)).join(', ')}`);
  for (const [link, target] of targets) {
    print(
      files.includes(link)
        ? `${kata.show(link)} is a link, so this changed ${kata.show(target)}.`
        : `${kata.show(link)} was a link, and is removed. ${kata.show(target)} is unchanged, and is no longer judged.`,
    );
  }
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
