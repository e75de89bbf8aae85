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

/** The flags of ours and Jest's that people type, as npm renames them when it keeps them. */
const SWALLOWED_FLAGS = {
  t: '-t <name>',
  testnamepattern: '--testNamePattern <name>',
  seed: '--seed <n>',
  references: '--references',
  watch: '--watch',
  watchall: '--watchAll',
  poll: '--poll',
  json: '--json',
  bail: '--bail',
  coverage: '--coverage',
  growth: '--growth',
  types: '--types',
  onlychanged: '--onlyChanged',
};

/** npm keeps any flag that comes before `--`, and the run would not be the one asked for. */
export function refuseSwallowedFlags(script: string): void {
  if (process.env.npm_lifecycle_script !== `node kata ${script}`) return;
  const set = new Set(Object.keys(process.env).map((name) => name.toLowerCase()));
  const swallowed = Object.entries(SWALLOWED_FLAGS).find(([key]) => set.has(`npm_config_${key}`));
  if (!swallowed) return;
  const [, flag] = swallowed;
  throw new UserError(
    `npm kept ${flag.split(' ')[0]} for itself. Put flags after "--": npm ${script} -- 52 ${flag}`,
  );
}
