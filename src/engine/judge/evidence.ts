import type { Program } from '../compile/compile';
import type { Run } from './result';
import type { Runner } from './runner';
import type { Suite } from './suite';

/** What an explanation works from: a judged attempt, still loaded in its runner. */
export interface Evidence {
  suite: Suite;
  reference: Program;
  program: Program;
  runs: Run[];
  runner: Runner;
}
