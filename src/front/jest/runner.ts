// Jest's runner. It judges each spec out here, since code runs many times slower in Jest's sandbox,
// and hands the learner's own tests to the usual runner.
import path from 'node:path';
import type { TestResult } from '@jest/test-result';
import type * as Jest from 'jest-runner';
import type { JudgeEvent, JudgeRequest } from '../../app/judge-attempt';
import { Kata } from '../../app/kata';
import type { Result } from '../../engine/judge/result';
import { Problem } from '../../engine/library/problem';
import { renderAfterword, ReportStream } from '../../report/stream';
import { styleFor, warn } from '../../report/style';
import { renderHeading, renderVerdict } from '../../report/verdict';
import { messageOf, UserError } from '../../support/errors';
import { mapOnAllCores } from '../../support/pool';
import { caseList, type JestCase, toJestCases, toTestResult } from './cases';
import { currentPlan } from './plan';

/** With more, a summary of each solve would bury the verdicts. */
const FEW_SPECS = 3;

/** `reports` are those that have not been printed yet. */
export type JudgedSpec = TestResult & { reports: { text: string; hasPassed: boolean }[] };

export default class KataRunner {
  private readonly kata = currentPlan()?.kata ?? new Kata();

  constructor(
    private readonly config: Jest.Config.GlobalConfig,
    private readonly context: Jest.TestRunnerContext,
  ) {}

  async runTests(
    tests: Jest.Test[],
    watcher: Jest.TestWatcher,
    onStart: Jest.OnTestStart,
    onResult: Jest.OnTestSuccess,
    onFailure: Jest.OnTestFailure,
  ): Promise<void> {
    const report = async (test: Jest.Test, run: () => Promise<TestResult>): Promise<void> => {
      if (watcher.isInterrupted()) return;
      await onStart(test);
      try {
        await onResult(test, await run());
      } catch (error) {
        const stack = error instanceof UserError ? '' : (error as Error).stack;
        await onFailure(test, { ...(error as object), message: messageOf(error), stack });
      }
    };
    const specs = tests.filter((test) => path.basename(test.path) === 'spec.ts');
    await mapOnAllCores(specs, (it) => report(it, () => this.runSpec(it.path, specs.length)));
    for (const test of tests.filter((it) => !specs.includes(it))) {
      const { runOwnTest } = await import('./own-test');
      await report(test, () => runOwnTest(test, this.config, this.context));
    }
  }

  /** A file that is judged alone is reported as it goes. Among many, only a failure's verdict is. */
  private async runSpec(specPath: string, specCount: number): Promise<JudgedSpec> {
    const { kata, config } = this;
    const start = Date.now();
    const items = await this.itemsIn(path.dirname(specPath));
    const style = styleFor(process.stderr);
    const casesOf = (result: Result): JestCase[] =>
      toJestCases(result, kata.root, config.testNamePattern);
    const listOf = (result: Result): string =>
      config.verbose ? caseList(casesOf(result), style) : '';

    const results: Result[] = [];
    const reports: JudgedSpec['reports'] = [];
    for (const item of items) {
      if (specCount === 1 && items.length === 1) {
        const stream = new ReportStream(process.stderr, kata.root, listOf);
        results.push(await kata.judge(item, { onEvent: stream.onEvent }));
        stream.finish(results[0]);
        continue;
      }
      const onEvent = ({ stage, result }: JudgeEvent): void => {
        if (stage === 'verdict' && result.failure) warn(renderHeading(result, kata.root, style));
      };
      const result = await kata.judge(item, { onEvent });
      results.push(result);
      const afterword =
        specCount <= FEW_SPECS || result.failure ? renderAfterword(result, style) : '';
      const text = listOf(result) + renderVerdict(result, kata.root, style) + afterword;
      reports.push({ text, hasPassed: !result.failure });
    }
    return { ...toTestResult(results.map(casesOf), specPath, start), reports };
  }

  private async itemsIn(folder: string): Promise<JudgeRequest[]> {
    const planned = currentPlan()?.items.filter(({ problem }) => problem.folder === folder);
    if (planned) return planned;
    const problem = this.kata.problems.find((it) => it.folder === folder) ?? new Problem(folder);
    const { items } = await this.kata.testRun({ problem });
    return items.map((item) => ({ ...item, coverage: this.config.collectCoverage }));
  }
}
