import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { bundleFolder } from 'interview-kata/bundle';
import { tryToWrite } from '../../support/files';
import { parseLog } from './events';
import { apply, type History } from './history';
import { NEWLINE } from './log-file';

/** About 500 events. Fewer are as quick to replay as to look up. */
const SNAPSHOT_BYTES = 64 * 1024;

export interface Replay {
  history: History;
  /** How many lines were left out, and why. */
  newer: number;
  damaged: number;
}

/** The replay of the log's first `length` bytes. It is only a cache, and safe to delete. */
interface Snapshot extends Replay {
  length: number;
  digest: string;
}

/** Derives the history from the log's content. Of a long log, it parses only what is new. */
export function replayLog(file: string, log: Buffer): Replay {
  let base = (log.length >= SNAPSHOT_BYTES && readSnapshot(file, log)) || emptySnapshot();
  let rest = parseLog(log.toString('utf8', base.length));
  // A merge has added events that belong among those of the snapshot.
  if (base.history.latest && rest.events[0]?.at <= base.history.latest.at) {
    base = emptySnapshot();
    rest = parseLog(log.toString('utf8'));
  }

  const { history } = base;
  for (const event of rest.events) apply(history, event);
  const replay = { history, newer: base.newer + rest.newer, damaged: base.damaged + rest.damaged };

  // A last line with no end may still be growing.
  if (log.length - base.length >= SNAPSHOT_BYTES && log.at(-1) === NEWLINE) {
    const snapshot: Snapshot = { ...replay, length: log.length, digest: digestOf(log) };
    tryToWrite(snapshotPath(file), JSON.stringify(snapshot));
  }
  return replay;
}

function emptySnapshot(): Snapshot {
  return { history: { problems: {} }, newer: 0, damaged: 0, length: 0, digest: '' };
}

function readSnapshot(file: string, log: Buffer): Snapshot | undefined {
  try {
    const snapshot = JSON.parse(readFileSync(snapshotPath(file), 'utf8')) as Snapshot;
    return digestOf(log.subarray(0, snapshot.length)) === snapshot.digest ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/** Beside the bundle, so that a release with other rules never reads it. */
function snapshotPath(file: string): string {
  return path.join(bundleFolder(), 'data', `progress-${digestOf(file)}.json`);
}

function digestOf(content: string | Buffer): string {
  return createHash('sha1').update(content).digest('hex');
}
