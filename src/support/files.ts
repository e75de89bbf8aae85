import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';

export function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Readers see the old content or the new, never half of it. A link is written through. */
export function writeAtomically(file: string, content: string | Buffer, fsync = true): void {
  mkdirSync(path.dirname(file), { recursive: true });
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- many runs write nothing
  (require('write-file-atomic') as typeof import('write-file-atomic')).sync(file, content, {
    fsync,
  });
}

/** For files that are only a convenience: a full or read-only disk must not hide a verdict. */
export function tryToWrite(file: string, content: string | Buffer): boolean {
  try {
    writeAtomically(file, content, false);
    return true;
  } catch {
    return false;
  }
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
