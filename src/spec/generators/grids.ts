import type { Random } from '../random';
import { range } from './sequences';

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
