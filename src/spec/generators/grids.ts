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
