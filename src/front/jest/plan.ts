import type { Result } from '../../engine/judge/result';
import type { Problem } from '../../engine/library/problem';

/** How `npm test` tells Jest's config and runner what to do. Plain Jest has none. */
export interface TestPlan {
  problems: Problem[];
  /** The learner's own test files. */
  tests: string[];
  /** These are all the tests that the learner has. */
  isWhole: boolean;
  /** Judges one of the problems. */
  judge(problem: Problem): Promise<Result[]>;
}

/** The three are in one process but in separate bundles, so they meet at a global. */
export const PLAN = Symbol.for('interview-kata.plan');

export function currentPlan(): TestPlan | undefined {
  return Reflect.get(globalThis, PLAN) as TestPlan | undefined;
}
