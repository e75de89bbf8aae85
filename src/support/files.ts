import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UserError } from './errors';

export function isFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Tells one content, or one path, from another. Logs and archives store it, so it never changes. */
export function shortHash(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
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
  try {
    patiently(file, () => replaceFile(file, content, true));
  } catch (error) {
    if (!codeOf(error)) throw error;
    throw new UserError(
      `Cannot write ${file} (${codeOf(error)}), so it is as it was. Check its permissions and the free space.`,
    );
  }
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

/** By hand, because the usual packages take a short write for a whole one. */
function replaceFile(file: string, content: string | Buffer, flush: boolean): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync.native(file) : file;
  const partial = path.join(path.dirname(target), `.${randomUUID()}.partial`);
  try {
    fs.writeFileSync(partial, content, { flush });
    if (old) fs.chmodSync(partial, old.mode);
    fs.renameSync(partial, target);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

/** A lock is held for moments, so one this old was left by a process that was killed. */
const STALE_LOCK_MS = 10_000;

/** For reading a file and writing it back, which another process may be doing too. */
export async function withLock<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  const lock = path.join(path.dirname(file), `.${path.basename(file)}.lock`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  while (!patiently(lock, () => tookLock(lock))) {
    const madeAt = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - madeAt) > STALE_LOCK_MS)
      fs.rmSync(lock, { recursive: true, force: true });
    await sleep(10);
  }
  try {
    return await work();
  } finally {
    fs.rmSync(lock, { recursive: true, force: true });
  }
}

function tookLock(lock: string): boolean {
  try {
    fs.mkdirSync(lock);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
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
