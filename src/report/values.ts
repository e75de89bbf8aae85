import stringWidth from 'string-width';
import { grouped } from '../support/words';
import { fit, padEnd, printable, type Style, wrap } from './style';

const LABEL_WIDTH = 10;
const MAX_VALUE_LINES = 3;
const MAX_LOG_LINES = 20;

/** Labelled values in a column. A long one is cut short and says how long it is. */
export function valueRows(rows: [label: string, value?: string][], style: Style): string[] {
  const width = style.width - LABEL_WIDTH;
  return rows.flatMap(([label, value]) => {
    if (value === undefined) return [];
    const room = width * MAX_VALUE_LINES;
    const length = `(${grouped(value.length)} characters)`;
    const shown = value.length <= room ? value : `${shortened(value, width)} ${length}`;
    return wrapAtCommas(printable(shown), width).map(
      (line, index) => style.colors.dim(padEnd(index === 0 ? label : '', LABEL_WIDTH)) + line,
    );
  });
}

/** A number that is split over two lines reads as two numbers. */
function wrapAtCommas(text: string, width: number): string[] {
  const lines = [''];
  for (const piece of text.split(/(?<=[, ])(?! )/)) {
    const line = lines.at(-1)!;
    if (line === '' || stringWidth(line + piece.trimEnd()) <= width)
      lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.flatMap((line) => wrap(line, width));
}

/** Cuts each long array or string by itself, so that a `k = 3` after it stays in sight. */
function shortened(value: string, width: number): string {
  const parts = value.split(/, (?=[\w$]+ = )/);
  const share = Math.floor((width * (MAX_VALUE_LINES - 1)) / parts.length);
  return fit(parts.map((part) => fit(part, share)).join(', '), width * MAX_VALUE_LINES);
}

export function logLines(logs: string | undefined, { colors, width }: Style): string[] {
  if (!logs) return [];
  const lines = printable(logs).trimEnd().split('\n');
  const shown = lines
    .slice(0, MAX_LOG_LINES)
    .map((line) => colors.dim('│ ') + fit(line, width - 2));
  const more = lines.length > MAX_LOG_LINES ? [colors.dim('│ … (the rest is cut)')] : [];
  return [colors.dim('Your output:'), ...shown, ...more];
}
