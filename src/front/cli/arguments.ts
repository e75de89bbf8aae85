import { realpathSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { SOURCE_FILE } from '../../engine/compile/compile';
import type { LoadedProblem } from '../../engine/library/load';
import type { Problem } from '../../engine/library/problem';
import { lastSaved } from '../../app/attempts';
import type { Desk } from '../../app/desk';
import { lastFailurePath } from '../../app/inputs';
import { parseInput } from '../../engine/spec/pasted';
import { decodeText, readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import { callerFolder, isFile } from '../../support/files';

export interface EnterOptions {
  /** False with `--no-watch`. */
  watch?: boolean;
}

export function parseSeed(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new UserError(
    `--seed takes a whole number of up to nine digits, such as 2, not "${text}".`,
  );
}

/** A file that the user named, relative to where they typed the command. */
export function existingFile(name: string): string {
  const file = path.resolve(callerFolder(), name);
  if (isFile(file)) return realpathSync.native(file);
  throw new UserError(
    `There is no file at ${file}. Check the path, and quote a title that has spaces in it.`,
  );
}

/** What a command's `<problem> [file]` means. An attempt's own path may stand for both. */
export async function subjectOf(
  desk: Desk,
  query: string,
  named?: string,
): Promise<{ problem: Problem; file?: string }> {
  const isPath = SOURCE_FILE.test(query) && path.basename(query) !== 'spec.ts';
  if (named !== undefined || !isPath) {
    return {
      problem: desk.problem(query),
      file: named === undefined ? undefined : sourceFile(named),
    };
  }
  const real = realpathSync.native(existingFile(query));
  const { attempts } = await desk.survey();
  const attempt = attempts.find(({ file }) => realpathSync.native(file) === real);
  if (attempt) return attempt;
  throw new UserError(
    `${query} is not an attempt in solutions/. Name its problem before it, as in: 52 ${query}`,
  );
}

/** For a command that takes one file: the named one, or else the attempt saved last. */
export async function latestFile(
  desk: Desk,
  problem: Problem,
  named?: string,
): Promise<string | undefined> {
  return named === undefined ? lastSaved(await desk.attempts(problem)) : sourceFile(named);
}

/** The problem that the user named, or else the one that they touched last. */
export async function problemOrLatest(
  desk: Desk,
  words: string[],
  command: string,
): Promise<Problem> {
  if (words.length > 0) return desk.problem(words.join(' '));
  const { latestOf, standingsAt } = await import('../../app/standing');
  const latest = latestOf(await standingsAt(desk));
  if (latest) return latest.problem;
  throw new UserError(
    `You have no attempt yet. Begin with "npm start", or name a problem: node kata ${command} 52`,
  );
}

function sourceFile(name: string): string {
  const file = existingFile(name);
  if (SOURCE_FILE.test(file)) return file;
  throw new UserError(`${name} is not TypeScript or JavaScript. Name a .ts or .js file.`);
}

/** An input given as text, as the path of a file, or as `-` for standard input. */
export async function readInputArgument(argument: string): Promise<string> {
  if (argument === '-') return decodeText(await buffer(process.stdin));
  const file = path.resolve(callerFolder(), argument);
  if (isFile(file)) return readText(file);
  // No input looks like a bare path, so say that the file is missing rather than fail to parse it.
  return /^[^"'[=]*\.[a-z]{2,4}$/i.test(argument) ? readText(existingFile(argument)) : argument;
}

/** The input that the user gave, else the last one that failed, else the first example. */
export async function chooseInput(
  { workspace }: Desk,
  { problem, spec }: LoadedProblem,
  argument?: string,
): Promise<[input: unknown, origin: string]> {
  if (argument) return [parseInput(spec, await readInputArgument(argument)), 'your input'];
  const lastFailure = lastFailurePath(workspace, problem);
  if (isFile(lastFailure)) return [spec.parse(readText(lastFailure)), 'the last failing input'];
  const [example] = spec.definition.examples;
  if (example) return [example.input, 'the first example'];
  throw new UserError(
    `This problem has no example. Give an input: node kata run ${problem.number} "…"`,
  );
}

/** Flags that people try on `npm test`, but that only `kata judge` has. */
export const JUDGE_FLAGS = ['--reveal', '--growth', '--types'];

/** The flags that people type after each script. */
const SCRIPT_FLAGS = {
  start: ['--no-watch', '--poll'],
  test: [
    ...['-t <name>', '--testNamePattern <name>', '--seed <n>', '--references', '--watch'],
    ...['--watchAll', '--poll', '--json', '--bail', '--coverage', '--onlyChanged', ...JUDGE_FLAGS],
  ],
};

/** npm keeps any flag that comes before `--`, and the run would not be the one asked for. */
export function refuseSwallowedFlags(script: keyof typeof SCRIPT_FLAGS): void {
  if (process.env.npm_lifecycle_script !== `node kata ${script}`) return;
  const set = new Set(Object.keys(process.env).map((name) => name.toLowerCase()));
  const variableOf = (flag: string): string =>
    `npm_config_${flag.replace(/^-+(?:no-)?| .*/g, '').toLowerCase()}`;
  const flag = SCRIPT_FLAGS[script].find((it) => set.has(variableOf(it)));
  if (!flag) return;
  const fix = JUDGE_FLAGS.includes(flag)
    ? `It belongs to judge: node kata judge 52 ${flag}`
    : `Call the command directly: node kata ${script} 52 ${flag}`;
  throw new UserError(`npm kept ${flag.split(' ')[0]} for itself. ${fix}`);
}
