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
import { costOf, type Reading } from './meter';
import { Metered, type MeteredCopy } from './metered';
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
    const ladder = new Ladder(attempt, families, family);
    const glance = ladder.climb(EFFORTS.glance);
    if (!request.isThorough && !isSuspect(glance, growth, bar)) return summary(family, glance);
    const effort = request.isThorough ? EFFORTS.thorough : EFFORTS.closer;
    const own = ladder.climb(effort);
    const best = new Ladder(reference, families, family);
    return compared(family, own, best.follow(own), growth, bar);
  };
  const usual = curvesOf({});
  if (usual.attempt.length === 0 || (request.hasFailed && usual.isSlower)) return [usual];
  const worst = worstFamily(attempt, families, request);
  return worst ? [usual, curvesOf(worst)] : [usual];
}

/** One size. Only the last may have run out of steps. */
interface Level {
  n: number;
  size: number;
  reading: Reading;
}

class Ladder {
  private readonly levels = new Map<number, Level | undefined>();

  constructor(
    private readonly copy: Metered,
    private readonly families: Families,
    private readonly family: Family,
  ) {}

  climb({ upTo, enough, items }: Effort): Level[] {
    const levels: Level[] = [];
    for (const n of sizesOf(this.families.growth, upTo)) {
      const level = this.at(n, Math.max(MAX_STEPS, (levels.at(-1)?.reading.steps ?? 0) * OVERRUN));
      if (!level) continue;
      const { ending, steps, logged } = level.reading;
      if (ending === 'failed' || (ending === 'out-of-steps' && logged > steps * 30)) break;
      levels.push(level);
      const isEnough =
        levels.length >= MIN_SIZES &&
        (steps - levels[0].reading.steps > enough || level.size > items);
      if (ending !== 'done' || isEnough) break;
    }
    return levels;
  }

  /** The same sizes as another copy has run. */
  follow(levels: Level[]): Level[] {
    return levels.flatMap(({ n, reading }) => this.at(n, MAX_STEPS + reading.steps * 4) ?? []);
  }

  /** A family may be valid at some sizes only. */
  private at(n: number, limit: number): Level | undefined {
    if (this.levels.has(n)) return this.levels.get(n);
    const { copy } = this;
    const input = this.families.at(this.family, n);
    const level =
      input === undefined
        ? undefined
        : { n, size: copy.spec.size(input), reading: copy.run(input, limit) };
    this.levels.set(n, level);
    return level;
  }
}

const finished = (levels: Level[]): Level[] => levels.filter((it) => it.reading.ending === 'done');

/**
 * The class is that of the site with most steps, which no lower-order term can bend. A site that
 * takes the same steps at every size, such as one that fills a fixed table, would hide the others.
 */
function curveOf(levels: Level[]): CostAtSize[] {
  const all = finished(levels);
  const varies = (site: number): boolean =>
    all.some(({ reading }) => reading.counts[site] !== all[0].reading.counts[site]);
  return all.map(({ n, reading }) => ({
    n,
    cost: Math.max(1, ...reading.counts.filter((_, site) => varies(site))),
  }));
}

function perCallCurve(levels: Level[], { perCall }: Growth): CostAtSize[] {
  if (!perCall) return [];
  return finished(levels).map(({ n, reading }) => ({ n, cost: reading.perCall[perCall] }));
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
  const samplesOf = (all: Level[]): Sample[] =>
    finished(all).map(({ n, size, reading }) => ({ n, size, steps: reading.steps }));
  return {
    family,
    attempt: samplesOf(levels),
    reference: samplesOf(reference),
    measured: classOf(curveOf(levels)),
    isSlower: false,
    counts: [...(finished(levels).at(-1)?.reading.counts ?? [])],
    smallSizes: levels
      .filter((_, index) => index === 0 || levels[index - 1].reading.steps < COSTLY)
      .map(({ n }) => n)
      .reverse(),
  };
}

function compared(
  family: Family,
  own: Level[],
  reference: Level[],
  growth: Growth,
  bar: Polynomial,
): Curves {
  const curves = summary(family, own, reference);
  const [before, last] = [own.at(-2), own.at(-1)];
  if (last?.reading.ending === 'out-of-steps') {
    const theirs = finished(reference).find(({ n }) => n === last.n)?.reading.steps ?? Infinity;
    const isLeap = !before || costOf(before.reading) * OVERRUN <= last.reading.steps;
    if (isLeap || !curves.measured) {
      return { ...curves, measured: undefined, isSlower: theirs * 50 < last.reading.steps };
    }
  }
  if (fallsShort(curveOf(own), curveOf(reference), bar)) {
    return { ...curves, isSlower: true };
  }
  const [perCall, theirs] = [own, reference].map((it) => classOf(perCallCurve(it, growth)));
  if (!grows(perCall) || grows(theirs)) return curves;
  return { ...curves, measured: perCall, isSlower: true, isPerCall: true };
}
