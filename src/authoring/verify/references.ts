import path from 'node:path';
import { transform } from 'esbuild';
import { type Judgement, judge } from '../../judge/judge';
import { currentLimits } from '../../judge/limits';
import type { Result } from '../../judge/result';
import { withRunner } from '../../judge/runner';
import { type Suite, suiteForReference } from '../../judge/suite';
import { usageOver } from '../../judge/usage';
import { clip } from '../../support/words';
import { type Finding, findingsIn } from './finding';

const MAX_SHARE = 1 / 4;
const SHORT_NAME = /(?<![\w$])[A-Za-z_$](?![\w$])/g;

export async function checkReferences(suite: Suite): Promise<Finding[]> {
  const findings: Finding[] = [];
  const namesByCode = new Map<string, string>();
  for (const file of suite.problem.references()) {
    const name = path.basename(file);
    const run = (): Promise<Judgement> =>
      withRunner((runner) => {
        const options = { runner, root: suite.problem.folder, stopAtFailure: true };
        return judge(suiteForReference(suite, file), { file }, options);
      });
    const overuse = ({ runs }: Judgement): string[] => usageOver(MAX_SHARE, runs, currentLimits());

    let judgement = await run();
    // A neighbour that thrashes the cache swells even CPU time, so a slow run gets a second try.
    if (!judgement.result.failure && overuse(judgement).length > 0) judgement = await run();
    const { result, program } = judgement;
    if (result.failure || !program) {
      const fix = result.verdict === 'time-limit' ? SLOW_FIX : 'Correct it or the spec.';
      findings.push({ file: name, message: `It gets ${describeFailure(result)} ${fix}` });
      continue;
    }

    const code = await essenceOf(program.code);
    const twin = namesByCode.get(code);
    namesByCode.set(code, name);
    findings.push(
      ...findingsIn(name, [
        ...overuse(judgement).map(
          (it) => `${it} A reference must stay under a quarter. ${SLOW_FIX}`,
        ),
        twin && `It is ${twin} under other names. Write a reference with a different idea.`,
      ]),
    );
  }
  return findings;
}

const SLOW_FIX = 'Make the case smaller, or list a brute force under slowReferences in spec.ts.';

export function describeFailure({ verdict, failure }: Result): string {
  if (!failure) return `${verdict}.`;
  const { input, expected, actual, message, location } = failure;
  const values = Object.entries({ input, expected, got: actual, at: location })
    .flatMap(([label, value]) => (value === undefined ? [] : `${label} ${clip(value, 120)}`))
    .join('; ');
  return `${verdict}${failure.case ? ` on "${failure.case}"` : ''} (${values}): ${message}`;
}

/** The code without its comments, layout and local names. */
async function essenceOf(code: string): Promise<string> {
  const minified = (await transform(code, { minify: true, format: 'iife' })).code;
  // The minifier picks its letters by their frequency in the file, so number them instead.
  const names = [...new Set(minified.match(SHORT_NAME))];
  return minified.replace(SHORT_NAME, (name) => `#${names.indexOf(name)}`);
}
