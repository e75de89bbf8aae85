import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { LoadedProblem } from '../library/load';
import type { Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { renderStub } from '../spec/stub';
import { readText } from '../support/decode';
import { codeOf } from '../support/errors';
import { isFile, writeAtomically } from '../support/files';
import { attemptPath, attemptsAt, editedStub, lastSaved, type Survey } from './attempts';
import type { Progress } from './progress/progress';

export interface Started {
  file: string;
  how: 'created' | 'existing' | 'moved-from-stub';
}

/** Makes sure that the problem has an attempt under `solutions/`. It never overwrites one. */
export function startAttempt(workspace: Workspace, loaded: LoadedProblem, survey: Survey): Started {
  const { problem, spec } = loaded;
  // From the signature, never from stub.ts, so that an edited stub cannot spread.
  const cleanStub = renderStub(spec.signature);
  const stub = editedStub(problem);
  const existing = lastSaved(attemptsAt(problem, survey));
  if (existing && !stub) return { file: existing, how: 'existing' };

  mkdirSync(workspace.solutions, { recursive: true });
  const usual = attemptPath(workspace, problem);
  // A clean stub holds nothing of the learner's, and left there it would fail every run.
  if (stub && isFile(usual) && readText(usual) === cleanStub) rmSync(usual);
  const file = freeName(usual);
  if (!stub) return { file, how: createStub(file, cleanStub) };
  // The copy comes first: if anything fails, the code is still in at least one place.
  writeAtomically(file, readFileSync(stub));
  writeAtomically(stub, cleanStub);
  return { file, how: 'moved-from-stub' };
}

/** Notes that the learner has a clean stub in front of them. */
export function recordStart(progress: Progress, { number, details }: Problem): void {
  progress.record({ type: 'start', problem: number, difficulty: details.difficulty });
}

function createStub(file: string, stub: string): Started['how'] {
  try {
    writeFileSync(file, stub, { flag: 'wx' });
    return 'created';
  } catch (error) {
    // Another process has just made it.
    if (codeOf(error) === 'EEXIST') return 'existing';
    // What a full disk took of the stub would later pass for the learner's attempt.
    if (existsSync(file)) rmSync(file);
    throw error;
  }
}

function freeName(file: string): string {
  const { dir, name, ext } = path.parse(file);
  let candidate = file;
  for (let copy = 2; existsSync(candidate); copy++) {
    candidate = path.join(dir, `${name}.${copy}${ext}`);
  }
  return candidate;
}
