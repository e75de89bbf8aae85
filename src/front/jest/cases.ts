// A result as Jest's test results.
import { type AssertionResult, createEmptyTestResult, type TestResult } from '@jest/test-result';
import type { CaseResult, Result } from '../../engine/judge/result';
import { fit, PLAIN, type Style } from '../../report/style';
import { renderVerdict, VERDICT_NAMES } from '../../report/verdict';
import { displayPath } from '../../support/files';
import { plural } from '../../support/words';

export interface JestCase {
  /** The file's, which Jest shows as a `describe` block. */
  title: string;
  name: string;
  /** Absent when the case passed. */
  failure?: string;
  wasRun: boolean;
  /** Its name matches `-t`, or there is no such flag. */
  isWanted: boolean;
}

export function toTestResult(files: JestCase[][], testFilePath: string, start: number): TestResult {
  // A failing attempt is one failed test, so that Jest's summary counts what there is to mend.
  const counted = files.flatMap((cases) => {
    const first = cases.find(({ failure, isWanted }) => failure && isWanted);
    return cases.filter((it) => !it.failure || !it.isWanted || it === first);
  });
  const testResults = counted.map(({ title, name, failure, isWanted }): AssertionResult => {
    const status = !isWanted ? 'pending' : failure ? 'failed' : 'passed';
    return {
      ancestorTitles: [title],
      title: name,
      fullName: `${title} ${name}`,
      status,
      failureMessages: status === 'failed' ? [failure!] : [],
      failureDetails: [],
      numPassingAsserts: 0,
      duration: 0,
      invocations: 1,
      location: null,
      retryReasons: [],
    };
  });
  const count = (status: string): number => testResults.filter((it) => it.status === status).length;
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
export function toJestCases(result: Result, root: string, namePattern = ''): JestCase[] {
  const { problem, verdict, cases, seed } = result;
  const file = displayPath(result.file, root);
  const title = `${problem.heading} · ${file}`;
  const wanted = new RegExp(namePattern, 'i');
  const toCase = (name: string, failure?: string, wasRun = true): JestCase => ({
    title,
    name,
    failure,
    wasRun,
    isWanted: wanted.test(`${title} ${name}`),
  });
  const report = renderVerdict(result, root, PLAIN);
  if (cases.every((it) => it.verdict === 'not-run')) return [toCase(verdict, report)];

  const firstFailure = cases.find((it) => it.verdict !== 'accepted');
  const asOne = (name: string, group: CaseResult[]): JestCase => {
    const failed = group.find((it) => it.verdict !== 'accepted');
    if (!failed) return toCase(name);
    // It fails rather than skips: with -t, a skipped case could leave the run green.
    if (failed.verdict === 'not-run') {
      return toCase(name, `Not run: ${file} failed "${firstFailure?.name}".`, false);
    }
    const brief = `${VERDICT_NAMES[failed.verdict]} on "${failed.name}" · ${file}`;
    return toCase(name, failed === firstFailure ? report : brief);
  };
  const random = cases.filter(({ kind }) => kind === 'random');
  return cases.flatMap((it) => {
    if (it.kind !== 'random') return [asOne(it.name, [it])];
    const name = `${plural(random.length, 'generated input')} (seed ${seed})`;
    return it === random[0] ? [asOne(name, random)] : [];
  });
}

export function caseList(cases: JestCase[], { colors, width }: Style): string {
  const rows = cases
    .filter(({ isWanted }) => isWanted)
    .map(({ name, failure, wasRun }) => {
      if (!wasRun) return colors.dim(`  ○ ${fit(`${name} (not run)`, width - 4)}`);
      return `  ${failure ? colors.red('✗') : colors.green('✓')} ${fit(name, width - 4)}`;
    });
  return [colors.bold(cases[0].title), ...rows, '', ''].join('\n');
}
