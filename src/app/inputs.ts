// The inputs that are kept for the learner: their saved cases, and the last one that failed.
import { rmSync } from 'node:fs';
import path from 'node:path';
import type { Note, Result } from '../engine/judge/result';
import type { LoadedProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { parseInput, parseInputs } from '../engine/spec/pasted';
import { brokenConstraint } from '../engine/spec/spec';
import { readText } from '../support/decode';
import { messageOf, UserError } from '../support/errors';
import { displayPath, isFile, tryToWrite, withLock, writeAtomically } from '../support/files';
import { type Attempt, attemptPath, caseFiles } from './attempts';
import type { Desk } from './desk';

/** Starts a line whose input the learner has found to break a constraint that was not read. */
const INVALID = 'invalid: ';

function caseFilesOf({ workspace, problems }: Desk, { folder }: Problem): string[] {
  return caseFiles(workspace, problems).flatMap((it) =>
    it.problem?.folder === folder ? it.file : [],
  );
}

/**
 * One input a line, in LeetCode's notation. Answers come from the reference, so none is stored. A
 * line that cannot be run becomes a note, so that it never hides the verdict.
 */
export function readSavedCases(
  desk: Desk,
  { problem, spec }: LoadedProblem,
): { inputs: unknown[]; invalid: unknown[]; notes: Note[] } {
  const lines = caseFilesOf(desk, problem).flatMap((file) =>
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
  const usual = path.join(desk.workspace.solutions, `${problem.folderName}.cases.txt`);
  const file = caseFilesOf(desk, problem).at(-1) ?? usual;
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

/** The inputs that judging leaves for later commands, with words that complete "On …". */
const KEPT = {
  failure: { ending: 'txt', origin: 'the last failing input' },
  slow: { ending: 'slow.txt', origin: 'the input that shows why it is slow' },
} as const;

type KeptInput = keyof typeof KEPT;
export type InputOrigin = 'your input' | 'the first example' | (typeof KEPT)[KeptInput]['origin'];

function keptPath({ workspace }: Desk, { number }: Problem, kind: KeptInput): string {
  return path.join(workspace.root, '.cache', 'failures', `${number}.${KEPT[kind].ending}`);
}

/** Keeps the whole input for `kata run` and `kata debug`, and returns the arguments that run it. */
export function rememberFailure(desk: Desk, attempt: Attempt, input: string): string[] | undefined {
  const { problem, file } = attempt;
  const pathArgument = (target: string): string => displayPath(target, process.cwd());
  const stored = keptPath(desk, problem, 'failure');
  const isStored = tryToWrite(stored, `${input}\n`);
  if (!isStored && !SHELL_SAFE.test(input)) return undefined;

  // The notation takes single quotes too, and they need no escaping.
  const argument = SHELL_SAFE.test(input) ? input.replaceAll('"', "'") : pathArgument(stored);
  const which = file === attemptPath(desk.workspace, problem) ? [] : [pathArgument(file)];
  return ['run', String(problem.number), argument, ...which];
}

/** Keeps the small input of a `slow` note for `kata trace`, or forgets the last one. */
export function rememberSlowInput(desk: Desk, problem: Problem, { notes }: Result): void {
  const input = notes.find((it) => it.kind === 'slow')?.input;
  const file = keptPath(desk, problem, 'slow');
  if (input) tryToWrite(file, `${input}\n`);
  else if (isFile(file)) rmSync(file, { force: true });
}

/** The input that the learner typed, else the first of the `kept` kinds, else the first example. */
export function chooseInput(
  desk: Desk,
  { problem, spec }: LoadedProblem,
  text?: string,
  kept: KeptInput[] = ['failure'],
): { input: unknown; origin: InputOrigin } {
  if (text) return { input: parseInput(spec, text), origin: 'your input' };
  for (const kind of kept) {
    const file = keptPath(desk, problem, kind);
    if (isFile(file)) return { input: spec.parse(readText(file)), origin: KEPT[kind].origin };
  }
  const [example] = spec.definition.examples;
  if (example) return { input: example.input, origin: 'the first example' };
  throw new UserError(
    `This problem has no example. Give an input: node kata run ${problem.number} "…"`,
  );
}

/** The same, where the text may hold several. */
export function chooseInputs(desk: Desk, loaded: LoadedProblem, text?: string): unknown[] {
  return text === undefined ? [chooseInput(desk, loaded).input] : parseInputs(loaded.spec, text);
}
