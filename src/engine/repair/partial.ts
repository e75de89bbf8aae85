// Many edits mend a few cases by luck. This says how far to believe one that leaves other faults.
import { byCost, type Candidate, placeOf } from './candidates';
import type { EditRunner } from './edit-runner';
import type { Plausibility } from './plausibility';
import { type Choice, choose } from './ranking';
import type { Check, Marks } from './repair.probe';
import { COMMON_SLIP } from './rules/rule';
import { type CaseSample, failingOf, FEWEST, passingOf, retaken, spread, weightOf } from './sample';

/** An edit that mends some of the failing checks. */
export interface PartialFix extends Candidate {
  mended: Check[];
  broken: Check[];
  /** It leaves no wrong answer that is known, but the code broke a limit. */
  isOnlySlow?: boolean;
}

export interface PartChoice extends Choice {
  mended: Check[];
  /** The logarithm of the odds that its line is a faulty one, given its rivals. */
  confidence: number;
}

/** What an edit does to some cases, of which `failing` failed before it. */
interface Tally {
  mended: number;
  broken: number;
  failing: number;
}

/** What each factor adds to the logarithm of the odds. docs/performance.md says how they were fitted. */
const WEIGHTS = {
  base: 0.7,
  cost: -0.35,
  /** A common slip, whose undoing breaks none of the checks that pass. */
  plain: 1,
  nudge: -0.6,
  blind: -0.55,
  added: -0.7,
  cure: 0.9,
  repeated: 0.9,
  likeness: 1.1,
  mendedShare: 0.3,
  brokenShare: -0.5,
  oddity: -0.7,
  convergence: 0.85,
  /** This one is set, and not fitted: such an edit is nearly as sure as one that passes. */
  onlySlow: 3,
};

type Factors = Partial<typeof WEIGHTS>;

const PARTS_EXAMINED = 7;
const OTHERS_EXAMINED = 60;
/** Code that still has faults may recurse for ever, and a deep stack takes long to unwind. */
const OTHERS_STEPS = 5000;

/** The likeliest of these edits, the best first, and one for each place. */
export async function rankParts(
  parts: PartialFix[],
  program: EditRunner,
  { checks, others: rest }: CaseSample,
  plausibility: Plausibility,
): Promise<PartChoice[]> {
  const failing = weightOf(failingOf(checks));
  const likeliest = parts
    .filter((part) => !hasIdleEdit(part, parts))
    .map((part) => {
      const prior = weighed({ ...kindOf(part, checks), likeness: plausibility.gainOf(part.edits) });
      const tally = { mended: weightOf(part.mended), broken: weightOf(part.broken), failing };
      return { part, prior, tally, cost: -prior - weighed(sharesOf(tally)) };
    })
    .sort(byCost)
    .filter(({ part }, at, all) => all.findIndex((it) => placeOf(it.part) === placeOf(part)) === at)
    .slice(0, PARTS_EXAMINED);
  if (likeliest.length === 0) return [];

  const some = spread(rest, OTHERS_EXAMINED);
  const others = await retaken(
    some.map((it) => ({ ...it, limit: OTHERS_STEPS, isLoose: false })),
    program,
  );
  const marks = await program.runAll(
    likeliest.map(({ part }) => part.edits),
    others,
  );
  const examined: { part: PartialFix; odds: number }[] = [];
  for (const [index, { part, prior, tally }] of likeliest.entries()) {
    const oddity = await plausibility.oddityOf(part);
    if (oddity === Infinity) continue;
    const more = effectOf(marks[index], others);
    const shares = sharesOf({
      mended: tally.mended + more.mended.length,
      broken: tally.broken + more.broken.length,
      failing: tally.failing + failingOf(others).length,
    });
    const convergence = await plausibility.convergenceOf(part);
    examined.push({ part, odds: prior + weighed({ ...shares, oddity, convergence }) });
  }
  return examined
    .map(({ part, odds }) => {
      const choice = choose([part]);
      const rivals = examined.filter((it) => it.part !== part && isRival(it.part, part, choice));
      const against = rivals.reduce((sum, it) => sum + Math.exp(it.odds), 1);
      return { ...choice, mended: part.mended, confidence: odds - Math.log(against) };
    })
    .sort((a, b) => b.confidence - a.confidence);
}

export function effectOf(
  { failed, steps }: Marks,
  checks: Check[],
): Pick<PartialFix, 'mended' | 'broken'> {
  return {
    mended: checks.filter((it, at) => it.isFailing && steps[at] >= 0 && !failed.includes(at)),
    broken: failed.map((at) => checks[at]).filter(({ isFailing }) => !isFailing),
  };
}

/** Whether one of its edits does as much alone. */
function hasIdleEdit({ edits, mended }: PartialFix, all: PartialFix[]): boolean {
  const isAsGood = (it: PartialFix): boolean =>
    it.edits.length === 1 && edits.includes(it.edits[0]) && it.mended.length >= mended.length;
  return edits.length > 1 && all.some(isAsGood);
}

function kindOf({ edits, cost, broken, isOnlySlow }: PartialFix, checks: Check[]): Factors {
  const isNudge = edits.some((it) => it.isNudge);
  const isHarmless = broken.length === 0 && passingOf(checks).length >= FEWEST;
  return {
    base: 1,
    cost,
    plain: Number(cost <= COMMON_SLIP && !isNudge && isHarmless),
    nudge: Number(isNudge),
    blind: Number(edits.some((it) => it.isBlind)),
    added: Number(edits.some((it) => it.added)),
    cure: Number(edits.some((it) => it.cures)),
    repeated: Number(edits.length > 1),
    onlySlow: Number(!!isOnlySlow),
  };
}

function sharesOf({ mended, broken, failing }: Tally): Factors {
  return { mendedShare: mended / failing, brokenShare: broken / (mended + broken) };
}

function weighed(factors: Factors): number {
  const names = Object.keys(factors) as (keyof Factors)[];
  return names.reduce((sum, name) => sum + WEIGHTS[name] * factors[name]!, 0);
}

/** A rival explains the same cases as well, by another line. One that mends others is for another fault. */
function isRival(
  other: PartialFix,
  { mended, broken }: PartialFix,
  { file, line }: Choice,
): boolean {
  if (broken.length === 0 && other.broken.length > 0) return false;
  if (other.edits.some((it) => it.file === file && it.lines.includes(line))) return false;
  return mended.filter((it) => other.mended.includes(it)).length > mended.length / 2;
}
