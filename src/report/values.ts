import stringWidth from 'string-width';
import type { Location } from '../engine/compile/compile';
import { displayPath } from '../support/files';
import { grouped } from '../support/words';
import { fit, padEnd, printable, type Style, wrap } from './style';

const LABEL_WIDTH = 10;
const MAX_VALUE_LINES = 3;
const MAX_LOG_LINES = 24;
const MAX_FULL_LOG_LINES = 2000;

/** Labelled values in a column. A long one is cut short and says how long it is. */
export function valueRows(rows: [label: string, value?: string][], style: Style): string[] {
  const width = style.width - LABEL_WIDTH;
  return rows.flatMap(([label, value]) => {
    if (value === undefined) return [];
    return wrapAtCommas(printable(shortValue(value, width)), width).map(
      (line, index) => style.colors.dim(padEnd(index === 0 ? label : '', LABEL_WIDTH)) + line,
    );
  });
}

export function shortValue(value: string, width: number): string {
  if (value.length <= width * MAX_VALUE_LINES) return value;
  return `${shortened(value, width)} (${grouped(value.length)} characters)`;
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

/** The start and the end. `isInFull` is for a run of one input, whose purpose may be its logs. */
export function logLines(logs: string | undefined, style: Style, isInFull = false): string[] {
  if (!logs) return [];
  const { colors, width } = style;
  const lines = printable(logs).trimEnd().split('\n');
  const half = (isInFull ? MAX_FULL_LOG_LINES : MAX_LOG_LINES) / 2;
  const gap = `… (the middle is cut${isInFull ? '' : '; node kata run shows more'})`;
  if (lines.length > 2 * half + 1) lines.splice(half, lines.length - 2 * half, gap);
  const shown = isInFull ? lines : lines.map((line) => fit(line, width - 2));
  return [colors.dim('Your output:'), ...shown.map((line) => colors.dim('│ ') + line)];
}

export function placeText({ file, line, column }: Location, root: string): string {
  return `${displayPath(file, root)}:${line}:${column}`;
}

/** The line with its neighbours, and a caret under the column. */
export function codeFrame(source: string, { line, column }: Location): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most runs show no code
  const { codeFrameColumns } = require('@babel/code-frame') as typeof import('@babel/code-frame');
  // It counts characters, but a Chinese one takes two columns of the screen. The lines are padded,
  // since it would move a caret that seems to be past the end.
  const before = printable(source.split('\n')[line - 1]?.slice(0, column - 1) ?? '');
  const start = { line, column: stringWidth(before) + 1 };
  const padded = printable(source)
    .replace(/\n$/, '')
    .replace(/$/gm, ' '.repeat(Math.max(0, start.column - before.length)));
  return codeFrameColumns(padded, { start }, { linesAbove: 1, linesBelow: 1 }).replace(/ +$/gm, '');
}

/**
 * A `kata` command that works as shown in bash, cmd and PowerShell. No quotes make every character
 * safe in all three, so a file whose name a shell would expand is left for the reader to type.
 */
export function commandLine(args: string[]): string {
  const quoted = (arg: string): string => {
    if (/^[\w./-]+$/.test(arg)) return arg;
    return /[$`"%!“”„\p{Cc}]/u.test(arg) ? 'YOUR-FILE' : `"${arg}"`;
  };
  return ['node kata', ...args.map(quoted)].join(' ');
}
