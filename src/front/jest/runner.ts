// Jest's runner. It judges each spec out here, since code runs many times slower in Jest's sandbox,
// and hands the learner's own tests to the usual runner.
import path from 'node:path';
import type { SerializableError, TestResult } from '@jest/test-result';
import type {
  Config,
  OnTestFailure,
  OnTestStart,
  OnTestSuccess,
  Test,
  TestRunnerContext,
  TestWatcher,
} from 'jest-runner';
import type { JudgeListener } from '../../app/judge-attempt';
import { Kata } from '../../app/kata';
import type { TestItem } from '../../app/test-run';
import type { Result } from '../../engine/judge/result';
import { Problem } from '../../engine/library/problem';
import { renderAfterword, ReportStream } from '../../report/stream';
import { styleFor } from '../../report/style';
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
    private readonly config: Config.GlobalConfig,
    private readonly context: TestRunnerContext,
  ) {}

  async runTests(
    tests: Test[],
    watcher: TestWatcher,
    onStart: OnTestStart,
    onResult: OnTestSuccess,
    onFailure: OnTestFailure,
  ): Promise<void> {
    const isSpec = (test: Test): boolean => path.basename(test.path) === 'spec.ts';
    const specs = tests.filter(isSpec);
    await mapOnAllCores(specs, async (test) => {
      if (watcher.isInterrupted()) return;
      await onStart(test);
      try {
        await onResult(test, await this.runSpec(test.path, specs.length));
      } catch (error) {
        const stack = error instanceof UserError ? '' : (error as Error).stack;
        await onFailure(test, { message: messageOf(error), stack });
      }
    });

    for (const test of tests.filter((it) => !isSpec(it))) {
      if (watcher.isInterrupted()) return;
      await onStart(test);
      const { runOwnTest } = await import('./own-test');
      await runOwnTest(test, this.config, this.context).then(
        (result) => onResult(test, result),
        (error: SerializableError) => onFailure(test, error),
      );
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
      const onEvent: JudgeListener = ({ stage, result }) => {
        if (stage !== 'verdict' || !result.failure) return;
        process.stderr.write(`${renderHeading(result, kata.root, style)}\n`);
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

  private async itemsIn(folder: string): Promise<TestItem[]> {
    const planned = currentPlan()?.items.filter(({ problem }) => problem.folder === folder);
    if (planned) return planned;
    const problem = this.kata.problems.find((it) => it.folder === folder) ?? new Problem(folder);
    const { items } = await this.kata.testRun({ problem });
    return items.map((item) => ({ ...item, coverage: this.config.collectCoverage }));
  }
}
