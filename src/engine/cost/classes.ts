// From exact counts at rising sizes to a class such as O(n log n).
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

export interface CostAtSize {
  n: number;
  cost: number;
}

/** Only the largest sizes count, since lower-order terms bend the start of a curve. */
export const FITTED_SIZES = 4;
export const MIN_SIZES = 3;

/** On a log-log plot. */
export function slopeBetween(from: CostAtSize, to: CostAtSize): number {
  return Math.log(to.cost / from.cost) / Math.log(to.n / from.n);
}

/** The median slope from size to size, which one jump cannot move. */
export function slopeOf(curve: CostAtSize[]): number | undefined {
  const points = curve.filter(({ cost }) => cost > 0).slice(-FITTED_SIZES);
  if (points.length < MIN_SIZES) return undefined;
  const slopes = points
    .slice(1)
    .map((point, i) => slopeBetween(points[i], point))
    .sort((a, b) => a - b);
  return slopes[(slopes.length - 1) >> 1];
}

const LEAST_SLOPES: [Polynomial, number][] = [
  ['n^3', 2.6],
  ['n^2', 1.7],
  ['n sqrt n', 1.38],
  ['n', 0.72],
  ['sqrt n', 0.36],
];
const STEEPEST = 3.5;
/** The slope of a smaller count swings with every single step. */
const A_FEW = 12;

/** Absent where there are too few sizes, or the curve is steeper than any class. */
export function classOf(curve: CostAtSize[]): Polynomial | undefined {
  const slope = slopeOf(curve);
  if (slope === undefined || slope > STEEPEST) return undefined;
  const costs = curve.map(({ cost }) => cost);
  const isTelling = costs.at(-1)! > A_FEW && costs.at(-1) === Math.max(...costs);
  const [power] = (isTelling && LEAST_SLOPES.find(([, least]) => slope >= least)) || [];
  if (power === 'n') return hasLogFactor(curve) ? 'n log n' : 'n';
  if (power && !(power === 'sqrt n' && risesEvenly(costs))) return power;
  return keepsRising(costs) ? 'log n' : '1';
}

/** A logarithm shows as a small rise at every doubling. */
export function keepsRising(counts: number[]): boolean {
  return risesOf(counts).every((rise) => rise > 0);
}

/** A steep logarithm has a root's slope at first. But a root's rise doubles in two doublings of n. */
function risesEvenly(counts: number[]): boolean {
  const rises = risesOf(counts);
  return Math.max(...rises) <= Math.min(...rises) * 1.25;
}

function risesOf(counts: number[]): number[] {
  const last = counts.slice(-FITTED_SIZES);
  return last.slice(1).map((count, index) => count - last[index]);
}

/**
 * The cost for each item goes on rising by the same amount. Where it only nears a bound, as with
 * the border of a grid or the letters of an alphabet, its rises die away.
 */
function hasLogFactor(curve: CostAtSize[]): boolean {
  const each = curve.slice(-5).map(({ n, cost }) => cost / n);
  if (each.length < 5) return false;
  const [first, , middle, , last] = each;
  return middle > first * 1.1 && last - middle > (middle - first) * 0.75 && keepsRising(each);
}

/**
 * Whether a curve is in a worse class than `bar`. The reference must not share that class, in case
 * these inputs are harder than the spec says.
 */
export function fallsShort(curve: CostAtSize[], reference: CostAtSize[], bar: Polynomial): boolean {
  const own = classOf(curve);
  const theirs = classOf(reference) ?? 'n^3';
  if (!own) return (slopeOf(curve) ?? 0) > STEEPEST && DEGREES[theirs] <= DEGREES[bar];
  const gap = DEGREES[own] - Math.max(DEGREES[bar], DEGREES[theirs]);
  const ratios = curve.map(({ n, cost }, i) => ({ n, cost: cost / (reference[i]?.cost ?? NaN) }));
  // Two curves may lie just either side of the border between their classes.
  return gap > 0 && (slopeOf(ratios) ?? 0) > Math.min(gap / 2, 0.4);
}
