/** How `npm test` tells Jest's workers what to judge. Plain Jest has none, and finds attempts. */
export interface TestPlan {
  /** The files to judge, by problem folder. An empty list is a problem with no attempt. */
  files: Record<string, string[]>;
  asReferences: boolean;
  seed?: number;
}

export const PLAN_VARIABLE = 'KATA_TEST_PLAN';

export function readTestPlan(): TestPlan | undefined {
  const text = process.env[PLAN_VARIABLE];
  return text ? (JSON.parse(text) as TestPlan) : undefined;
}
