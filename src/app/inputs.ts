// The inputs that are kept for the learner: their saved cases, and the last one that failed.
import { rmSync } from 'node:fs';
import path from 'node:path';
import type { Note } from '../engine/judge/result';
import type { LoadedProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import type { Workspace } from '../engine/library/workspace';
import { parseInput } from '../engine/spec/pasted';
import { brokenConstraint } from '../engine/spec/spec';
import { readText } from '../support/decode';
import { messageOf, UserError } from '../support/errors';
import { displayPath, isFile, tryToWrite, withLock, writeAtomically } from '../support/files';
import { attemptPath, caseFilesOf } from './attempts';
import type { Desk } from './desk';

/** Starts a line whose input the learner has found to break a constraint that was not read. */
const INVALID = 'invalid: ';

/**
 * One input a line, in LeetCode's notation. Answers come from the reference, so none is stored. A
 * line that cannot be run becomes a note, so that it never hides the verdict.
 */
export function readSavedCases(
  { workspace, problems }: Desk,
  { problem, spec }: LoadedProblem,
): { inputs: unknown[]; invalid: unknown[]; notes: Note[] } {
  const lines = caseFilesOf(workspace, problems, problem).flatMap((file) =>
    readText(file)
      .split('\n')
      .map((line, index) => ({ file, line, index })),
  );
  // The learner may change their mind, so the last line about an input counts.
  const kept = new Map<string, { input: unknown; isInvalid: boolean }>();
  const notes: Note[] = [];
  for (const { file, line, index } of lines) {
    if (/^\s*(#|$)/.test(line)) continue;
    const place = { kind: 'saved-case', file, line: index + 1 } as const;
    const isInvalid = line.startsWith(INVALID);
    try {
      const input = parseInput(spec, isInvalid ? line.slice(INVALID.length) : line);
      const broken = brokenConstraint(spec, input);
      if (!broken) kept.set(spec.format(input), { input, isInvalid });
      else if (!isInvalid) notes.push({ ...place, broken });
    } catch (error) {
      notes.push({ ...place, error: messageOf(error) });
    }
  }
  const those = (isInvalid: boolean): unknown[] =>
    [...kept.values()].filter((it) => it.isInvalid === isInvalid).map(({ input }) => input);
  return { inputs: those(false), invalid: those(true), notes };
}

/** Returns the file that holds it. */
export async function saveCase(
  desk: Desk,
  loaded: LoadedProblem,
  input: unknown,
  as: 'inputs' | 'invalid' = 'inputs',
): Promise<string> {
  const { problem, spec } = loaded;
  const { workspace, problems } = desk;
  const files = caseFilesOf(workspace, problems, problem);
  const file = files.at(-1) ?? path.join(workspace.solutions, `${problem.folderName}.cases.txt`);
  const line = spec.format(input);
  await withLock(file, () => {
    if (readSavedCases(desk, loaded)[as].some((it) => spec.format(it) === line)) return;
    // The file may have been edited and saved as UTF-16, or without its last line end.
    const earlier = isFile(file) ? readText(file).replace(/([^\n])$/, '$1\n') : '';
    writeAtomically(file, `${earlier}${as === 'invalid' ? INVALID : ''}${line}\n`);
  });
  return file;
}

/** Text that means the same inside double quotes in bash, zsh, PowerShell and cmd. */
const SHELL_SAFE = /^[\w\s=,.()[\]{}"*#+-]{1,120}$/;

function lastFailurePath(workspace: Workspace, problem: Problem): string {
  return path.join(workspace.root, '.cache', 'failures', `${problem.number}.txt`);
}

/** Keeps the whole input for `kata run` and `kata debug`, and returns the arguments that run it. */
export function rememberFailure(
  workspace: Workspace,
  problem: Problem,
  file: string,
  input: string,
): string[] | undefined {
  const pathArgument = (target: string): string => displayPath(target, process.cwd());
  const stored = lastFailurePath(workspace, problem);
  const isStored = tryToWrite(stored, `${input}\n`);
  if (!isStored && !SHELL_SAFE.test(input)) return undefined;

  // The notation takes single quotes too, and they need no escaping.
  const argument = SHELL_SAFE.test(input) ? input.replaceAll('"', "'") : pathArgument(stored);
  const which = file === attemptPath(workspace, problem) ? [] : [pathArgument(file)];
  return ['run', String(problem.number), argument, ...which];
}

function slowInputPath(workspace: Workspace, problem: Problem): string {
  return path.join(workspace.root, '.cache', 'failures', `${problem.number}.slow.txt`);
}

/** Keeps the small input of a `slow` note for `kata trace`, or forgets the last one. */
export function rememberSlowInput(workspace: Workspace, problem: Problem, notes: Note[]): void {
  const input = notes.find((it) => it.kind === 'slow')?.input;
  const file = slowInputPath(workspace, problem);
  if (input) tryToWrite(file, `${input}\n`);
  else if (isFile(file)) rmSync(file, { force: true });
}

/** Like `chooseInput`, but an input that broke a limit gives way to a small one that shows why. */
export function chooseInputToTrace(
  desk: Desk,
  loaded: LoadedProblem,
  text?: string,
): { input: unknown; origin: InputOrigin } {
  const file = slowInputPath(desk.workspace, loaded.problem);
  if (text || !isFile(file)) return chooseInput(desk, loaded, text);
  return {
    input: loaded.spec.parse(readText(file)),
    origin: 'the input that shows why it is slow',
  };
}

/** Where an input came from, in words that complete "On …". */
export type InputOrigin =
  | 'your input'
  | 'the last failing input'
  | 'the input that shows why it is slow'
  | 'the first example';

/** The input that the learner typed, else the last one that failed, else the first example. */
export function chooseInput(
  { workspace }: Desk,
  { problem, spec }: LoadedProblem,
  text?: string,
): { input: unknown; origin: InputOrigin } {
  if (text) return { input: parseInput(spec, text), origin: 'your input' };
  const lastFailure = lastFailurePath(workspace, problem);
  if (isFile(lastFailure)) {
    return { input: spec.parse(readText(lastFailure)), origin: 'the last failing input' };
  }
  const [example] = spec.definition.examples;
  if (example) return { input: example.input, origin: 'the first example' };
  throw new UserError(
    `This problem has no example. Give an input: node kata run ${problem.number} "…"`,
  );
}
