// From the log's bytes to its history. A long log goes on from a snapshot of its first part.
import { createHash } from 'node:crypto';
import { recall, store } from '../../support/cache';
import {
  CLOCK_DRIFT_MS,
  orderOf,
  parseLog,
  type ProgressEvent,
  withoutFutureTimes,
} from './events';
import { apply, type History } from './history';

/** About 500 events. Fewer are parsed sooner than a snapshot is written. */
const SNAPSHOT_BYTES = 64 * 1024;

export interface Folded {
  history: History;
  /** How many lines did not count. */
  newer: number;
  damaged: number;
  /** The latest time of any event. */
  lastAt: number;
}

interface LogSnapshot extends Folded {
  /** Of the bytes that it covers. */
  length: number;
  hash: string;
}

/** Events that are dated in the future are retimed by the clock, so their history cannot be kept. */
export function isInThePast({ lastAt }: Folded, now: number): boolean {
  return lastAt <= now + CLOCK_DRIFT_MS;
}

export function foldLog(
  file: string,
  bytes: Buffer,
  unsaved: ProgressEvent[],
  now: number,
): Folded {
  const isLong = bytes.length >= SNAPSHOT_BYTES;
  const slot = `progress-${hashOf(file)}`;
  // The interview's day is kept as a local time.
  const sources = [String(new Date(0).getTimezoneOffset())];
  const snapshot = isLong ? recall<LogSnapshot>(slot, sources) : undefined;

  const resumed = snapshot && resume(snapshot, bytes, unsaved, now);
  const folded = resumed ?? foldOn(undefined, bytes, unsaved, now)!;
  const isWorthKeeping = bytes.length - (resumed ? snapshot.length : 0) >= SNAPSHOT_BYTES;
  const isSettled = unsaved.length === 0 && bytes.toString('utf8', bytes.length - 1) === '\n';
  if (isWorthKeeping && isSettled && isInThePast(folded, now)) {
    store(slot, sources, { ...folded, length: bytes.length, hash: hashOf(bytes) });
  }
  return folded;
}

/** A merge or an edit may have changed any line, so the covered bytes are compared every time. */
function resume(
  snapshot: LogSnapshot,
  bytes: Buffer,
  unsaved: ProgressEvent[],
  now: number,
): Folded | undefined {
  const { length, hash } = snapshot;
  const isValid = isInThePast(snapshot, now) && hashOf(bytes.subarray(0, length)) === hash;
  return isValid ? foldOn(snapshot, bytes.subarray(length), unsaved, now) : undefined;
}

/** Gives nothing if one of the events belongs before the end of `start`. */
function foldOn(
  start: Folded | undefined,
  bytes: Buffer,
  unsaved: ProgressEvent[],
  now: number,
): Folded | undefined {
  const folded = start ?? { history: { problems: {} }, newer: 0, damaged: 0, lastAt: 0 };
  const { history }: Folded = folded;
  const { events, newer, damaged } = parseLog(bytes.toString());
  if (history.latest && events[0] && orderOf(events[0]) <= history.latest.order) return undefined;

  const all = [...events, ...unsaved];
  for (const event of withoutFutureTimes(all, now)) apply(history, event);
  return {
    history,
    newer: folded.newer + newer,
    damaged: folded.damaged + damaged,
    lastAt: all.reduce((latest, { at }) => Math.max(latest, at), folded.lastAt),
  };
}

function hashOf(content: string | Buffer): string {
  return createHash('sha1').update(content).digest('hex');
}
