// Counts an attempt's steps at rising sizes, on the spec's worst case and on the attempt's own.
import type { Host } from '../judge/child/host';
import type { Sample } from '../judge/result';
import type { Growth, Spec } from '../spec/spec';
import {
  classOf,
  type CostAtSize,
  DEGREES,
  fallsShort,
  MIN_SIZES,
  type Polynomial,
} from './classes';
import { Families, type Family, growthOf, sizesOf } from './families';
import { finished, type Level, Metered, type MeteredCopy, samplesOf } from './metered';
import { worstFamily } from './worst-family';

declare module '../judge/protocol' {
  interface Jobs {
    survey: typeof survey;
  }
}

export interface SurveyRequest {
  attempt: MeteredCopy;
  reference: MeteredCopy;
  /** Small valid inputs, to make patterns from. */
  samples: unknown[];
  seed: number;
  isThorough: boolean;
  /** It has broken a limit, so one family on which it is slow is enough. */
  hasFailed: boolean;
}

/** How the cost rises on one family of inputs. */
export interface Curves {
  family: Family;
  attempt: Sample[];
  /** Empty where a first look saw no reason to compare. */
  reference: Sample[];
  /** Absent where too few sizes finished, or the cost rises faster than any class. */
  measured?: Polynomial;
  isSlower: boolean;
  /** It is slower only in that single calls are. */
  isPerCall?: boolean;
  /** The steps of each site, at the largest size that finished. */
  counts: number[];
  /** The sizes from the first at which the attempt is costly, down to the least. */
  smallSizes: number[];
}

/** A size is the last once it has taken `enough` steps, or its input has this many `items`. */
const EFFORTS = {
  glance: { upTo: 512, enough: 5e4, items: 500 },
  closer: { upTo: 8192, enough: 2e5, items: 16_000 },
  thorough: { upTo: 32_768, enough: 2e6, items: 60_000 },
};
type Effort = (typeof EFFORTS)['glance'];

/** One doubling of a cubic cost takes eight times as much as the last. */
const OVERRUN = 12;
/** A run that is stopped here is exponential, or as good as endless. */
const MAX_STEPS = 1.5e6;
const COSTLY = 5000;

/** The spec's own family comes first. */
export default function survey(host: Host, request: SurveyRequest): Curves[] {
  const [attempt, reference] = [request.attempt, request.reference].map(
    (copy) => new Metered(host, copy),
  );
  const growth = growthOf(attempt.spec);
  if (!growth) return [];
  const families = new Families(attempt.spec, growth);

  const bar = barOf(attempt.spec, growth);
  const curvesOf = (family: Family): Curves => {
    const ladder = ladderOf(attempt, families, family);
    const glance = climb(ladder, growth, EFFORTS.glance);
    if (!request.isThorough && !isSuspect(glance, growth, bar)) return summary(family, glance);
    const own = climb(ladder, growth, request.isThorough ? EFFORTS.thorough : EFFORTS.closer);
    const best = ladderOf(reference, families, family);
    const theirs = own.flatMap(({ n, steps }) => best(n, MAX_STEPS + steps * 4) ?? []);
    return { ...summary(family, own, theirs), ...compare(own, theirs, growth, bar) };
  };
  const usual = curvesOf({});
  if (usual.attempt.length === 0 || (request.hasFailed && usual.isSlower)) return [usual];
  const worst = worstFamily(attempt, families, request);
  return worst ? [usual, curvesOf(worst)] : [usual];
}

/** Runs each size only once. A family may be valid at some sizes only. */
type Ladder = (n: number, limit: number) => Level | undefined;

function ladderOf(copy: Metered, families: Families, family: Family): Ladder {
  const levels = new Map<number, Level | undefined>();
  return (n, limit) => {
    if (!levels.has(n)) {
      const input = families.at(family, n);
      levels.set(n, input === undefined ? undefined : { n, ...copy.run(input, limit) });
    }
    return levels.get(n);
  };
}

/** Only the last level may have run out of steps. */
function climb(ladder: Ladder, growth: Growth, { upTo, enough, items }: Effort): Level[] {
  const levels: Level[] = [];
  for (const n of sizesOf(growth, upTo)) {
    const level = ladder(n, Math.max(MAX_STEPS, (levels.at(-1)?.steps ?? 0) * OVERRUN));
    if (!level) continue;
    const { ending, steps, logged, size } = level;
    if (ending === 'failed' || (ending === 'out-of-steps' && logged > steps * 30)) break;
    levels.push(level);
    const isEnough = steps - levels[0].steps > enough || size > items;
    if (ending !== 'done' || (isEnough && levels.length >= MIN_SIZES)) break;
  }
  return levels;
}

/**
 * The class is that of the site with most steps, which no lower-order term can bend. A site that
 * takes the same steps at every size, such as one that fills a fixed table, would hide the others.
 */
function curveOf(levels: Level[]): CostAtSize[] {
  const all = finished(levels);
  const varies = (site: number): boolean =>
    all.some(({ counts }) => counts[site] !== all[0].counts[site]);
  return all.map(({ n, counts }) => ({
    n,
    cost: Math.max(1, ...counts.filter((_, site) => varies(site))),
  }));
}

function perCallCurve(levels: Level[], { perCall }: Growth): CostAtSize[] {
  if (!perCall) return [];
  return finished(levels).map(({ n, inMethod, counts, worstCall }) => {
    const averages = inMethod.map((steps, site) => steps && steps / counts[site]);
    return { n, cost: perCall === 'worst' ? worstCall : Math.max(0, ...averages) };
  });
}

/** The slowest class that earns no note. */
function barOf({ signature }: Spec, { target, expected = target, perCall }: Growth): Polynomial {
  // A structure such as a trie fills its bounded branches so slowly that it looks like a logarithm.
  const isStructure = signature.className && !perCall;
  return isStructure && expected === 'n' ? 'n log n' : (expected as Polynomial);
}

function isSuspect(levels: Level[], growth: Growth, bar: Polynomial): boolean {
  const [whole, perCall] = [curveOf(levels), perCallCurve(levels, growth)].map(classOf);
  const isStopped = finished(levels).length < levels.length;
  return isStopped || !whole || DEGREES[whole] > DEGREES[bar] || grows(perCall);
}

/** The most that one call took rises a little by luck, as there are more calls. */
function grows(perCall?: Polynomial): boolean {
  return !!perCall && DEGREES[perCall] > DEGREES['log n'];
}

function summary(family: Family, levels: Level[], reference: Level[] = []): Curves {
  return {
    family,
    attempt: samplesOf(levels),
    reference: samplesOf(reference),
    measured: classOf(curveOf(levels)),
    isSlower: false,
    counts: [...(finished(levels).at(-1)?.counts ?? [])],
    smallSizes: levels
      .filter((_, index) => index === 0 || levels[index - 1].steps < COSTLY)
      .map(({ n }) => n)
      .reverse(),
  };
}

/** What the reference's runs on the same inputs add to the summary. */
function compare(own: Level[], theirs: Level[], growth: Growth, bar: Polynomial): Partial<Curves> {
  const [before, last] = [own.at(-2), own.at(-1)];
  if (last?.ending === 'out-of-steps') {
    const best = finished(theirs).find(({ n }) => n === last.n)?.steps ?? Infinity;
    const isLeap = !before || before.spent * OVERRUN <= last.steps;
    if (isLeap || !classOf(curveOf(own))) {
      return { measured: undefined, isSlower: best * 50 < last.steps };
    }
  }
  if (fallsShort(curveOf(own), curveOf(theirs), bar)) return { isSlower: true };
  const [measured, best] = [own, theirs].map((it) => classOf(perCallCurve(it, growth)));
  return grows(measured) && !grows(best) ? { measured, isSlower: true, isPerCall: true } : {};
}
