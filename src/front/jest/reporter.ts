// Jest's own reporter would print a block for every failing case and bury the verdict.
import type { TestResult } from '@jest/test-result';
import type { Config } from 'jest-runner';
import { printable, styleFor, warn } from '../../report/style';
import { displayPath } from '../../support/files';
import { plural } from '../../support/words';
import type { JudgedSpec } from './runner';

export default class VerdictReporter {
  /** Held back until the end, where they are seen. */
  private readonly failures: string[] = [];

  constructor(private readonly config: Config.GlobalConfig) {}

  onTestFileResult(_: unknown, result: TestResult & Partial<JudgedSpec>): void {
    const { reports, failureMessage, testFilePath, numPassingTests } = result;
    for (const { text, hasPassed } of reports ?? []) this.show(text, hasPassed);
    if (reports) return;

    // One of the learner's own tests, or a problem that could not be judged.
    const { colors } = styleFor(process.stderr);
    const mark = failureMessage
      ? colors.red('✗ Failed')
      : numPassingTests === 0
        ? colors.yellow('○ Every test is skipped or still to do')
        : colors.green(`✓ ${plural(numPassingTests, 'test')} passed`);
    const heading = `${colors.bold(mark)} · ${displayPath(testFilePath, this.config.rootDir)}`;
    const logs = (result.console ?? []).map(({ message }) => printable(message));
    this.show(
      [heading, ...logs, failureMessage ? `\n${failureMessage}` : ''].join('\n'),
      !failureMessage,
    );
  }

  onRunComplete(): void {
    this.failures.forEach(warn);
    if (this.config.testNamePattern) {
      warn('A verdict is for all cases. Jest counts only those that match -t.\n');
    }
  }

  private show(report: string, hasPassed: boolean): void {
    if (hasPassed) warn(report);
    else this.failures.push(report);
  }
}
