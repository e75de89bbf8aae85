// Jest's own reporter would print a block for every failing case and bury the verdict.
import type { TestResult } from '@jest/test-result';
import type { Config } from 'jest-runner';
import { fit, printable, styleFor } from '../../report/style';
import { displayPath } from '../../support/files';
import { plural } from '../../support/words';
import type { JudgedFile } from './runner';

export default class VerdictReporter {
  /** Held back until the end, where they are seen. */
  private readonly failures: string[] = [];

  constructor(private readonly config: Config.GlobalConfig) {}

  onTestFileResult(_: unknown, result: TestResult & { judgedFiles?: JudgedFile[] }): void {
    const { judgedFiles, failureMessage, testFilePath } = result;
    for (const file of judgedFiles ?? []) {
      const list = this.config.verbose ? `${caseList(file, result)}\n` : '';
      this.show(list + file.report, file.isAccepted);
    }
    if (judgedFiles) return;

    // One of the learner's own tests, or a problem that could not be judged.
    const { colors } = styleFor(process.stderr);
    const mark = failureMessage
      ? colors.red('✗ Failed')
      : colors.green(`✓ ${plural(result.numPassingTests, 'test')} passed`);
    const heading = `${colors.bold(mark)} · ${displayPath(testFilePath, this.config.rootDir)}`;
    const logs = (result.console ?? []).map(({ message }) => printable(message));
    this.show(
      [heading, ...logs, failureMessage ? `\n${failureMessage}` : ''].join('\n'),
      !failureMessage,
    );
  }

  onRunComplete(): void {
    const pattern = this.config.testNamePattern;
    this.failures.forEach(write);
    if (pattern)
      write(`A verdict is for all cases. Jest counts only those that match "${pattern}".\n`);
  }

  private show(report: string, hasPassed: boolean): void {
    if (hasPassed) write(report);
    else this.failures.push(report);
  }
}

function caseList({ title, cases }: JudgedFile, { testResults }: TestResult): string {
  const { colors, width } = styleFor(process.stderr);
  const statuses = testResults.filter((it) => it.ancestorTitles[0] === title);
  const rows = cases.flatMap(({ name, failure, wasRun }, index) => {
    if (statuses[index]?.status === 'pending') return [];
    if (!wasRun) return [colors.dim(`  ○ ${fit(`${name} (not run)`, width - 4)}`)];
    return [`  ${failure ? colors.red('✗') : colors.green('✓')} ${fit(name, width - 4)}`];
  });
  return [colors.bold(title), ...rows, ''].join('\n');
}

function write(text: string): void {
  process.stderr.write(`${text}\n`);
}
