// Jest's runner. It judges each spec out here, since code runs many times slower in Jest's sandbox,
// and hands the learner's own tests to the usual runner.
import path from 'node:path';
import { type AssertionResult, createEmptyTestResult, type TestResult } from '@jest/test-result';
import type {
  Config,
  OnTestFailure,
  OnTestStart,
  OnTestSuccess,
  Test,
  TestRunnerContext,
  TestRunnerOptions,
  TestWatcher,
} from 'jest-runner';
import type { Result } from '../../engine/judge/result';
import { Problem } from '../../engine/library/problem';
import { Desk } from '../../app/desk';
import { judgeAttempts } from '../../app/judge-attempt';
import { type CaseJson, casesJson } from '../../report/json';
import { PLAIN, styleFor } from '../../report/style';
import { renderVerdict, VERDICT_NAMES } from '../../report/verdict';
import { messageOf, UserError } from '../../support/errors';
import { mapOnAllCores } from '../../support/pool';
import { plural } from '../../support/words';
import { currentPlan } from './plan';

interface JestCase {
  name: string;
  /** Absent when the case passed. */
  failure?: string;
  wasRun: boolean;
}

/** One judged file, which Jest shows as a `describe` block with a test for each case. */
export interface JudgedFile {
  title: string;
  cases: JestCase[];
  isAccepted: boolean;
  /** The verdict as the terminal shows it. */
  report: string;
}

export default class KataRunner {
  private readonly desk = new Desk();

  constructor(
    private readonly config: Config.GlobalConfig,
    private readonly context: TestRunnerContext,
  ) {}

  async runTests(
    tests: Test[],
    watcher: TestWatcher,
    onStart: OnTestStart,
    onResult: OnTestSuccess,
    onFailure: OnTestFailure,
    options: TestRunnerOptions,
  ): Promise<void> {
    const isSpec = (test: Test): boolean => path.basename(test.path) === 'spec.ts';
    await mapOnAllCores(tests.filter(isSpec), async (test) => {
      if (watcher.isInterrupted()) return;
      await onStart(test);
      try {
        await onResult(test, await this.runSpec(test.path));
      } catch (error) {
        const stack = error instanceof UserError ? '' : (error as Error).stack;
        await onFailure(test, { message: messageOf(error), stack });
      }
    });

    const own = tests.filter((test) => !isSpec(test));
    if (own.length === 0) return;
    const { default: UsualRunner } = await import('jest-runner');
    const runner = new UsualRunner(this.config, this.context);
    runner.on('test-file-start', ([test]) => onStart(test));
    runner.on('test-file-success', ([test, result]) => onResult(test, result));
    runner.on('test-file-failure', ([test, error]) => onFailure(test, error));
    await runner.runTests(own, watcher, options);
  }

  private async runSpec(specPath: string): Promise<TestResult> {
    const { desk, config } = this;
    const start = Date.now();
    const plan = currentPlan();
    const folder = path.dirname(specPath);
    const problem =
      (plan ?? desk).problems.find((it) => it.folder === folder) ?? new Problem(folder);
    const results = await (plan
      ? plan.judge(problem)
      : judgeAttempts(desk, problem, await desk.attempts(problem), {
          coverage: config.collectCoverage,
        }));
    const judgedFiles = results.map((result) => ({
      title: `${problem.heading} · ${desk.show(result.file)}`,
      cases: toJestCases(result, desk),
      isAccepted: !result.failure,
      report: renderVerdict(result, desk.root, styleFor(process.stderr)),
    }));
    return Object.assign(toTestResult(judgedFiles, specPath, start, config.testNamePattern), {
      judgedFiles,
    });
  }
}

function toTestResult(
  files: JudgedFile[],
  testFilePath: string,
  start: number,
  namePattern = '',
): TestResult {
  const wanted = new RegExp(namePattern, 'i');
  const testResults = files.flatMap(({ title, cases }) =>
    cases.map(({ name, failure }): AssertionResult => {
      const fullName = `${title} ${name}`;
      const status = !wanted.test(fullName) ? 'pending' : failure ? 'failed' : 'passed';
      const failureMessages = status === 'failed' ? [failure!] : [];
      const fixed = {
        failureDetails: [],
        numPassingAsserts: 0,
        duration: 0,
        invocations: 1,
        location: null,
        retryReasons: [],
      };
      return { ancestorTitles: [title], title: name, fullName, status, failureMessages, ...fixed };
    }),
  );
  const count = (wantedStatus: string): number =>
    testResults.filter(({ status }) => status === wantedStatus).length;
  const failures = testResults.flatMap(({ fullName, failureMessages }) =>
    failureMessages.map((message) => `  ● ${fullName}\n\n${message}\n`),
  );
  const empty = createEmptyTestResult();
  const end = Date.now();
  return {
    ...empty,
    testFilePath,
    testResults,
    numPassingTests: count('passed'),
    numFailingTests: count('failed'),
    numPendingTests: count('pending'),
    skipped: count('pending') === testResults.length,
    failureMessage: failures.join('\n') || null,
    perfStats: { ...empty.perfStats, start, end, runtime: end - start },
  };
}

/** A test for each named case, and one for all the random inputs. */
function toJestCases(result: Result, desk: Desk): JestCase[] {
  const { verdict, suite } = result;
  const [cases, file] = [casesJson(result), desk.show(result.file)];
  const report = renderVerdict(result, desk.root, PLAIN);
  if (cases.every((it) => it.verdict === 'not-run')) {
    return [{ name: verdict, failure: report, wasRun: true }];
  }

  const random = cases.filter(({ kind }) => kind === 'random');
  const firstFailure = cases.find((it) => it.verdict !== 'accepted');
  const toCase = (name: string, group: CaseJson[]): JestCase => {
    const failed = group.find((it) => it.verdict !== 'accepted');
    if (!failed) return { name, wasRun: true };
    // It fails rather than skips: with -t, a skipped case could leave the run green.
    if (failed.verdict === 'not-run') {
      return { name, failure: `Not run: ${file} failed "${firstFailure?.name}".`, wasRun: false };
    }
    const brief = `${VERDICT_NAMES[failed.verdict]} on "${failed.name}" · ${file}`;
    return { name, failure: failed === firstFailure ? report : brief, wasRun: true };
  };

  return cases.flatMap((it) => {
    if (it.kind !== 'random') return [toCase(it.name, [it])];
    const name = `${plural(random.length, 'generated input')} (seed ${suite.seed})`;
    return it === random[0] ? [toCase(name, random)] : [];
  });
}
