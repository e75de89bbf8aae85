export type Verdict =
  | 'accepted'
  | 'wrong-answer'
  | 'runtime-error'
  | 'time-limit'
  | 'memory-limit'
  | 'compile-error'
  | 'not-started';

export type CaseKind = 'example' | 'edge' | 'saved' | 'random' | 'large';

export interface CaseResult {
  name: string;
  kind: CaseKind;
  /** `not-run` follows a failure that makes the case pointless or too costly. */
  verdict: Verdict | 'not-run';
}

/** Values are in LeetCode's notation. A file that never ran a case has only a message. */
export interface Failure {
  /** The name of the case. */
  case?: string;
  input?: string;
  expected?: string;
  actual?: string;
  message: string;
  /** `file:line:column` in the learner's own code. */
  location?: string;
  frame?: string;
  logs?: string;
  /** The size of the input that first failed, where this one was shrunk from it. */
  shrunkFrom?: number;
  /** The command that runs this input alone. */
  replay?: string;
}

export interface Note {
  kind: string;
  text: string;
}

/** Plain data, and the contract of `kata judge --json`: fields are added, never changed. */
export interface Result {
  problem: string;
  file: string;
  verdict: Verdict;
  passed: number;
  total: number;
  seed: number;
  cases: CaseResult[];
  failure?: Failure;
  notes: Note[];
}
