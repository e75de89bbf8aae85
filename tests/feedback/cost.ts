import { packageRoot } from '#bootstrap/sources';
import { assessCost } from '../../src/engine/cost/cost';
import { loadSolution } from '../../src/engine/judge/judge';
import type { Result, Run } from '../../src/engine/judge/result';
import { Runner } from '../../src/engine/judge/runner';
import { loadSuite } from '../../src/engine/judge/suite';
import { loadProblem } from '../../src/engine/library/load';
import { findProblem } from '../../src/engine/library/lookup';
import { listProblems } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';
import { resultJson } from '../../src/report/json';
import { PracticeFolder } from '../support/practice-folder';

const problems = listProblems(workspaceAt(packageRoot));
const runner = new Runner();
const folder = new PracticeFolder();

afterAll(() => runner.close());

/**
 * The cost notes of an attempt, as `--json` has them. It is taken to have passed, or else to have
 * broken a limit on the case that is named, so that no test waits for the clock. An input in
 * place of the name stands for a large case, and is much cheaper to study.
 */
export async function costNotes(number: number, source: string, failedOn?: string | object) {
  const loaded = await loadProblem(findProblem(problems, String(number)));
  const suite = await loadSuite(loaded);
  const file = folder.write('attempt.js', source);
  const { program } = await loadSolution(suite, { file }, runner);
  const testCase =
    typeof failedOn === 'object'
      ? { kind: 'large', input: JSON.stringify(failedOn) }
      : suite.cases.find(({ name }) => name === failedOn);
  if (failedOn && !testCase) throw new Error(`Problem ${number} has no case "${failedOn}".`);
  const runs = testCase ? [{ testCase, reason: { kind: 'time-limit' } } as Run] : [];
  const evidence = { suite, reference: suite.reference!, program: program!, runs, runner };
  const { notes } = await assessCost(evidence, false);
  const result = { problem: suite.problem, file, cases: [], notes } as unknown as Result;
  return (resultJson(result, folder.root) as { notes: Record<string, unknown>[] }).notes;
}
