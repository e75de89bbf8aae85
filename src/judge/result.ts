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

/** One size of input. `steps` is how often the hottest block ran. */
export interface Sample {
  n: number;
  steps?: number;
  ms?: number;
}

/** How an attempt's cost rises with the input's size. */
export interface Scaling {
  kind: 'scaling';
  /** What `n` counts. */
  n: string;
  target: string;
  /** The class that the samples support, in words. */
  measured: string;
  /** Which of the two measures that class rests on. */
  basis: 'steps' | 'ms';
  isSlower: boolean;
  attempt: Sample[];
  reference: Sample[];
  /** The attempt's time over the reference's, at the largest size that both ran. */
  ratio?: { n: number; times: number };
  hottest?: { n: number; file: string; line: number; count: number };
}

/** For exponential problems: the largest `n` that each file finishes within a second. */
export interface Reach {
  kind: 'reach';
  n: string;
  /** The attempt comes first. `n` is absent where not even the first size finished. */
  files: { file: string; n?: number }[];
  /** The largest size that was tried. A file that reaches it might go further. */
  limit: number;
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
  /** With `--growth`. */
  growth?: Scaling | Reach;
}
