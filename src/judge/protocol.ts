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
}

/** Inputs and answers travel as JSON text, so each side parses a copy of its own. */
export interface RunRequest {
  type: 'run';
  input: string;
}

export type Request = LoadRequest | RunRequest;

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
