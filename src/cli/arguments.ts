import { realpathSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText, readText } from '../support/decode';
import { UserError } from '../support/errors';
import { callerFolder, isFile } from '../support/files';

export function parseSeed(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new UserError(
    `--seed takes a whole number of up to nine digits, such as 2, not "${text}".`,
  );
}

/** A file that the user named, relative to where they typed the command. */
export function existingFile(name: string): string {
  const file = path.resolve(callerFolder(), name);
  if (isFile(file)) return realpathSync(file);
  throw new UserError(
    `There is no file at ${file}. Check the path, and quote a title that has spaces in it.`,
  );
}

/** An input given as text, as the path of a file, or as `-` for standard input. */
export async function readInputArgument(argument: string): Promise<string> {
  if (argument === '-') return decodeText(await buffer(process.stdin));
  const file = path.resolve(callerFolder(), argument);
  if (isFile(file)) return readText(file);
  // No input looks like a bare path, so say that the file is missing rather than fail to parse it.
  return /^[^"'[=]*\.[a-z]{2,4}$/i.test(argument) ? readText(existingFile(argument)) : argument;
}

/** Flags that people try on `npm test`, but that only `kata judge` has. */
export const JUDGE_FLAGS = ['--growth', '--types'];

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
    : `Put flags after "--": npm ${script} -- 52 ${flag}`;
  throw new UserError(`npm kept ${flag.split(' ')[0]} for itself. ${fix}`);
}
