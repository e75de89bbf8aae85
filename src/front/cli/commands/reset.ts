import { loadProblem } from '../../../engine/library/load';
import type { Problem } from '../../../engine/library/problem';
import { type Archived, listArchive, readArchived } from '../../../app/archive';
import { Desk } from '../../../app/desk';
import { type Replaced, resetAttempt, restoreAttempt } from '../../../app/start';
import { relativeDay } from '../../../app/time';
import { UserError } from '../../../support/errors';
import { displayPath } from '../../../support/files';
import { problemOrLatest } from '../arguments';
import { print, warnIfUnsaved } from '../output';

interface Options {
  list?: boolean;
  restore?: string;
}

export async function reset(words: string[], { list, restore }: Options): Promise<number> {
  const desk = new Desk();
  const problem = await problemOrLatest(desk, words, 'reset');

  if (list) {
    printArchive(desk, problem);
  } else if (restore === undefined) {
    const replaced = await resetAttempt(desk, await loadProblem(problem));
    report(desk, problem, replaced, `A clean stub of ${problem.heading} is in`);
  } else {
    desk.progress.refuseDuringMock(problem);
    const entry = findEntry(desk, problem, restore);
    const replaced = await restoreAttempt(desk, await loadProblem(problem), entry);
    report(desk, problem, replaced, `Attempt ${restore} is back in`);
  }
  warnIfUnsaved(desk);
  return 0;
}

function findEntry({ workspace }: Desk, problem: Problem, typed: string): Archived {
  const entry = /^\d+$/.test(typed) && listArchive(workspace, problem)[Number(typed) - 1];
  if (entry) return entry;
  throw new UserError(
    `${problem.heading} has no archived attempt "${typed}". See them: node kata reset ${problem.number} --list`,
  );
}

function report(desk: Desk, problem: Problem, replaced: Replaced, done: string): void {
  const { files, archived, targets } = replaced;
  if (archived) {
    const place = listArchive(desk.workspace, problem).length;
    print(`Archived your code in ${desk.show(archived.folder)}`);
    print(`To bring it back: node kata reset ${problem.number} --restore ${place}`);
  }
  print(`${done} ${files.map((file) => desk.show(file)).join(', ')}`);
  for (const [link, target] of targets) {
    print(
      files.includes(link)
        ? `${desk.show(link)} is a link, so this changed ${desk.show(target)}.`
        : `${desk.show(link)} was a link, and is removed. ${desk.show(target)} is unchanged, and is no longer judged.`,
    );
  }
}

function printArchive(desk: Desk, problem: Problem): void {
  const { workspace, progress } = desk;
  const entries = listArchive(workspace, problem);
  if (entries.length === 0) return print(`${problem.heading} has no archived attempt.`);

  print(`Earlier attempts at ${problem.heading}, oldest first:\n`);
  for (const [index, entry] of entries.entries()) {
    const files = [...readArchived(workspace, entry).keys()];
    const names = files.map((file) => displayPath(file, workspace.solutions)).join(', ');
    print(`  ${index + 1}  ${names}, archived ${relativeDay(entry.at, progress.now())}`);
    print(`     ${desk.show(entry.folder)}`);
  }
  print(`\nTo bring one back: node kata reset ${problem.number} --restore ${entries.length}`);
}
