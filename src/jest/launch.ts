import path from 'node:path';
import { packageRoot } from 'interview-kata/bundle';
import { buildArgv, runCLI } from 'jest';
import type { Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { messageOf, UserError } from '../support/errors';
import { PLAN_VARIABLE, type TestPlan } from './handover';

export type JestArguments = Awaited<ReturnType<typeof buildArgv>>;

/** An attempt is outside Jest's dependency graph, so these could end green with nothing judged. */
const REFUSED_FLAGS = [
  'onlyChanged',
  'onlyFailures',
  'changedSince',
  'changedFilesWithAncestor',
  'lastCommit',
  'findRelatedTests',
  'passWithNoTests',
  'listTests',
  'collectTests',
  'showConfig',
  'clearCache',
  'shard',
  'config',
  'projects',
  'testRunner',
  'testPathPatterns',
  'testPathIgnorePatterns',
];

export async function parseJestArguments(args: string[]): Promise<JestArguments> {
  const argv = await buildArgv(args).catch((error: unknown) => {
    throw new UserError(messageOf(error).trim());
  });
  const refused = REFUSED_FLAGS.find((flag) => argv[flag]);
  if (!refused) return argv;
  throw new UserError(
    `--${refused} could pass without judging your code. Name the problem instead: npm test 52`,
  );
}

/** True only if Jest passed and really ran a case of every problem. */
export async function runJest(
  argv: JestArguments,
  problems: Problem[],
  settings: Omit<TestPlan, 'problems'>,
  workspace: Workspace,
): Promise<boolean> {
  const plan: TestPlan = { ...settings, problems: problems.map((it) => it.folderName) };
  process.env[PLAN_VARIABLE] = JSON.stringify(plan);
  process.env.KATA_HOME = workspace.root;
  // The config takes its roots from the plan, so Jest needs no paths.
  const config = path.join(packageRoot, 'jest.config.js');
  const { results } = await runCLI({ ...argv, _: [], passWithNoTests: true }, [config]);
  const ran = results.testResults.map(({ testFilePath }) =>
    path.basename(path.dirname(testFilePath)),
  );
  const missed = problems.filter(({ folderName }) => !ran.includes(folderName));
  for (const problem of missed) {
    process.stderr.write(
      `${problem.heading} was not judged. Check that ${problem.file('spec.ts')} exists.\n`,
    );
  }
  return results.success && results.numPassedTests > 0 && missed.length === 0;
}
