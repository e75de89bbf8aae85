// Tries an attempt at full size on the inputs that cost it most. The count of steps only chooses the
// input. What rejects is the clock, on the file as it was written.
import { Families, describeFamily, type Family, growthOf } from '../cost/families';
import { topOf } from '../cost/meter';
import { stepsAt, surveyOf } from '../cost/survey';
import type { Evidence } from '../judge/evidence';
import { grade, verdictFor } from '../judge/grade';
import type { Target } from '../judge/judge';
import type { Outcome } from '../judge/protocol';
import type { Run } from '../judge/result';
import { unlessItThrows } from '../spec/inputs';
import { isValid, type Spec } from '../spec/spec';
import { askReferences } from './witnesses';

/** Fewer steps than this break no limit, so the input is not worth making. */
const RISKY_STEPS = 1e7;
const BISECTIONS = 4;

export async function ownWorstCase(evidence: Evidence, target: Target): Promise<Run | undefined> {
  const { suite, runner } = evidence;
  const { spec } = suite;
  const large = suite.cases.filter(({ kind }) => kind === 'large');
  if (large.length === 0) return undefined;
  const { curves, sites } = await surveyOf(evidence, target);
  // Only code in a worse class is tried. A queue that uses shift is what an interview expects.
  const suspects = curves.filter(
    ({ isSlower, counts }) => isSlower && sites[topOf(counts)]?.name !== 'shift',
  );
  if (suspects.length === 0) return undefined;

  const fullSize = Math.max(...large.map(({ input }) => spec.size(JSON.parse(input))));
  for (const curve of suspects.reverse()) {
    if (curve.measured && (stepsAt(curve, fullSize) ?? 0) < RISKY_STEPS) continue;
    const input = unlessItThrows(() => largestOf(spec, curve.family, fullSize));
    if (!input || large.some((it) => it.input === input)) continue;
    const outcome = await runner.run(input);
    if (!breaksLimit(outcome)) continue;
    const [expected, ...others] = await askReferences(suite, input);
    if (expected?.ending.kind !== 'done') continue;
    const name = `the worst case for this code: ${describeFamily(curve.family) ?? 'the usual one'}`;
    const testCase = { name, kind: 'large', input, expected: expected.ending.answer } as const;
    const isFair = others.every((other) => !grade(spec, testCase, other).reason);
    if (isFair) return grade(spec, testCase, outcome);
  }
  return undefined;
}

/** The family's largest valid input that is no larger than the problem's own, as JSON text. */
function largestOf(spec: Spec, family: Family, fullSize: number): string | undefined {
  const families = new Families(spec, growthOf(spec)!);
  const [least, greatest] = families.growth.sizes ?? [2, Infinity];
  const validAt = (n: number): unknown => {
    const input = families.make(family, families.at({}, Math.max(least, Math.floor(n))));
    return spec.size(input) <= fullSize && isValid(spec, input) ? input : undefined;
  };
  let [low, high] = [0, Math.min(fullSize, greatest)];
  let best = validAt(high) ?? validAt(high * 0.99);
  if (best !== undefined) return JSON.stringify(best);
  for (let left = BISECTIONS; left > 0 && high > least; left -= low > 0 ? 1 : 0) {
    const middle = (low + high) / 2;
    const input = validAt(middle);
    if (input === undefined) high = middle;
    else [low, best] = [middle, input];
  }
  return best === undefined ? undefined : JSON.stringify(best);
}

export function breaksLimit({ ending, isFatal }: Outcome): boolean {
  return isFatal || (ending.kind !== 'done' && verdictFor(ending).endsWith('-limit'));
}
