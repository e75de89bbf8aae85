// Jest's own reporter would print a block for every failing case and bury the verdict.
import { fit, styleFor } from '../report/style';
import type { JudgedFile, WithJudgedFiles } from './handover';

/** The parts of Jest's types that are read here. */
interface GlobalConfig {
  verbose?: boolean;
  testNamePattern?: string;
}

interface Totals {
  numPassedTests: number;
  numFailedTests: number;
  numFailedTestSuites: number;
}

interface SpecResult extends WithJudgedFiles {
  failureMessage?: string | null;
  testExecError?: unknown;
  testResults: { ancestorTitles: string[]; status: string }[];
}

export default class VerdictReporter {
  private error?: Error;

  constructor(private readonly config: GlobalConfig) {}

  onTestFileResult(_: unknown, result: SpecResult): void {
    if (result.testExecError) write(result.failureMessage ?? '');
    const files = result.judgedFiles ?? [];
    for (const file of files) {
      if (this.config.verbose) write(caseList(file, result));
      write(file.report);
    }
  }

  onRunComplete(_: unknown, totals: Totals): void {
    const pattern = this.config.testNamePattern;
    if (totals.numPassedTests + totals.numFailedTests + totals.numFailedTestSuites > 0) {
      if (pattern)
        write(`A verdict is for all cases. Jest counts only those that match "${pattern}".\n`);
      return;
    }
    this.error = new Error(
      pattern
        ? `No case's name matches "${pattern}". Run without -t to see them.`
        : 'Nothing was judged: Jest cannot see that an attempt changed. Use npm test or node kata watch.',
    );
    write(`${this.error.message}\n`);
  }

  /** Fails the run. */
  getLastError(): Error | undefined {
    return this.error;
  }
}

function caseList({ title, cases }: JudgedFile, { testResults }: SpecResult): string {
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
