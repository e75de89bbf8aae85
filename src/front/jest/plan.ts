import type { Kata } from '../../app/kata';
import type { TestItem } from '../../app/test-run';

/** How `npm test` tells Jest's config and runner what to do. Plain Jest has none. */
export interface TestPlan {
  kata: Kata;
  items: TestItem[];
  /** The learner's own test files. */
  tests: string[];
  /** These are all the tests that the learner has. */
  isWhole: boolean;
}

/** The three are in one process but in separate bundles, so they meet at a global. */
export const PLAN = Symbol.for('interview-kata.plan');

export function currentPlan(): TestPlan | undefined {
  return Reflect.get(globalThis, PLAN) as TestPlan | undefined;
}
