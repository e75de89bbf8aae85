/** How `npm test` tells Jest's workers what to judge. Plain Jest has none, and judges attempts. */
export interface TestPlan {
  /** Folder names, not paths: Windows caps the size of a variable. */
  problems: string[];
  /** Judged in place of the attempts. */
  file?: string;
  asReferences: boolean;
  seed?: number;
}

export const PLAN_VARIABLE = 'KATA_TEST_PLAN';

export function readTestPlan(): TestPlan | undefined {
  const text = process.env[PLAN_VARIABLE];
  return text ? (JSON.parse(text) as TestPlan) : undefined;
}
