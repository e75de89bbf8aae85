import type { Assessment } from '../feedback/assess';
import type { CaseResult } from '../judge/result';
import { PLAIN } from '../report/style';
import { renderVerdict, VERDICT_NAMES } from '../report/verdict';
import { plural } from '../support/words';
import type { JestCase } from './handover';

/** A test for each named case, and one for all the random inputs. */
export function toJestCases(assessment: Assessment): JestCase[] {
  const { cases, seed, verdict, file } = assessment.result;
  const report = renderVerdict(assessment, PLAIN);
  if (cases.every((it) => it.verdict === 'not-run')) {
    return [{ name: verdict, failure: report, wasRun: true }];
  }

  const random = cases.filter(({ kind }) => kind === 'random');
  const firstFailure = cases.find((it) => it.verdict !== 'accepted');
  const toCase = (name: string, group: CaseResult[]): JestCase => {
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
    const name = `${plural(random.length, 'generated input')} (seed ${seed})`;
    return it === random[0] ? [toCase(name, random)] : [];
  });
}
