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
