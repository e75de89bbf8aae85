import { loadProblem } from '../../library/load';
import type { Problem } from '../../library/problem';
import { type Archived, listArchive, readArchived } from '../../practice/archive';
import { refuseDuringMock } from '../../practice/mock/state';
import { type Replaced, resetAttempt, restoreAttempt } from '../../practice/reset';
import { relativeDay } from '../../practice/time';
import { displayPath } from '../../support/files';
import { UserError } from '../../support/errors';
import { print } from '../output';
import { PracticeContext } from '../practice-context';

interface Options {
  list?: boolean;
  restore?: string;
}

export async function run(words: string[], { list, restore }: Options): Promise<number> {
  const context = new PracticeContext();
  const problem = await context.problemOrLatest(words, 'reset');

  if (list) {
    printArchive(context, problem);
  } else if (restore === undefined) {
    const replaced = await resetAttempt(context, await loadProblem(problem));
    report(context, problem, replaced, `A clean stub of ${problem.heading} is in`);
  } else {
    refuseDuringMock(context.progress, problem);
    const entry = findEntry(context, problem, restore);
    const replaced = await restoreAttempt(context, await loadProblem(problem), entry);
    report(context, problem, replaced, `Attempt ${restore} is back in`);
  }
  context.warnIfUnsaved();
  return 0;
}

function findEntry({ workspace }: PracticeContext, problem: Problem, typed: string): Archived {
  const entry = /^\d+$/.test(typed) && listArchive(workspace, problem)[Number(typed) - 1];
  if (entry) return entry;
  throw new UserError(
    `${problem.heading} has no archived attempt "${typed}". See them: node kata reset ${problem.number} --list`,
  );
}

function report(
  context: PracticeContext,
  problem: Problem,
  replaced: Replaced,
  done: string,
): void {
  const { files, archived } = replaced;
  if (archived) {
    const place = listArchive(context.workspace, problem).length;
    print(`Archived your code in ${context.show(archived.folder)}`);
    print(`To bring it back: node kata reset ${problem.number} --restore ${place}`);
  }
  print(`${done} ${files.map((file) => context.show(file)).join(', ')}`);
}

function printArchive(context: PracticeContext, problem: Problem): void {
  const { workspace, progress } = context;
  const entries = listArchive(workspace, problem);
  if (entries.length === 0) return print(`${problem.heading} has no archived attempt.`);

  print(`Earlier attempts at ${problem.heading}, oldest first:\n`);
  for (const [index, entry] of entries.entries()) {
    const files = [...readArchived(workspace, entry).keys()];
    const names = files.map((file) => displayPath(file, workspace.solutions)).join(', ');
    print(`  ${index + 1}  ${names}, archived ${relativeDay(entry.at, progress.now())}`);
    print(`     ${context.show(entry.folder)}`);
  }
  print(`\nTo bring one back: node kata reset ${problem.number} --restore ${entries.length}`);
}
