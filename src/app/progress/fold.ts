// From the log's bytes to its history. A long log goes on from a snapshot of its first part.
import { recall, store } from '../../support/cache';
import { shortHash } from '../../support/files';
import { orderOf, type ParsedLog, parseLog, type ProgressEvent } from './events';
import { apply, type PracticeHistory } from './history';

/** About 500 events. Fewer are parsed sooner than a snapshot is written. */
const SNAPSHOT_BYTES = 64 * 1024;
/** Clocks that differ by less than this are all taken to be right. */
const CLOCK_DRIFT_MS = 1000;

export interface Folded extends Omit<ParsedLog, 'events'> {
  history: PracticeHistory;
  /** The latest time of any event. */
  lastAt: number;
}

/** `length` and `hash` are of the bytes that it covers. */
type LogSnapshot = Folded & { length: number; hash: string };

/** Events that are dated in the future are retimed by the clock, so their history cannot be kept. */
export function isInThePast({ lastAt }: Folded, now: number): boolean {
  return lastAt <= now + CLOCK_DRIFT_MS;
}

export function foldLog(file: string, bytes: Buffer, now: number): Folded {
  const slot = `progress-${shortHash(file)}`;
  // The interview's day is kept as a local time.
  const sources = [String(new Date(0).getTimezoneOffset())];
  const snapshot = bytes.length >= SNAPSHOT_BYTES ? recall<LogSnapshot>(slot, sources) : undefined;
  // A merge or an edit may have changed any line, so the covered bytes are compared every time.
  const isValid =
    snapshot &&
    isInThePast(snapshot, now) &&
    shortHash(bytes.subarray(0, snapshot.length)) === snapshot.hash;
  const resumed = isValid ? foldOn(bytes.subarray(snapshot.length), now, snapshot) : undefined;
  const folded = resumed ?? foldOn(bytes, now)!;

  const isWorthKeeping = bytes.length - (resumed ? snapshot!.length : 0) >= SNAPSHOT_BYTES;
  const isWhole = bytes.toString('utf8', bytes.length - 1) === '\n';
  if (isWorthKeeping && isWhole && isInThePast(folded, now)) {
    store(slot, sources, { ...folded, length: bytes.length, hash: shortHash(bytes) });
  }
  return folded;
}

/** Gives nothing if one of the events belongs before the end of `start`. */
function foldOn(
  bytes: Buffer,
  now: number,
  start: Folded = { history: { problems: {} }, newer: 0, damaged: 0, lastAt: 0 },
): Folded | undefined {
  const { history } = start;
  const { events, newer, damaged } = parseLog(bytes.toString());
  if (history.latest && events[0] && orderOf(events[0]) <= history.latest.order) return undefined;

  for (const event of withoutFutureTimes(events, now)) apply(history, event);
  const lastAt = events.reduce((latest, { at }) => Math.max(latest, at), start.lastAt);
  return { history, newer: start.newer + newer, damaged: start.damaged + damaged, lastAt };
}

/** What is dated after `now` was written with a fast clock, and took place before the next event. */
function withoutFutureTimes(events: ProgressEvent[], now: number): ProgressEvent[] {
  let next = now;
  const corrected = events.toReversed().map((event) => {
    if (event.at > now + CLOCK_DRIFT_MS)
      return { ...event, at: next, order: orderOf(event), isRetimed: true };
    next = event.at;
    return event;
  });
  return corrected.reverse();
}
