import stringWidth from 'string-width';
import type { Value } from '../../spec/notation';
import { padStart, type Style } from '../style';
import { labelOf } from './drawing';

const MAX_SIDE = 16;

/** `marked` is a row and a column. */
export function drawGrid(
  rows: Value[][],
  style: Style,
  marked: number[] = [],
): string[] | undefined {
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) return undefined;
  if (rows.length === 0) return ['(empty)'];
  const isMarked = (row: number, column: number): boolean =>
    row === marked[0] && column === marked[1];
  // The space lines a plain cell's digits up with those inside the mark's brackets.
  const spacer = marked.length > 0 ? ' ' : '';
  const labels = rows.map((cells, row) =>
    cells.map((cell, column) =>
      isMarked(row, column) ? labelOf(cell, true, style) : labelOf(cell, false, style) + spacer,
    ),
  );
  const width = Math.max(0, ...labels.flat().map((label) => stringWidth(label)));
  return labels.map((cells) =>
    cells
      .map((label) => padStart(label, width))
      .join(' ')
      .trimEnd(),
  );
}
