// Many edits mend a few cases by luck. This says how far to believe one that leaves other faults.
import { byCost, type Candidate, placeOf } from './candidates';
import type { EditRunner } from './edit-runner';
import type { Plausibility } from './plausibility';
import { type Choice, choose } from './ranking';
import type { Check, Marks } from './repair.probe';
import { type CaseSample, passingOf, retaken, spread, weightOf } from './sample';

/** An edit that mends some of the failing checks. */
export interface PartialFix extends Candidate {
  mended: Check[];
  broken: Check[];
  /** It leaves no wrong answer that is known, but the code broke a limit. */
  isOnlySlow?: boolean;
}

export interface PartChoice extends Choice {
  mended: Check[];
  broken: Check[];
  /** The logarithm of the odds that its line is a faulty one, given its rivals. */
  confidence: number;
}

/** What each factor adds to the logarithm of the odds. docs/performance.md says how they were fitted. */
const WEIGHTS = {
  base: 0.25,
  cost: -0.2,
  /** No other edit that mends something is for a commoner slip. */
  commonest: 0.55,
  nudge: -0.25,
  blind: -0.35,
  added: -0.6,
  borrowed: -0.4,
  cure: 0.45,
  repeated: 0.7,
  likeness: 1.1,
  /** Of all cases, after the edit. */
  passingShare: 0.6,
  /** Its `netOf`, as a share of the highest. */
  netShare: 0.35,
  brokenShare: -0.65,
  oddity: -0.5,
  convergence: 0.8,
  /** Logarithms. In long code, and where many edits mend something, one is more often lucky. */
  size: -0.65,
  crowd: -0.1,
  /** This one is set, and not fitted: such an edit is nearly as sure as one that passes. */
  onlySlow: 3,
};

type Factors = Partial<typeof WEIGHTS>;

/** In characters. Code up to this size is not long. */
const SHORT = 300;
/** A rival mends at least this share of the same checks. */
const SAME_CASES = 0.9;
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
  const size = Math.max(0, Math.log(plausibility.size / SHORT));
  const leastCost = Math.min(...parts.map(({ cost }) => cost));
  const mostNet = Math.max(...parts.map(netOf));
  const likeliest = parts
    .filter((part) => !hasIdleEdit(part, parts))
    .map((part) => {
      const prior = weighed({
        ...kindOf(part),
        commonest: Number(part.cost === leastCost),
        likeness: plausibility.gainOf(part.edits),
        passingShare: (weightOf(passingOf(checks)) + netOf(part)) / weightOf(checks),
        netShare: netOf(part) / mostNet,
        size,
        crowd: Math.log(parts.length),
      });
      const brokenShare = brokenShareOf(part.mended, part.broken);
      return { part, prior, cost: -prior - weighed({ brokenShare }) };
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
  for (const [index, { part, prior }] of likeliest.entries()) {
    const oddity = await plausibility.oddityOf(part);
    if (!oddity) continue;
    const more = effectOf(marks[index], others);
    const brokenShare = brokenShareOf(
      [...part.mended, ...more.mended],
      [...part.broken, ...more.broken],
    );
    const convergence = await plausibility.convergenceOf(part);
    const odds = prior + weighed({ brokenShare, oddity: oddity.cost, convergence });
    examined.push({ part, odds });
  }
  return examined
    .map(({ part, odds }) => {
      const choice = choose([part]);
      const rivals = examined.filter((it) => it.part !== part && isRival(it.part, part, choice));
      const against = rivals.reduce((sum, it) => sum + Math.exp(it.odds), 1);
      return {
        ...choice,
        mended: part.mended,
        broken: part.broken,
        confidence: odds - Math.log(against),
      };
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

function kindOf({ edits, cost, isOnlySlow }: PartialFix): Factors {
  return {
    base: 1,
    cost,
    nudge: Number(edits.some((it) => it.isNudge)),
    blind: Number(edits.some((it) => it.isBlind)),
    added: Number(edits.some((it) => it.added)),
    borrowed: Number(edits.some((it) => it.isBorrowed)),
    cure: Number(edits.some((it) => it.cures)),
    repeated: Number(edits.length > 1),
    onlySlow: Number(!!isOnlySlow),
  };
}

/** How many more cases pass after it. */
function netOf({ mended, broken }: PartialFix): number {
  return weightOf(mended) - weightOf(broken);
}

function brokenShareOf(mended: Check[], broken: Check[]): number {
  return weightOf(broken) / weightOf([...mended, ...broken]);
}

function weighed(factors: Factors): number {
  const names = Object.keys(factors) as (keyof Factors)[];
  return names.reduce((sum, name) => sum + WEIGHTS[name] * factors[name]!, 0);
}

/** A rival explains the same cases as well, by another line. One that mends others is for another fault. */
function isRival(
  other: PartialFix,
  { mended, broken, edits: [{ added }] }: PartialFix,
  { file, line }: Choice,
): boolean {
  if (broken.length === 0 && other.broken.length > 0) return false;
  // One missing statement often fits in several gaps.
  if (added && added === other.edits[0].added) return false;
  if (other.edits.some((it) => it.file === file && it.lines.includes(line))) return false;
  return mended.filter((it) => other.mended.includes(it)).length > mended.length * SAME_CASES;
}
