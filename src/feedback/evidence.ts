import type { Program } from '../compile/compile';
import type { Run } from '../judge/grade';
import type { Runner } from '../judge/runner';
import type { Suite } from '../judge/suite';

/** What an explanation works from: a judged attempt, still loaded in its runner. */
export interface Evidence {
  suite: Suite;
  reference: Program;
  program: Program;
  runs: Run[];
  runner: Runner;
  /** Paths are shown relative to this folder. */
  root: string;
}
