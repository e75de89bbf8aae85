import { realpathSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Attempt } from '../../app/attempts';
import type { Kata } from '../../app/kata';
import { SOURCE_FILE } from '../../engine/compile/compile';
import type { Problem } from '../../engine/library/problem';
import { decodeText, readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import { callerFolder, isFile } from '../../support/files';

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
  kata: Kata,
  query: string,
  named?: string,
): Promise<{ problem: Problem; file?: string }> {
  if (named !== undefined) return { problem: kata.problem(query), file: sourceFile(named) };
  if (!isSourcePath(query)) return { problem: kata.problem(query) };
  const attempt = await attemptAt(kata, query);
  if (attempt) return attempt;
  throw new UserError(
    `${query} is not an attempt in solutions/. Name its problem before it, as in: 52 ${query}`,
  );
}

export function isSourcePath(query: string): boolean {
  return SOURCE_FILE.test(query) && path.basename(query) !== 'spec.ts';
}

export async function attemptAt(kata: Kata, name: string): Promise<Attempt | undefined> {
  const real = existingFile(name);
  return (await kata.survey()).attempts.find(({ file }) => realpathSync.native(file) === real);
}

/** A title may come as several words. */
export function namedProblem(kata: Kata, query: string[] | string = []): Problem | undefined {
  const words = [query].flat();
  return words.length > 0 ? kata.problem(words.join(' ')) : undefined;
}

/** The problem that the user named, or else the one that they touched last. */
export async function problemOrLatest(
  kata: Kata,
  query: string[] | string | undefined,
  command: string,
): Promise<Problem> {
  const problem = namedProblem(kata, query) ?? (await kata.latestProblem());
  if (problem) return problem;
  throw new UserError(
    `You have no attempt yet. Begin with "npm start", or name a problem: node kata ${command} 52`,
  );
}

export function sourceFile(name: string): string {
  const file = existingFile(name);
  if (SOURCE_FILE.test(file)) return file;
  throw new UserError(`${name} is not TypeScript or JavaScript. Name a .ts or .js file.`);
}

/** An input given as text, as the path of a file, or as `-` for standard input. */
export async function readInputArgument(argument?: string): Promise<string | undefined> {
  if (argument === undefined) return undefined;
  if (argument === '-') return decodeText(await buffer(process.stdin));
  const file = path.resolve(callerFolder(), argument);
  if (isFile(file)) return readText(file);
  // No input looks like a bare path, so say that the file is missing rather than fail to parse it.
  return /^[^"'[=]*\.[a-z]{2,4}$/i.test(argument) ? readText(existingFile(argument)) : argument;
}
