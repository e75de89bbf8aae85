// The stored format, which docs/practice.md describes. Fields and types are added, never changed.
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { Verdict } from '../../engine/judge/result';
import type { Difficulty } from '../../engine/library/problem';
import { parseDay } from '../time';
import { GRADES } from './round';

const FORMAT_VERSION = 1;

const text = v.string();
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const date = textThat((it) => !Number.isNaN(Date.parse(it)));
/** Its number. */
const problem = count;
/** It counts the interviews, since a clock that is set back puts their times out of order. */
const mock = v.optional(count);

/** With no rule, any word will do, since a later release may add words to a type. */
function textThat<T extends string>(holds?: (text: string) => boolean): v.GenericSchema<T> {
  return v.custom<T>((it) => typeof it === 'string' && (!holds || holds(it)));
}

/** The fields of each type of event. */
const FIELDS = {
  start: {
    problem,
    difficulty: textThat<Difficulty>(),
    /** The hash of each earlier solution that stays on the disk during a review. */
    kept: v.optional(v.record(text, text)),
  },
  resume: { problem },
  park: { problem },
  run: {
    problem,
    file: text,
    hash: text,
    verdict: textThat<Verdict>(),
    /** The kinds of its notes that an interviewer would not accept. Older runs lack the field. */
    shortfalls: v.optional(v.array(text)),
    /** The problem was a draft, so a pass does not solve a finished problem of that number. */
    draft: v.optional(v.boolean()),
    mock,
    /** Of the reference that an accepted attempt is nearest to, where that is clear. */
    patterns: v.optional(v.array(text)),
  },
  /** With `solution`, it is one of the hints for that reference's approach. */
  hint: { problem, hint: count, solution: v.optional(count) },
  reveal: { problem },
  explain: { problem },
  restore: { problem, archived: date },
  /** `name` is a trap's name, a cause of slowness, or a named mistake's flaw. */
  slip: { problem, kind: textThat<'trap' | 'slow' | 'mistake'>(), name: text },
  card: {
    kind: v.picklist(['recall', 'pattern', 'break-it']),
    problem,
    grade: v.picklist(GRADES),
    /** What a pattern card trains. It shows another problem each time. */
    pattern: v.optional(text),
  },
  lesson: { name: text },
  study: { list: text },
  /** `by` is the interview's day, as `2027-02-15`. */
  plan: { by: v.optional(textThat((it) => parseDay(it) !== undefined)), minutes: count },
  'mock-start': { problems: v.array(problem), minutes: v.number(), mock },
  /** The text is empty where the question was skipped. */
  'mock-answer': { mock, problem, question: text, text },
  'mock-end': { mock },
};

type Fields = typeof FIELDS;
type FieldsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Something that the learner did. */
export type Action = {
  [Type in keyof Fields]: { type: Type } & FieldsOf<Fields[Type]>;
}[keyof Fields];
export type CardKind = FieldsOf<Fields['card']>['kind'];
/** A kind of fault. */
export type Slip = Omit<FieldsOf<Fields['slip']>, 'problem'>;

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

function parseLine(line: string): ProgressEvent | 'newer' | 'damaged' {
  let fields: Record<string, unknown>;
  try {
    fields = (JSON.parse(line) ?? {}) as Record<string, unknown>;
  } catch {
    return 'damaged';
  }
  const { v: version, at, type } = fields;
  if (typeof version === 'number' && version > FORMAT_VERSION) return 'newer';
  if (version !== FORMAT_VERSION || !v.is(date, at) || typeof type !== 'string') return 'damaged';
  if (!Object.hasOwn(FIELDS, type)) return 'newer';
  if (!v.is(v.object(FIELDS[type as keyof Fields]), fields)) return 'damaged';
  return { ...fields, at: Date.parse(at) } as ProgressEvent;
}

/** One write in append mode, which the system keeps whole, so writers need no lock. */
export function appendLines(file: string, lines: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const descriptor = fs.openSync(file, 'a+');
  try {
    const last = Buffer.from('\n');
    fs.readSync(descriptor, last, 0, 1, Math.max(0, fs.fstatSync(descriptor).size - 1));
    // A torn line must not spoil the next one.
    fs.appendFileSync(descriptor, last.toString() === '\n' ? lines : `\n${lines}`);
  } finally {
    fs.closeSync(descriptor);
  }
}
