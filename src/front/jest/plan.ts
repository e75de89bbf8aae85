import type { Kata } from '../../app/kata';
import type { TestRun } from '../../app/test-run';

/** How `npm test` tells Jest's config and runner what to do. Plain Jest has none. */
export type TestPlan = Pick<TestRun, 'items' | 'tests'> & { kata: Kata };

/** The three are in one process but in separate bundles, so they meet at a global. */
export const PLAN = Symbol.for('interview-kata.plan');

export function currentPlan(): TestPlan | undefined {
  return Reflect.get(globalThis, PLAN) as TestPlan | undefined;
}
