import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { codeOf, UserError } from './errors';

export function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** How Windows refuses a file that another program, such as a virus scanner, has open. */
const HELD = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY'];
const HELD_WAIT_MS = 100;
const HELD_TRIES = 40;

/** Does something to a file, and waits a few seconds if another program is holding it. */
export function patiently<T>(file: string, act: () => T): T {
  for (let tries = 1; ; tries++) {
    try {
      return act();
    } catch (error) {
      if (!HELD.includes(codeOf(error) ?? '')) throw error;
      if (tries === HELD_TRIES) {
        throw new UserError(
          `${file} is held open by another program, or is read-only (${codeOf(error)}). Close that program, and try again.`,
        );
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HELD_WAIT_MS);
    }
  }
}

/** Readers see the old content or the new, never half of it. A link is written through. */
export function writeAtomically(file: string, content: string | Buffer): void {
  patiently(file, () => replaceFile(file, content, true));
}

/** For files that are only a convenience: a full or read-only disk must not hide a verdict. */
export function tryToWrite(file: string, content: string | Buffer): boolean {
  try {
    replaceFile(file, content, false);
    return true;
  } catch {
    return false;
  }
}

function replaceFile(file: string, content: string | Buffer, fsync: boolean): void {
  mkdirSync(path.dirname(file), { recursive: true });
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- many runs write nothing
  const { sync } = require('write-file-atomic') as typeof import('write-file-atomic');
  sync(file, content, { fsync });
}

/** The folder that the user typed the command in. npm moves to the package's root first. */
export function callerFolder(): string {
  const isOurScript = /^node kata\b/.test(process.env.npm_lifecycle_script ?? '');
  return (isOurScript && process.env.INIT_CWD) || process.cwd();
}

/** Relative to `root` with forward slashes when inside it, otherwise absolute. */
export function displayPath(file: string, root: string): string {
  const relative = path.relative(root, file);
  const isOutside = relative.split(path.sep)[0] === '..' || path.isAbsolute(relative);
  return isOutside ? file : relative.split(path.sep).join('/');
}
