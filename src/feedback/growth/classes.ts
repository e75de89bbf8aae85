import type { Sample } from '../../judge/result';
import type { GrowthClass } from '../../spec/spec';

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

export function bigO(growthClass: string): string {
  return `O(${growthClass.replace('^2', '²').replace('^3', '³').replace('sqrt ', '√')})`;
}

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

/** Names no more than a slope can tell apart: a logarithmic factor is too faint to see. */
export function describeSlope(slope: number | undefined): string {
  if (slope === undefined) return 'too few sizes finished to tell';
  if (slope < 0.35) return 'O(1) or O(log n)';
  if (slope > 0.75 && slope < 1.35) return 'O(n) or O(n log n)';
  if (slope > 1.7 && slope < 2.4) return 'about O(n²)';
  if (slope > 2.7 && slope < 3.4) return 'about O(n³)';
  return slope < 3.4 ? `about O(n^${slope.toFixed(1)})` : 'worse than O(n³)';
}
