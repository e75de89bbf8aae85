// What passes between the judge and its child process.
import type { Position } from '../compile/compile';
import { type Script, SCRIPT_NAME } from '../compile/script';
import type { BadAnswer } from '../spec/scene';
import { clip, seconds } from '../../support/words';
import type { Limits } from './limits';

/** Evaluates a file afresh, with none of the state of an earlier one. */
export interface LoadRequest {
  type: 'load';
  spec: Script;
  program: Script;
  /** For `mistakes.ts`: which of its entries to run. */
  mistake?: number;
  /** Count how often each block runs, which slows the file down. */
  counted?: boolean;
}

/**
 * Has an outcome for each input, but may stop early. Inputs and answers travel as JSON text, so
 * each side parses a copy of its own.
 */
export interface RunRequest {
  type: 'run';
  inputs: string[];
}

/** Answers with `Steps`. The file must have been loaded as `counted`. */
export interface CountRequest {
  type: 'count';
  input: string;
}

/** The block that ran most often: how often, and where it is in the compiled code. */
export interface Steps {
  count: number;
  position: Position;
}

/** Repeats the call for about `budgetMs`, and answers with the fastest time in milliseconds. */
export interface TimeRequest {
  type: 'time';
  input: string;
  budgetMs: number;
}

/** Answers with a `Block` for each part of the file, as counted since it was loaded. */
export interface BlocksRequest {
  type: 'blocks';
}

/** Offsets in the compiled code. A block lies wholly inside or wholly outside any other. */
export interface Block {
  startOffset: number;
  endOffset: number;
  count: number;
}

/** Calls the default export of `<name>.probe.ts` with the host and the payload, for its answer. */
export interface ProbeRequest {
  type: 'probe';
  name: string;
  payload: unknown;
}

export type Request =
  LoadRequest | RunRequest | CountRequest | BlocksRequest | TimeRequest | ProbeRequest;

export interface Envelope {
  request: Request;
  limits: Limits;
}

/** `progress` says how far a case of several calls had come. */
export type Ending =
  /** `isLoose` says that 1 and 0 were taken for true and false. */
  | { kind: 'done'; answer: string; isLoose?: boolean }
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

/** What the child sends: a request's outcomes, a sign of life, or a failure that is ours. */
export type Reply = Outcome[] | 'alive' | { fault: string };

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
