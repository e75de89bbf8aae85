import type { Random } from '../random';
import { range } from './sequences';

/** `count` intervals of one length, whose starts are `step` apart from `first` on. */
export function evenIntervals(count: number, length: number, step: number, first = 0): number[][] {
  return range(count, first, step).map((start) => [start, start + length]);
}

/** `count` intervals around one point, outermost first. The outermost starts at `first`. */
export function nestedIntervals(count: number, first = 0): number[][] {
  return range(count).map((depth) => [first + depth, first + 2 * count - 1 - depth]);
}

/**
 * Unsorted intervals, crowded enough that ties, touches and nesting are common and sparse enough
 * that gaps are too. They stay near zero, or near one end of `[min, max]`.
 */
export function crowdedIntervals(
  count: number,
  [min, max]: readonly [number, number],
  shortest: number,
  random: Random,
): number[][] {
  const longest = shortest + random.pick([1, 2, 4, 8]);
  const width = longest + count * random.pick([1, 2, 4]);
  const nearZero = Math.max(min, -Math.floor(width / 2));
  const first = random.pick([nearZero, nearZero, nearZero, min, max - width]);
  return random.array(count, () => {
    const length = random.int(shortest, random.chance(0.1) ? width : longest);
    const start = first + random.int(0, width - length);
    return [start, start + length];
  });
}

/** Short intervals in ascending order from near zero, at least `leastGap` apart. */
export function separateIntervals(
  count: number,
  shortest: number,
  leastGap: number,
  random: Random,
): number[][] {
  let next = random.int(0, 4);
  return random.array(count, () => {
    const start = next;
    const end = start + shortest + random.int(0, 3);
    next = end + leastGap + random.int(0, 2);
    return [start, end];
  });
}
