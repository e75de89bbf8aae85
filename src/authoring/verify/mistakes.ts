import { judge } from '../../judge/judge';
import { currentLimits } from '../../judge/limits';
import type { Result } from '../../judge/result';
import { withRunner } from '../../judge/runner';
import type { Suite } from '../../judge/suite';
import { loadMistakes } from '../../library/load';
import { type Finding, findingsIn } from './finding';
import { describeFailure } from './references';

const MIN_MISTAKES = 2;
/** A `time-limit` mistake must still be out of time at this many times the limit. */
const FAR_PAST = 4;

export async function checkMistakes(suite: Suite): Promise<Finding[]> {
  const { program, mistakes } = await loadMistakes(suite.problem);
  const limits = currentLimits();
  const stretched = { ...limits, caseMs: limits.caseMs * FAR_PAST, runMs: limits.runMs * FAR_PAST };

  const results = await withRunner(async (runner) => {
    const options = { runner, root: suite.problem.folder, stopAtFailure: true };
    const judged: Result[] = [];
    for (const mistake of mistakes.keys()) {
      judged.push((await judge(suite, { file: program.file, mistake }, options)).result);
    }
    return judged;
  }, stretched);

  const passesExamples = ({ cases }: Result): boolean =>
    cases.every(({ kind, verdict }) => kind !== 'example' || verdict === 'accepted');
  return findingsIn('mistakes.ts', [
    mistakes.length < MIN_MISTAKES && `Add mistakes that people make: at least ${MIN_MISTAKES}.`,
    mistakes.length > 0 &&
      !results.some(passesExamples) &&
      'Every mistake fails an example. Add one that passes them all, as real ones do.',
    ...mistakes.map(({ flaw, verdict }, index) => {
      const result = results[index];
      if (result.verdict === verdict) return undefined;
      const intro = `The one that "${flaw}" declares ${verdict}`;
      if (result.failure)
        return `${intro}, but gets ${describeFailure(result)} Declare that instead.`;
      return verdict === 'time-limit'
        ? `${intro}, but ends within ${FAR_PAST} times the limit. Add a harder large case to spec.ts.`
        : `${intro}, but is accepted. Add a case that catches it to spec.ts.`;
    }),
  ]);
}
