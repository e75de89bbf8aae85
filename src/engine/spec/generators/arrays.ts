import { arrayOf, type Random } from '../random';

/** `count` numbers from `first` on, `step` apart. */
export function range(count: number, first = 0, step = 1): number[] {
  return arrayOf(count, (index) => first + index * step + 0);
}

export function repeated<T>(count: number, value: T): T[] {
  return arrayOf(count, () => value);
}

/** Uniform integers, for large cases. */
export function ints(count: number, min: number, max: number, random: Random): number[] {
  return random.array(count, () => random.int(min, max));
}

/** A copy in ascending numeric order. */
export function sorted(values: readonly number[]): number[] {
  return values.toSorted((a, b) => a - b);
}

/** A copy with the first `count` items moved to the end. */
export function rotated<T>(items: readonly T[], count: number): T[] {
  return [...items.slice(count), ...items.slice(0, count)];
}

/** A value to search for: often one of `values`, often one that misses by one, else any. */
export function targetFor(
  values: readonly number[],
  min: number,
  max: number,
  random: Random,
): number {
  if (values.length === 0 || random.chance(0.2)) return random.value(min, max);
  const target = random.pick(values) + random.pick([-1, 0, 0, 1]);
  return Math.min(max, Math.max(min, target));
}

/** Whether some rotation of the values, perhaps by nothing, is strictly increasing. */
export function isRotatedAscending(values: readonly number[]): boolean {
  const drops = values.filter((value, index) => value >= values[(index + 1) % values.length]);
  return drops.length <= 1;
}

/** A list's values, and the index that its tail points back to, or -1. */
export interface CyclicList {
  head: number[];
  pos: number;
}

/** Leaves the list open, or closes it at its head, at its tail or anywhere. */
export function withCycle(head: number[], random: Random): CyclicList {
  if (head.length === 0 || random.chance(0.4)) return { head, pos: -1 };
  const last = head.length - 1;
  return { head, pos: random.chance(0.3) ? random.pick([0, last]) : random.int(0, last) };
}

/** For `shrink`: drops one node before the cycle, which moves `pos` too. */
export function* withShorterLeadIn({ head, pos }: CyclicList): Iterable<CyclicList> {
  for (let index = 0; index < pos; index++) yield { head: head.toSpliced(index, 1), pos: pos - 1 };
}

/**
 * For `shrink`, where values are bounded by the length, as links between indices are: drops one
 * value and lowers the greater ones to close the gap.
 */
export function* withoutOneRank(values: readonly number[]): Iterable<number[]> {
  for (const [index, dropped] of values.entries()) {
    yield values.toSpliced(index, 1).map((value) => (value > dropped ? value - 1 : value));
  }
}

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

export function gridOf<T>(
  rows: number,
  columns: number,
  cell: (row: number, column: number) => T,
): T[][] {
  return range(rows).map((row) => range(columns).map((column) => cell(row, column)));
}

/** The side of the square grid that has about `cells` cells. */
export function sideOf(cells: number): number {
  return Math.round(Math.sqrt(cells));
}

/** A grid of characters, written as one string for each row. */
export function charGrid(...rows: string[]): string[][] {
  return rows.map((row) => [...row]);
}

/** A grid of one-digit numbers, written as one string for each row. */
export function digitGrid(...rows: string[]): number[][] {
  return rows.map((row) => [...row].map(Number));
}

/** Rows and columns that suit the case's size. Most grids are big enough to have an inside. */
export function gridSize(longestSide: number, random: Random): [rows: number, columns: number] {
  const side = (): number =>
    Math.min(longestSide, random.length(1, 9) + (random.chance(0.7) ? 1 : 0));
  return [side(), side()];
}

/** Whether a cell is on a corridor, one cell wide, that winds from the top row to the bottom. */
export function isOnWindingPath(row: number, column: number, columns: number): boolean {
  return row % 2 === 0 || column === (row % 4 === 1 ? columns - 1 : 0);
}

/**
 * A square maze that starts in the top left cell. Its long corridors turn often, and in all four
 * directions, so a few sweeps over the grid cannot follow them.
 */
export function mazeOf<T>(side: number, wall: T, corridor: T, random: Random): T[][] {
  const maze = gridOf(side, side, () => wall);
  maze[0][0] = corridor;
  const path = [[0, 0]];
  while (path.length > 0) {
    const [row, column] = path[path.length - 1];
    const unvisited = [
      [row - 2, column],
      [row + 2, column],
      [row, column - 2],
      [row, column + 2],
    ].filter(([r, c]) => maze[r]?.[c] === wall);
    if (unvisited.length === 0) {
      path.pop();
      continue;
    }
    const [r, c] = random.pick(unvisited);
    maze[r][c] = corridor;
    maze[(row + r) / 2][(column + c) / 2] = corridor;
    path.push([r, c]);
  }
  return maze;
}
