// What passes between the judge and its child process.
import type { Position } from '../compile/compile';
import { type Script, SCRIPT_NAME } from '../compile/script';
import type { BadAnswer, Looseness } from '../spec/scene';
import { clip, seconds } from '../../support/words';
import type { Limits } from './limits';

/** Evaluates a file afresh, with none of the state of an earlier one. */
export interface LoadRequest {
  type: 'load';
  spec: Script;
  program: Script;
  /** For `mistakes.ts`: which of its entries to run. */
  mistake?: number;
  /** The JSON files that it imports. They are part of its source, so a copy may import them too. */
  tables?: string[];
  /** Anything but a file as it was written runs in the sealed realm. */
  isSealed?: boolean;
}

/**
 * Has an outcome for each input, but may stop early. Inputs and answers travel as JSON text, so
 * each side parses a copy of its own.
 */
export interface RunRequest {
  type: 'run';
  inputs: string[];
}

/**
 * All other work that the child does, by name. `Runner.ask` takes a job's payload and gives its
 * answer, which must be JSON. The first parameter is the child's `Host`.
 *
 * The two below are the host's own. A higher layer adds a probe, which runs in the sealed realm:
 * it is the default export of `<name>.probe.ts`, and that file adds it to this interface.
 */
export interface Jobs {
  /** Many small inputs at once. Both are lines of JSON text, and no answer is an empty line. */
  answers(host: object, inputs: string): string;
  /** Whether a file that is loaded next would run as it does in a new process. */
  isAsNew(host: object, nothing: undefined): boolean;
}

export type PayloadOf<Name extends keyof Jobs> = Parameters<Jobs[Name]>[1];
export type AnswerOf<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;

export interface JobRequest {
  type: 'job';
  name: keyof Jobs;
  payload?: unknown;
}

export type Request = LoadRequest | RunRequest | JobRequest;

/** One piece of a request, which has one outcome. A probe begins with `loaded` as its host's file. */
export type Work =
  LoadRequest | { type: 'case'; input: string } | (JobRequest & { loaded?: LoadRequest });

export interface Envelope {
  request: Request;
  limits: Limits;
}

/** `progress` says how far a case of several calls had come. */
export type Ending =
  /** `loose` lists the wrong types that this file's answers have been forgiven so far. */
  | { kind: 'done'; answer: string; loose?: Looseness[] }
  | ({ kind: 'bad-answer'; progress?: string } & Pick<
      BadAnswer,
      'message' | 'shown' | 'drawable' | 'nonValue'
    >)
  /** `name` is absent where what was thrown is not an error. */
  | { kind: 'threw'; name?: string; message: string; stack: Position[]; progress?: string }
  | { kind: 'no-entry'; name: string }
  | { kind: 'time-limit'; limit: 'caseMs' | 'runMs' | 'stallMs'; ms: number }
  /** It passed the limit of `mb`, or the engine refused an allocation with this `error`. */
  | { kind: 'memory-limit'; mb?: number; error?: string; progress?: string };

export type BadEnding = Exclude<Ending, { kind: 'done' }>;

/** How one piece of work in the child went. */
export interface Outcome {
  ending: Ending;
  cpuMs: number;
  logs: string;
  memoryMb: number;
  /** The process is gone, and the next request needs a new one. */
  isFatal: boolean;
}

/** Sent while a request is under way, so that it survives even if V8 aborts the process. */
export interface Progress {
  /** What a probe has given to `host.emit` since the last message. */
  emitted: string[];
  /** All of the current case's, where they have changed. */
  logs?: string;
}

/** What the child sends: a request's outcomes, a sign of life, or a failure that is ours. */
export type Reply = Outcome[] | Progress | 'alive' | { fault: string };

export const HEARTBEAT_MS = 1000;

export function memoryEnding({ memoryMb }: Limits): BadEnding {
  return { kind: 'memory-limit', mb: memoryMb };
}

export function timeEnding(limits: Limits, limit: 'caseMs' | 'runMs' | 'stallMs'): BadEnding {
  return { kind: 'time-limit', limit, ms: limits[limit] };
}

/** For a report, and for the error that a failing reference raises. */
export function describeEnding(ending: BadEnding): string {
  const place = 'progress' in ending && ending.progress ? ` (${ending.progress})` : '';
  switch (ending.kind) {
    case 'bad-answer':
      return ending.message + place;
    case 'threw':
      return clip(ending.name ? `${ending.name}: ${ending.message}` : ending.message, 500) + place;
    case 'no-entry':
      return `It does not define ${ending.name}.`;
    case 'memory-limit':
      return (ending.error ?? `It used more than ${ending.mb} MB of memory.`) + place;
    case 'time-limit':
      return {
        caseMs: `It used more than ${seconds(ending.ms)} of CPU time.`,
        runMs: `The cases together used more than ${seconds(ending.ms)} of CPU time.`,
        stallMs: `It waited for ${seconds(ending.ms)} without doing any work.`,
      }[ending.limit];
  }
}

export const STACK_OVERFLOW = 'Maximum call stack size exceeded';

/** The attempt's own frames in a stack trace. */
export function positionsIn(stack: string): Position[] {
  return [...stack.matchAll(new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g'))].map(
    ([, line, column]) => ({ line: +line, column: +column }),
  );
}
