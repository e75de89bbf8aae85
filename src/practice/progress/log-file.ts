import fs from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../library/workspace';
import { codeOf } from '../../support/errors';
import { formatEvent, type ProgressEvent } from './events';

export const NEWLINE = 0x0a;

export function logPath(workspace: Workspace): string {
  return path.join(workspace.solutions, 'progress.jsonl');
}

export function readLog(file: string): Buffer {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return Buffer.alloc(0);
    throw error;
  }
}

/** One write in append mode, which the system keeps whole, so writers need no lock. */
export function appendEvents(file: string, events: ProgressEvent[]): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const descriptor = fs.openSync(file, 'a+');
  try {
    const lines = events.map(formatEvent).join('');
    fs.appendFileSync(descriptor, endsMidLine(descriptor) ? `\n${lines}` : lines);
  } finally {
    fs.closeSync(descriptor);
  }
}

function endsMidLine(descriptor: number): boolean {
  const { size } = fs.fstatSync(descriptor);
  if (size === 0) return false;
  const last = Buffer.alloc(1);
  fs.readSync(descriptor, last, 0, 1, size - 1);
  return last[0] !== NEWLINE;
}
