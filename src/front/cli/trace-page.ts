// Saves and opens a trace's page, for `kata trace` and for watch.
import path from 'node:path';
import { loadProblem } from '../../engine/library/load';
import type { Problem } from '../../engine/library/problem';
import type { Attempt } from '../../app/attempts';
import type { Desk } from '../../app/desk';
import { suspectLineOf } from './suspect-line';
import { renderTracePage } from '../../report/trace-page';
import { UserError } from '../../support/errors';
import { writeAtomically } from '../../support/files';
import { type Trace, traceInput } from '../../engine/trace/trace';
import { chooseInput } from './arguments';

export function notStarted({ number }: Problem): UserError {
  return new UserError(
    `There is no code to trace yet. Write some (npm start ${number}), or watch a reference: node kata trace ${number} --solution 1`,
  );
}

/** Returns where the page is. */
export async function writePage(desk: Desk, trace: Trace, target?: string): Promise<string> {
  const file =
    target ?? path.join(desk.root, '.cache', 'traces', `${trace.loaded.problem.folderName}.html`);
  const suspect = await suspectLineOf(desk, trace);
  writeAtomically(file, await renderTracePage(trace, desk.root, suspect));
  return file;
}

export async function openPage(file: string): Promise<void> {
  const { default: open } = await import('open');
  // Where there is no browser, the path has been printed.
  (await open(file)).on('error', () => undefined);
}

/** Traces the attempt on its last failure or its first example. Returns where the page is. */
export async function showAttempt(desk: Desk, { problem, file }: Attempt): Promise<string> {
  const loaded = await loadProblem(problem);
  const [input] = await chooseInput(desk, loaded);
  const trace = await traceInput(loaded, file, input);
  if (!trace.tryout.file) throw notStarted(problem);
  const page = await writePage(desk, trace);
  await openPage(page);
  return page;
}
