// Jest's own reporter would print a block for every failing case and bury the verdict.
import { fit, styleFor } from '../report/style';
import type { JudgedFile, WithJudgedFiles } from './handover';

/** The parts of Jest's types that are read here. */
interface GlobalConfig {
  verbose?: boolean;
  testNamePattern?: string;
}

interface SpecResult extends WithJudgedFiles {
  failureMessage?: string | null;
  testExecError?: unknown;
  testResults: { ancestorTitles: string[]; status: string }[];
}

export default class VerdictReporter {
  constructor(private readonly config: GlobalConfig) {}

  onTestFileResult(_: unknown, result: SpecResult): void {
    if (result.testExecError) write(result.failureMessage ?? '');
    const files = result.judgedFiles ?? [];
    for (const file of files) {
      if (this.config.verbose) write(caseList(file, result));
      write(file.report);
    }
  }

  onRunComplete(): void {
    const pattern = this.config.testNamePattern;
    if (pattern)
      write(`A verdict is for all cases. Jest counts only those that match "${pattern}".\n`);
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
