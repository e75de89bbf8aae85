// The stored format, which docs/practice.md describes. Fields and types are added, never changed.
import fs from 'node:fs';
import path from 'node:path';
import type { Verdict } from '../../engine/judge/result';
import type { Difficulty } from '../../engine/library/problem';
import { parseDay } from '../time';
import { type Grade, GRADES } from './round';

const FORMAT_VERSION = 1;
/** Clocks that differ by less than this are all taken to be right. */
export const CLOCK_DRIFT_MS = 1000;

export const CARD_KINDS = ['recall', 'pattern', 'break-it'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** A kind of fault. `name` is a trap's name, a cause of slowness, or a named mistake's flaw. */
export interface Slip {
  kind: 'trap' | 'slow' | 'mistake';
  name: string;
}

/** Something that the learner did. A `problem` is its number. */
export type Action =
  /** `kept` has the hash of each earlier solution that stays on the disk during a review. */
  | { type: 'start'; problem: number; difficulty: Difficulty; kept?: Record<string, string> }
  | { type: 'resume'; problem: number }
  | { type: 'park'; problem: number }
  | {
      type: 'run';
      problem: number;
      file: string;
      hash: string;
      verdict: Verdict;
      /** The kinds of its notes that an interviewer would not accept. Older runs lack the field. */
      shortfalls?: readonly string[];
      /** The problem was a draft, so a pass does not solve a finished problem of that number. */
      draft?: boolean;
      /** The interview that this was submitted in. */
      mock?: number;
      /** Of the reference that an accepted attempt is nearest to, where that is clear. */
      patterns?: string[];
    }
  /** With `solution`, it is one of the hints for that reference's approach. */
  | { type: 'hint'; problem: number; hint: number; solution?: number }
  | { type: 'reveal'; problem: number }
  | { type: 'explain'; problem: number }
  | { type: 'restore'; problem: number; archived: string }
  | ({ type: 'slip'; problem: number } & Slip)
  /** A pattern card trains its `pattern`, and shows another problem each time. */
  | { type: 'card'; kind: CardKind; problem: number; grade: Grade; pattern?: string }
  | { type: 'lesson'; name: string }
  | { type: 'study'; list: string }
  /** `by` is the interview's day, as `2027-02-15`. */
  | { type: 'plan'; by?: string; minutes: number }
  /** `mock` counts the interviews, since a clock that is set back puts their times out of order. */
  | { type: 'mock-start'; problems: number[]; minutes: number; mock?: number }
  /** The text is empty where the question was skipped. */
  | { type: 'mock-answer'; mock?: number; problem: number; question: string; text: string }
  | { type: 'mock-end'; mock?: number };

/**
 * `at` is in milliseconds here, and an ISO date on disk. `order` takes its place in sorting where
 * the log held later times than the clock did, because one of them was wrong. `isRetimed` is
 * never stored: it says that `at` is a guess.
 */
export type ProgressEvent = Action & { at: number; order?: number; isRetimed?: boolean };

export function orderOf({ at, order }: ProgressEvent): number {
  return typeof order === 'number' ? order : at;
}

export interface ParsedLog {
  /** Oldest first, and each only once. */
  events: ProgressEvent[];
  /** Lines that a later release wrote. */
  newer: number;
  damaged: number;
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isDate: Check = (value) => typeof value === 'string' && !Number.isNaN(Date.parse(value));
const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const isListOrAbsent: Check = (value) => value === undefined || Array.isArray(value);

const FIELDS: Record<Action['type'], Record<string, Check>> = {
  start: { problem: isCount, difficulty: isText },
  resume: { problem: isCount },
  park: { problem: isCount },
  run: {
    problem: isCount,
    file: isText,
    hash: isText,
    verdict: isText,
    shortfalls: isListOrAbsent,
    patterns: isListOrAbsent,
  },
  hint: { problem: isCount, hint: isCount },
  reveal: { problem: isCount },
  explain: { problem: isCount },
  restore: { problem: isCount, archived: isDate },
  slip: { problem: isCount, kind: isText, name: isText },
  card: {
    kind: (value) => CARD_KINDS.includes(value as CardKind),
    problem: isCount,
    grade: (value) => GRADES.includes(value as Grade),
  },
  lesson: { name: isText },
  study: { list: isText },
  plan: {
    by: (value) => value === undefined || parseDay(String(value)) !== undefined,
    minutes: isCount,
  },
  'mock-start': {
    problems: (value) => Array.isArray(value) && value.every(isCount),
    minutes: Number.isFinite,
  },
  'mock-answer': { problem: isCount, question: isText, text: isText },
  'mock-end': {},
};

export function formatEvent({ at, ...action }: ProgressEvent): string {
  return `${JSON.stringify({ v: FORMAT_VERSION, at: new Date(at).toISOString(), ...action })}\n`;
}

/** A merge may repeat lines and put them in any order. A bad line costs only itself. */
export function parseLog(text: string): ParsedLog {
  const parsed: ParsedLog = { events: [], newer: 0, damaged: 0 };
  const lines = new Set(text.split('\n').map((line) => line.trim()));
  lines.delete('');
  for (const line of lines) {
    const event = parseLine(line);
    if (typeof event === 'object') {
      parsed.events.push(event);
      continue;
    }
    // A whole event may have been appended to a torn one. The loop will come to the parts.
    const parts = event === 'damaged' ? line.split(/(?=\{"v":)/) : [];
    if (parts.length > 1) parts.forEach((part) => lines.add(part));
    else parsed[event]++;
  }
  parsed.events.sort((a, b) => orderOf(a) - orderOf(b));
  return parsed;
}

/** What is dated after `now` was written with a fast clock, and took place before the next event. */
export function withoutFutureTimes(events: ProgressEvent[], now: number): ProgressEvent[] {
  let next = now;
  const corrected = events.toReversed().map((event) => {
    if (event.at > now + CLOCK_DRIFT_MS)
      return { ...event, at: next, order: orderOf(event), isRetimed: true };
    next = event.at;
    return event;
  });
  return corrected.reverse();
}

function parseLine(line: string): ProgressEvent | 'newer' | 'damaged' {
  let fields: Record<string, unknown>;
  try {
    fields = (JSON.parse(line) ?? {}) as Record<string, unknown>;
  } catch {
    return 'damaged';
  }
  const { v: version, at, type } = fields;
  if (typeof version === 'number' && version > FORMAT_VERSION) return 'newer';
  if (version !== FORMAT_VERSION || !isDate(at) || typeof type !== 'string') return 'damaged';
  if (!Object.hasOwn(FIELDS, type)) return 'newer';

  const checks = Object.entries(FIELDS[type as Action['type']]);
  if (!checks.every(([name, check]) => check(fields[name]))) return 'damaged';
  return { ...fields, at: Date.parse(at as string) } as ProgressEvent;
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
  return last.toString() !== '\n';
}
