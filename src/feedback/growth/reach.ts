import { grade } from '../../judge/grade';
import { compileSolution, withReference } from '../../judge/reference';
import type { Reach } from '../../judge/result';
import type { Runner } from '../../judge/runner';
import type { Growth } from '../../spec/spec';
import { displayPath } from '../../support/files';
import type { Evidence } from '../evidence';
import { inputOfSize } from './sampling';

const ONE_SECOND_MS = 1000;
const DEFAULT_SIZES = [1, 32] as const;

/** Where every solution is exponential, the fair measure is how far each gets in a second. */
export async function measureReach(evidence: Evidence, growth: Growth): Promise<Reach> {
  const { suite, program, runner, root } = evidence;
  const [least, greatest] = growth.sizes ?? DEFAULT_SIZES;
  /** The references go first, so that a wrong answer past the bounds does not count. */
  const answers = new Map<number, string>();

  const reachOf = async (loadedRunner: Runner): Promise<number | undefined> => {
    let reached: number | undefined;
    for (let n = least; n <= greatest; n++) {
      const input = inputOfSize(growth, n);
      const outcome = await loadedRunner.run(input, ONE_SECOND_MS);
      if (outcome.ending.kind !== 'done') break;
      const expected = answers.get(n) ?? outcome.ending.answer;
      const testCase = { name: `${n}`, kind: 'large', input, expected } as const;
      if (grade(suite.spec, testCase, outcome).verdict !== 'accepted') break;
      answers.set(n, expected);
      reached = n;
    }
    return reached;
  };

  const references: Reach['files'] = [];
  for (const file of suite.problem.references()) {
    const n = await withReference(suite, await compileSolution(suite, file), reachOf);
    references.push({ file: displayPath(file, root), n });
  }
  await runner.reload();
  const attempt = { file: displayPath(program.file, root), n: await reachOf(runner) };
  return { kind: 'reach', n: growth.n, files: [attempt, ...references], limit: greatest };
}
