// What judging a file comes to, as plain data. Only `report/` puts it into words.
import type { Location } from '../compile/compile';
import type { Drawable } from '../spec/scene';
import type { Shape } from '../spec/shape';
import type { GrowthClass } from '../spec/spec';
import type { BadEnding, Outcome } from './protocol';
import type { Trap } from './trap';

export type Verdict =
  | 'accepted'
  | 'wrong-answer'
  | 'runtime-error'
  | 'time-limit'
  | 'memory-limit'
  | 'compile-error'
  /** The answer differs where several may be right, and there is no checker yet. */
  | 'unchecked'
  | 'not-started';

export type CaseKind = 'example' | 'edge' | 'saved' | 'random' | 'large';

/** The input and the expected answer are JSON text. */
export interface Case {
  name: string;
  kind: CaseKind;
  input: string;
  expected: string;
}

/** Why a file or a case did not pass. */
export type Reason =
  | BadEnding
  /** `complaint` is the checker's, where it says more than the two answers do. */
  | { kind: 'differs'; complaint?: string }
  | { kind: 'unchecked' }
  | { kind: 'syntax'; message: string }
  | { kind: 'not-implemented' }
  | { kind: 'no-attempt' };

/** One case, run and marked. */
export interface Run {
  testCase: Case;
  outcome: Outcome;
  verdict: Verdict;
  /** Absent when it is accepted. */
  reason?: Reason;
}

/** One input and what came of it. Values are as LeetCode's notation writes them. */
export interface Trial {
  input?: unknown;
  expected?: unknown;
  /** Absent where nothing of the answer's type came back. */
  actual?: Drawable;
  /** Absent where nothing is wrong. */
  reason?: Reason;
  /** The indexes that lead to the first wrong place, where only one answer is right. */
  difference?: number[];
  /** In the learner's own code. */
  location?: Location;
  logs?: string;
}

/** A trial that went wrong. A file that never ran a case has no input. */
export interface Failure extends Trial {
  reason: Reason;
  /** The name of the case. */
  case?: string;
  /** The size of the input that first failed, where this one was shrunk from it. */
  shrunkFrom?: number;
  /** The arguments of `kata` that run this input alone. */
  replay?: string[];
}

/** What a shape says of how to draw its values. */
export type Look = Pick<Shape, 'picture' | 'cycleAt' | 'vertices'>;

/** A trial with all that it takes to show it, so that no front end needs the spec or the disk. */
export type Shown<T extends Trial = Trial> = T & {
  /** In LeetCode's notation. */
  texts: { input?: string; expected?: string; actual?: string };
  looks: { params?: Record<string, Look>; returns?: Look };
  /** The text of the file that `location` is in. */
  source?: string;
  /** What the file holds, where it failed before it was given an input. */
  unloaded?: { isEmpty: boolean; declared: string[] };
};

/** How much of one limit a run used. */
export interface Usage {
  limit: 'caseMs' | 'runMs' | 'memoryMb';
  used: number;
  allowed: number;
  /** The name of the case that took longest. */
  slowest: string;
}

/** A remark beside the verdict. `report/notes.ts` has the words for each kind. */
export type Note =
  // About the attempt.
  | Repair
  | Trap
  | Slow
  | { kind: 'mistake'; flaw: string; isExact: boolean }
  | { kind: 'growth'; scaling: Scaling }
  | {
      kind: 'faster-exists';
      n: string;
      isGrid?: boolean;
      target: GrowthClass;
      expected: GrowthClass;
    }
  | { kind: 'rule'; rule: string; used: string; location: Location }
  | { kind: 'space'; space: Space; allowed: GrowthClass; isFollowUp: boolean }
  | { kind: 'leaked-state' }
  | { kind: 'old-api' }
  | { kind: 'loose-boolean' }
  | { kind: 'loose-number' }
  | { kind: 'near-limit'; usage: Usage }
  | { kind: 'coverage'; unreached: Location[] }
  | { kind: 'types'; isTypeScript: boolean }
  | { kind: 'type-error'; location: Location; code: number; message: string }
  // About the run.
  | { kind: 'draft'; why: 'unread' | 'no-reference' }
  | { kind: 'unfinished-spec'; todo: string }
  | Disagreement
  | MissingCheck
  | { kind: 'no-growth'; hasInputs: boolean }
  | { kind: 'no-repair' }
  | { kind: 'too-large'; excess: string }
  | { kind: 'no-explanation'; error: string }
  | { kind: 'edited-stub' }
  | { kind: 'saved-case'; file: string; line: number; broken?: string; error?: string }
  | { kind: 'not-recorded'; fault: string }
  | { kind: 'other-attempt'; file: string; verdict: Verdict }
  | { kind: 'hidden-problem'; folder: string; hides: string }
  | { kind: 'unshipped'; files: string[] }
  | { kind: 'stray-file'; file: string };

/** The attempt fails a generated input, which may break one of the `unread` lines. */
export interface Disagreement {
  kind: 'disagreement';
  failure: Shown<Failure>;
  reference: string;
  unread: string[];
}

/** Goes with the verdict `unchecked`. A class has no `params`. */
export interface MissingCheck {
  kind: 'missing-check';
  file: string;
  todo: string;
  params?: string[];
}

/** Whether the note is about a rule of the statement that the attempt does not keep. */
export function breaksRule(note: Note): boolean {
  return note.kind === 'rule' || (note.kind === 'space' && !note.isFollowUp);
}

/** Whether an interviewer would turn the attempt down for this, although it passes. */
export function isShortfall(note: Note): boolean {
  return (note.kind === 'growth' && !note.scaling.isExcused) || breaksRule(note);
}

/** A line of the learner's, as it was judged. */
export interface SourceLine {
  file: string;
  line: number;
  code: string;
}

/** Edits that mend the attempt. Its own line is the one that is most likely at fault. */
export interface Repair extends SourceLine {
  kind: 'suspect';
  /** Every line that the edits touch, that one first. */
  places: SourceLine[];
  /** For each edit, the name of the rule that made it. */
  rules: string[];
  /** It only adds statements. */
  isMissing: boolean;
  /** The edits may pass by luck. Their lines are still worth a look, but they are never shown. */
  isDoubtful: boolean;
  /**
   * Which cases the edited code passes. With `small`, it is right but too slow. With the last two,
   * more faults remain: it mends the input that is `shown`, or only `some` others.
   */
  passes: 'all' | 'small' | 'shown' | 'some';
  /** The whole text of each file that it changes. */
  files: { file: string; before: string; after: string }[];
  /** The learner has asked to see the edits. */
  isRevealed?: boolean;
}

export function isPartial({ passes }: Repair): boolean {
  return passes === 'shown' || passes === 'some';
}

/** Where an attempt wastes its steps, as it shows on one small input. `code` is that line. */
export interface Slow {
  kind: 'slow';
  file: string;
  line: number;
  code: string;
  waste: Waste;
  /** In LeetCode's notation. It may be past a bound, where no valid input shows the waste. */
  input: string;
  size: number;
  /** The cost rises with the numbers in the input, and not with their count. */
  isByValue?: boolean;
  /** With `--reveal`: an edit that the judge has accepted. */
  change?: { before: string; after: string };
  isRevealed?: boolean;
}

/** The same call, or the same item of a queue, as the learner would write it. */
interface Repeat {
  call: string;
  times: number;
}

export type Waste =
  /** `parameter` differed between the calls, and changed nothing about their work. */
  | (Repeat & { kind: 'no-memo'; parameter?: string })
  | (Repeat & { kind: 'key-always-new'; parameter: string })
  | (Repeat & { kind: 'memo-ignored'; held: string })
  | (Repeat & { kind: 'new-memo'; table: string })
  | (Repeat & { kind: 'not-stored' | 'not-found' })
  | (Repeat & { kind: 'unmarked' | 'mark-ignored' | 'late-mark' | 'queued-again' | 'restart' })
  | { kind: 'choices'; name: string; times: number }
  | { kind: 'many-keys'; name: string; times: number; parameter?: string }
  | { kind: 'built-in'; name: string; times: number; steps: number }
  | { kind: 'logging'; times: number; steps: number }
  | { kind: 'loops'; steps: number; outerLine?: number };

/** The steps on one input. `size` is how many elements its largest part has. */
export interface Sample {
  n: number;
  size: number;
  steps: number;
}

export interface LineCost {
  file: string;
  line: number;
  steps: number;
}

/** How an attempt's cost rises with the input's size. */
export interface Scaling {
  kind: 'scaling';
  /** What `n` counts. */
  n: string;
  /** It counts the cells of a grid, so classes are given by the grid's sides. */
  isGrid?: boolean;
  target: GrowthClass;
  /** What an interview expects, where that is slower than `target`. */
  expected?: GrowthClass;
  /** Absent where the counts show no class, or another input contradicts it. */
  measured?: GrowthClass;
  /** `target` and `measured` are about one call of a method, and not about all the calls. */
  isPerCall?: boolean;
  /** What the input was like, such as `reversed`, where that cost more than the usual one. */
  form?: string;
  /** Than `expected`, or than `target` where there is none. */
  isSlower: boolean;
  /** Only a queue that uses `shift` makes it slower, which an interviewer lets pass. */
  isExcused?: boolean;
  attempt: Sample[];
  reference: Sample[];
  /** At the attempt's largest size. `source` is the text of the attempt's own file. */
  lines: LineCost[];
  source?: string;
}

/** The most that a run held at once, beyond its input and its answer. */
export interface SpaceSample {
  n: number;
  /** Elements, entries, fields and characters. */
  cells: number;
  /** Calls on the stack. */
  depth: number;
  /** Most of the cells are the copy that the built-in sort works on. */
  isSorting: boolean;
}

/** How an attempt's extra space rises with the input's size. */
export interface Space {
  /** What `n` counts. */
  n: string;
  isGrid?: boolean;
  /** The class of cells and depth together. Absent where too few sizes finished. */
  measured?: GrowthClass;
  samples: SpaceSample[];
}

/** For exponential problems: the largest `n` that each file finishes within `steps`. */
export interface Reach {
  kind: 'reach';
  n: string;
  /** The attempt comes first. `n` is absent where not even the first size finished. */
  files: { file: string; n?: number }[];
  /** The largest size that was tried. A file that reaches it might go further. */
  limit: number;
  steps: number;
}

/** What the explanations add to a verdict. */
export interface Explanations {
  notes: Note[];
  /** With `--growth`. */
  growth?: Scaling | Reach;
  /** With `--growth`. */
  space?: Space;
}

export interface ProblemName {
  number: number;
  slug: string;
  /** `52. N-Queens II` */
  heading: string;
}

export interface CaseResult {
  name: string;
  kind: CaseKind;
  verdict: Verdict | 'not-run';
}

/** What front ends are given. It survives `structuredClone`. */
export interface Result extends Explanations {
  problem: ProblemName;
  file: string;
  verdict: Verdict;
  seed: number;
  cases: CaseResult[];
  failure?: Shown<Failure>;
  /** How many inputs it passed in the second round, beyond the suite's cases. */
  furtherInputs?: number;
}
