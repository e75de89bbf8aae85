// What the parts of one Jest run hand to each other, across processes and into the sandbox.
/** The global through which the runner hands verdicts to the adapter inside Jest's sandbox. */
export const HANDOVER = '__kataJudgedFiles';

export interface JestCase {
  name: string;
  /** Absent when the case passed. */
  failure?: string;
  wasRun: boolean;
}

/** One judged file: a `describe` block, with a test for each case. */
export interface JudgedFile {
  title: string;
  cases: JestCase[];
  /** The verdict as the terminal shows it. */
  report: string;
}

/** What the runner adds to Jest's result for a spec, for the reporter. */
export interface WithJudgedFiles {
  judgedFiles?: JudgedFile[];
}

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
