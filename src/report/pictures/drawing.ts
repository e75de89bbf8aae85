import stringWidth from 'string-width';
import type { Value } from '../../spec/notation';
import { padEnd, printable, type Style } from '../style';

const GAP = 4;

export interface Panel {
  title: string;
  lines: string[];
}

/** One value in a picture. The mark is brackets as well as colour, so that it survives a pipe. */
export function labelOf(value: Value | undefined, isMarked: boolean, { colors }: Style): string {
  const text = value === undefined || value === null ? '·' : printable(String(value));
  return isMarked ? colors.red(`[${text}]`) : text;
}

/** Side by side where that fits, else one above the other. Too wide for either, there is nothing. */
export function arrange(panels: Panel[], { colors, width }: Style): string[] {
  const columns = panels.map(({ title, lines }) => [colors.dim(title), ...lines]);
  const widths = columns.map((lines) => Math.max(...lines.map((line) => stringWidth(line))));
  if (widths.some((own) => own > width)) return [];
  if (widths.reduce((sum, own) => sum + own + GAP, -GAP) > width) {
    return columns.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
  }
  const height = Math.max(0, ...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map((lines, index) => padEnd(lines[row] ?? '', widths[index] + GAP))
      .join('')
      .trimEnd(),
  );
}
