import type { Script } from '../compile/evaluate';
import type { Position } from '../compile/locate';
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

/** Inputs and answers travel as JSON text, so each side parses a copy of its own. */
export interface RunRequest {
  type: 'run';
  input: string;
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

export type InputRequest = RunRequest | CountRequest | TimeRequest;
export type Request = LoadRequest | InputRequest;

export interface Envelope {
  request: Request;
  limits: Limits;
}

export type Ending =
  | { kind: 'done'; answer: string }
  | { kind: 'bad-answer'; message: string; shown?: string }
  | { kind: 'threw'; message: string; stack: Position[] }
  | { kind: 'no-entry'; name: string }
  | { kind: 'time-limit' | 'memory-limit'; message: string };

/** What the worker knows when a request ends. */
export interface Report {
  ending: Ending;
  cpuMs: number;
}

export interface Outcome extends Report {
  logs: string;
  memoryMb: number;
  /** The process is gone, and the next request needs a new one. */
  isFatal: boolean;
}
