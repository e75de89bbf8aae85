import type { Sample } from '../judge/result';
import type { GrowthClass } from '../spec/spec';

export type Polynomial = Exclude<GrowthClass, 'exponential'>;

/** The slope of each class on a log-log plot, where a logarithm adds about 0.15 at these sizes. */
export const DEGREES: Record<Polynomial, number> = {
  '1': 0,
  'log n': 0.15,
  'sqrt n': 0.5,
  n: 1,
  'n log n': 1.15,
  'n sqrt n': 1.5,
  'n^2': 2,
  'n^3': 3,
};

/**
 * Only the largest sizes count, since lower-order terms bend the start of a curve. Time takes more
 * of them, because it jumps wherever the data outgrows a cache.
 */
export const FITTED_SIZES = { steps: 4, ms: 6 };
export const MIN_SIZES = 3;

/** The median slope from size to size on a log-log plot, which one or two jumps cannot move. */
export function slopeOf(samples: Sample[], measure: 'steps' | 'ms'): number | undefined {
  const points = samples
    .flatMap(({ n, [measure]: cost }) => (cost ? [{ n, cost }] : []))
    .slice(-FITTED_SIZES[measure]);
  if (points.length < MIN_SIZES) return undefined;
  const slopes = points
    .slice(1)
    .map(({ n, cost }, i) => Math.log(cost / points[i].cost) / Math.log(n / points[i].n))
    .sort((a, b) => a - b);
  return slopes[(slopes.length - 1) >> 1];
}

/** Above the half degree that separates n from n√n, and well below a whole one. */
const STEPS_MARGIN = 0.55;
/** Narrower, since √n is only a third of a degree above log n, and log² n is well below that. */
const LOGARITHM_MARGIN = 0.25;
/** Wider, because caches and the collector bend a time curve upwards. */
const TIME_MARGIN = 0.65;
const MIN_TIME_RATIO = 6;
const MIN_RATIO_GROWTH = 3;
/** Below this, a reading is mostly the clock's own cost and cold caches. */
const MIN_TELLING_MS = 0.002;

function stepsMargin(target: Polynomial): number {
  return target === 'log n' ? LOGARITHM_MARGIN : STEPS_MARGIN;
}

/** For small sizes, where lower-order terms can still hide much of a steep curve. */
export function mayExceedTarget(samples: Sample[], target: Polynomial): boolean {
  return (slopeOf(samples, 'steps') ?? Infinity) > DEGREES[target] + stepsMargin(target) / 2;
}

export function exceedsTarget(
  samples: Sample[],
  measure: 'steps' | 'ms',
  target: Polynomial,
): boolean {
  const margin = measure === 'steps' ? stepsMargin(target) : TIME_MARGIN;
  return (slopeOf(samples, measure) ?? 0) > DEGREES[target] + margin;
}

/** The reference is held to the same sizes, in case the inputs are harder than the target says. */
export function isSlowerBySteps(
  attempt: Sample[],
  reference: Sample[],
  target: Polynomial,
): boolean {
  const shared = pairUp(attempt, reference, 'steps');
  const ratios = shared.map(({ n, ratio }) => ({ n, steps: ratio }));
  return (
    exceedsTarget(attempt, 'steps', target) && (slopeOf(ratios, 'steps') ?? 0) > stepsMargin(target)
  );
}

/** Time is noisy, so the attempt must be steep, far behind, and falling further behind. */
export function isSlowerByTime(
  attempt: Sample[],
  reference: Sample[],
  target: Polynomial,
): boolean {
  const floored = reference.map(({ n, ms }) => ({ n, ms: ms && Math.max(ms, MIN_TELLING_MS) }));
  const shared = pairUp(attempt, floored, 'ms').slice(-FITTED_SIZES.ms);
  const last = shared.at(-1);
  return (
    last !== undefined &&
    exceedsTarget(attempt, 'ms', target) &&
    last.ratio > MIN_TIME_RATIO &&
    last.ratio > shared[0].ratio * MIN_RATIO_GROWTH
  );
}

/** The sizes that both ran, with the attempt's cost over the reference's. */
export function pairUp(
  attempt: Sample[],
  reference: Sample[],
  measure: 'steps' | 'ms',
): { n: number; ratio: number }[] {
  return attempt.flatMap(({ n, [measure]: cost }) => {
    const baseline = reference.find((sample) => sample.n === n)?.[measure];
    return cost && baseline ? [{ n, ratio: cost / baseline }] : [];
  });
}
