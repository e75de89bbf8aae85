import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import type { buildArgv } from 'jest';
import { warn } from '../../report/style';
import { messageOf, UserError } from '../../support/errors';
import { isFile } from '../../support/files';
import { PLAN, type TestPlan } from './plan';

export type JestArguments = Partial<Awaited<ReturnType<typeof buildArgv>>> & {
  _: (string | number)[];
};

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
  'runner',
  'testResultsProcessor',
  'testPathPatterns',
  'testPathIgnorePatterns',
];

export async function parseJestArguments(args: string[]): Promise<JestArguments> {
  // Jest takes long to load, and a run in which nothing has changed never needs it.
  if (!args.some((arg) => arg.startsWith('-'))) return { _: args };
  const argv = await (await import('jest')).buildArgv(args).catch((error: unknown) => {
    throw new UserError(messageOf(error).trim());
  });
  const refused = REFUSED_FLAGS.find((flag) => argv[flag]);
  if (!refused) return { ...argv, ...namePatternIn(argv) };
  throw new UserError(
    `--${refused} could pass without judging your code. Name the problem instead: npm test 52`,
  );
}

/** A case is often named after its input, so `-t` matches as plain text too. */
function namePatternIn({ testNamePattern: typed }: JestArguments): { testNamePattern?: string } {
  if (typed === undefined) return {};
  const asText = typed.replace(/[^\w\s]/g, '\\$&');
  try {
    return { testNamePattern: `${new RegExp(typed).source}|${asText}` };
  } catch {
    return { testNamePattern: asText };
  }
}

/** True only if Jest passed, and really ran every file of the plan. */
export async function runJest(argv: JestArguments, plan: TestPlan): Promise<boolean> {
  Reflect.set(globalThis, PLAN, plan);
  process.env.KATA_HOME = plan.kata.root;
  const problems = [...new Set(plan.items.map(({ problem }) => problem))];
  const files = [...problems.map((problem) => problem.file('spec.ts')), ...plan.tests];
  const config = path.join(packageRoot, 'jest.config.js');
  const { runCLI } = await import('jest');
  // The config's roots find the rest. Jest would end by printing every path that it was given.
  const runTestsByPath = plan.tests.length > 0 && argv._.length > 0;
  const paths = { _: runTestsByPath ? files.filter(isFile) : [], runTestsByPath };
  const { results } = await runCLI({ ...argv, ...paths, passWithNoTests: true, $0: 'jest' }, [
    config,
  ]);
  const ran = results.testResults.map(({ testFilePath }) => testFilePath);
  const missed = files.filter((file) => !ran.includes(file));
  for (const file of missed) {
    const problem = problems.find(({ folder }) => folder === path.dirname(file));
    const subject = problem ? `${problem.heading} was not judged` : 'A test was not run';
    warn(`${subject}. Check that ${file} exists, and is not behind a link.`);
  }
  return results.success && results.numPassedTests > 0 && missed.length === 0;
}
