import fs from 'node:fs';
import { transform } from 'esbuild';
import { isTypeScript } from '../compile/compile';
import type { LoadedProblem } from '../library/load';
import type { Problem } from '../library/problem';
import { renderStub } from '../spec/stub';
import { UserError } from '../support/errors';
import { isFile, writeAtomically } from '../support/files';
import { addToArchive, type Archived, type Files, readArchived } from './archive';
import { attemptPath, attemptsAt, editedStub, importsOf, lastSaved } from './attempts';
import type { Desk } from './desk';
import { recordStart, startAttempt } from './start';

export interface Replaced {
  /** The files that are now the attempt. */
  files: string[];
  /** Where the old ones went. Absent if they held nothing of the learner's. */
  archived?: Archived;
}

/** Archives every attempt at the problem, and leaves one clean stub. */
export async function resetAttempt(desk: Desk, loaded: LoadedProblem): Promise<Replaced> {
  const { problem } = loaded;
  const current = await currentFiles(desk, loaded);
  // Under the learner's own name for it, which their editor has open.
  const file = lastSaved(current) ?? attemptPath(desk.workspace, problem);
  const stub = await stubFor(file, loaded);
  const replaced = await replace(desk, loaded, current, new Map([[file, stub]]));
  // Last, so that a reset that is cut short never makes old code count as a review.
  recordStart(desk.progress, problem);
  return replaced;
}

/** Archives the present attempt, and puts an earlier one in its place. */
export async function restoreAttempt(
  desk: Desk,
  loaded: LoadedProblem,
  entry: Archived,
): Promise<Replaced> {
  const files = readArchived(desk.workspace, entry);
  if (files.size === 0) throw new UserError(`${entry.folder} is empty. Choose another attempt.`);
  const current = await currentFiles(desk, loaded);
  // First, because a watch may judge the old code the moment that it is back.
  const archived = new Date(entry.at).toISOString();
  desk.progress.record({ type: 'restore', problem: loaded.problem.number, archived });
  return replace(desk, loaded, current, files);
}

async function currentFiles(desk: Desk, loaded: LoadedProblem): Promise<string[]> {
  // Code in the problem's own stub.ts moves to solutions/ first, and is archived from there.
  if (editedStub(loaded.problem)) startAttempt(desk.workspace, loaded, await desk.survey());
  return attemptsAt(loaded.problem, await desk.survey());
}

async function stubFor(file: string, { spec }: LoadedProblem): Promise<Buffer> {
  const stub = renderStub(spec.signature);
  return Buffer.from(isTypeScript(file) ? stub : (await transform(stub, { loader: 'ts' })).code);
}

/** Nothing is touched until its copy is safe, so this may be killed at any point. */
async function replace(
  desk: Desk,
  loaded: LoadedProblem,
  current: string[],
  next: Files,
): Promise<Replaced> {
  const doomed = [...new Set([...current, ...next.keys()])].filter(isFile);
  const helpers = (await Promise.all(doomed.map(importsOf))).flat();
  const stubs = await Promise.all(doomed.map((file) => stubFor(file, loaded)));

  const before: Files = new Map(doomed.map((file) => [file, fs.readFileSync(file)]));
  const files = new Map([...before].filter(([, content], index) => !content.equals(stubs[index])));
  const entry = { files, helpers, now: desk.progress.now() };
  const archived = files.size > 0 ? addToArchive(desk.workspace, loaded.problem, entry) : undefined;
  refuseIfChanged(before, loaded.problem);

  for (const [file, content] of next) writeAtomically(file, content);
  for (const file of doomed) if (!next.has(file)) fs.rmSync(file);
  return { files: [...next.keys()], archived };
}

function refuseIfChanged(before: Files, problem: Problem): void {
  if ([...before].every(([file, content]) => fs.readFileSync(file).equals(content))) return;
  throw new UserError(
    `Your attempt at ${problem.heading} was saved while it was being archived, so it was left as it is. Try again.`,
  );
}
