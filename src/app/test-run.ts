import type { Problem } from '../engine/library/problem';
import { DEFAULT_SEED } from '../engine/spec/inputs';
import { UserError } from '../support/errors';
import { attemptsAt, type FolderSurvey } from './attempts';
import type { Desk } from './desk';
import type { JudgeRequest } from './judge-attempt';
import { Passes } from './passes';

const FIRST_PROBLEM = 'n-queens-ii';

export interface TestRequest {
  problem?: Problem;
  file?: string;
  /** One of the learner's own tests, to run alone. */
  test?: string;
  references?: boolean;
  seed?: number;
  /** Leave out the attempts that are unchanged since they passed. */
  skipsPassed?: boolean;
}

export interface TestRun extends Pick<FolderSurvey, 'strays' | 'unshipped'> {
  items: JudgeRequest[];
  /** The learner's own Jest tests. */
  tests: string[];
  /** How many attempts were left out. */
  unchanged: number;
}

const NOTHING: TestRun = { items: [], tests: [], unchanged: 0, strays: [], unshipped: [] };

/** What `npm test` has to judge, and what it may skip. */
export async function planTestRun(desk: Desk, request: TestRequest): Promise<TestRun> {
  const { problem, file, seed = DEFAULT_SEED, skipsPassed } = request;
  if (request.test) return { ...NOTHING, tests: [request.test] };
  if (request.references) return { ...NOTHING, items: referenceItems(desk, request) };

  const survey = file === undefined ? await desk.survey() : undefined;
  const { strays, unshipped } = survey ?? NOTHING;
  const tests = (survey?.tests ?? []).filter((it) => !problem || it.problem === problem);
  const run = { ...NOTHING, strays, unshipped, tests: tests.map((it) => it.file) };
  const attempts = (problem ? [problem] : desk.problems).flatMap((it) =>
    (survey ? attemptsAt(it, survey) : [file!]).map((own) => ({ problem: it, file: own })),
  );
  if (problem && attempts.length === 0) return { ...run, items: [{ problem, seed }] };
  if (attempts.length + tests.length + strays.length === 0) {
    return { ...run, items: referenceItems(desk, { problem: desk.problem(FIRST_PROBLEM), seed }) };
  }

  const passes = new Passes(desk, seed);
  const items: JudgeRequest[] = [];
  for (const attempt of attempts) {
    const passKey = await passes.keyOf(attempt);
    if (!skipsPassed || !(await passes.has(attempt, passKey)))
      items.push({ ...attempt, seed, passKey });
  }
  return { ...run, items, unchanged: attempts.length - items.length };
}

function referenceItems(desk: Desk, { problem, file, seed }: TestRequest): JudgeRequest[] {
  if (file) throw new UserError('Name either a file or --references.');
  if (problem?.references().length === 0) {
    throw new UserError(`${problem.heading} has no reference yet. Write its solution1.ts first.`);
  }
  return (problem ? [problem] : desk.problems).flatMap((it) =>
    it.references().map((own): JudgeRequest => ({ problem: it, file: own, seed, as: 'reference' })),
  );
}
