// Fits a dry run to the terminal's width.
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { grouped } from '../support/words';
import { type DryCell, type DryRun, dryRunOf, type DryRow } from '../engine/trace/dry-run';
import type { Replay } from '../engine/trace/replay';
import { fit, padStart, printable, type Style, wrap } from './style';

const GAP = 2;
/** The least widths that are still of use. */
const MIN_SCALAR = 7;
const MIN_CHANGE = 10;
const MIN_COLLECTION = 13;
/** Deeper rows give their depth as a number. */
const MAX_LEVEL = 9;

export function dryRunLines(replay: Replay, style: Style): string[] {
  const { colors } = style;
  if (replay.steps.length === 0) return [];
  const lineWidth = 'line'.length;
  const room = style.width - lineWidth - GAP;
  const { columns, rows, constants, gap } = bestFitting(replay, room);
  const { names, widths } = layOut(columns, rows, room);
  const join = (line: string, [label, ...cells]: string[]): string =>
    [
      ' '.repeat(Math.max(0, lineWidth - widthOf(line))) + line,
      ...[label, ...cells].map((it, at) => it + ' '.repeat(Math.max(0, widths[at] - widthOf(it)))),
    ]
      .join(' '.repeat(GAP))
      .trimEnd();

  const lines = rows.map((row) => {
    const cells = names.map((name, at) => {
      const cell = row.cells.get(name);
      const text = cellText(cell, widths[at + 1]);
      return cell?.isChanged || text === '' ? text : colors.dim(text);
    });
    const guide = guideOf(row);
    const space = Math.max(1, widths[0] - guide.length);
    const label =
      row.labels.find((it) => widthOf(it) <= space) ?? shortened(row.labels.at(-1)!, space);
    return join(colors.dim(String(row.line)), [colors.dim(guide) + printable(label), ...cells]);
  });
  if (gap)
    lines.splice(
      gap.at,
      0,
      colors.dim(`${padStart('⋮', lineWidth)}  ${grouped(gap.count)} more rows`),
    );

  const headings = names.map((name, at) => inTwoLines(headingOf(name, columns), widths[at + 1]));
  const [upper, lower] = [0, 1].map((half) =>
    join(half ? colors.dim('line') : '', [
      '',
      ...headings.map((it) => it[half] && colors.bold(it[half])),
    ]),
  );
  const hidden = columns.filter((name) => !names.includes(name));
  const fixed = constants.map(([name, text]) => `${name} = ${cut(printable(text), 40)}`);
  const notes = [
    fixed.length > 0 ? `The same in every row: ${fixed.join(', ')}` : '',
    hidden.length > 0 ? `No room for: ${hidden.join(', ')}` : '',
  ].flatMap((note) => (note ? wrap(note, style.width).map(colors.dim) : []));
  return [...(upper ? [upper] : []), lower, ...lines, ...(notes.length > 0 ? ['', ...notes] : [])];
}

/** Where the columns do not all fit, the helpers give way, unless they do all the work. */
function bestFitting(replay: Replay, room: number): DryRun {
  const whole = dryRunOf(replay);
  const { names, widths } = layOut(whole.columns, whole.rows, room);
  const isCrowded =
    names.length > 3 &&
    whole.rows.some((it) => widthOf(guideOf(it) + it.labels.at(-1)) > widths[0]);
  if (names.length === whole.columns.length && !isCrowded) return whole;
  const folded = dryRunOf(replay, true);
  return folded.rows.length > 3 && folded.columns.length > 0 ? folded : whole;
}

/** The columns that fit, and the widths of the label and of each of them. */
function layOut(
  columns: string[],
  rows: DryRow[],
  room: number,
): { names: string[]; widths: number[] } {
  const widest = (texts: string[]): number => Math.max(0, ...texts.map((it) => widthOf(it)));
  const labelWidth = (pick: number): number =>
    widest(rows.map((row) => guideOf(row) + row.labels.at(pick)!));
  const fullWidths = new Map(
    columns.map((name) => {
      const texts = rows.map(({ cells }) => cellText(cells.get(name), room));
      return [name, widest([headingOf(name, columns), ...texts])];
    }),
  );
  const wanted = (name: string): number => fullWidths.get(name)!;
  const least = (name: string): number => {
    const isScalar = rows.every(({ cells }) => !cells.get(name)?.isCollection);
    // One that can never fit whole only shows its changes.
    const forCollection = wanted(name) > room / 2 ? MIN_CHANGE : MIN_COLLECTION;
    return Math.min(wanted(name), isScalar ? MIN_SCALAR : forCollection);
  };
  const worth = (name: string): number =>
    rows.filter((it) => it.cells.get(name)?.isChanged).length / Math.sqrt(least(name));

  const leastLabel = Math.min(
    labelWidth(-1),
    Math.floor(room * (columns.length > 5 ? 0.25 : columns.length > 3 ? 0.4 : 0.6)),
  );
  let names = columns;
  const total = (widths: number[]): number => widths.reduce((sum, it) => sum + it + GAP, -GAP);
  while (names.length > 0 && total([leastLabel, ...names.map(least)]) > room) {
    const dullest = names.reduce((a, b) => (worth(b) <= worth(a) ? b : a));
    names = names.filter((name) => name !== dullest);
  }

  const widths = [leastLabel, ...names.map(least)];
  // What is left goes to the narrowest column that can use it, and only then to longer labels.
  for (const label of [labelWidth(-1), labelWidth(0)]) {
    const most = [label, ...names.map(wanted)];
    while (total(widths) < room) {
      const hungry = [...widths.keys()].filter((at) => widths[at] < most[at]);
      if (hungry.length === 0) break;
      widths[hungry.reduce((a, b) => (widths[b] < widths[a] ? b : a))]++;
    }
  }
  return { names, widths };
}

function cellText(cell: DryCell | undefined, width: number): string {
  if (!cell || (cell.isCollection && !cell.isChanged && cell.text.length > width)) return '';
  const { text, change = text } = cell;
  return cut(printable((text.length <= width ? text : change).slice(0, width * 2)), width);
}

function headingOf(name: string, columns: string[]): string {
  const short = name.replace(/^this\./, '');
  return columns.includes(short) ? name : short;
}

/** A name that is too wide breaks before a capital letter, if it has one in reach. */
function inTwoLines(name: string, width: number): [string, string] {
  if (widthOf(name) <= width) return ['', name];
  const capital = [...name.slice(0, width + 1)].findLastIndex((it) => /[A-Z_]/.test(it));
  const at = capital > 0 ? capital : Math.min(width, Math.ceil(name.length / 2));
  return [cut(name.slice(0, at), width), cut(name.slice(at), width)];
}

function guideOf({ level }: DryRow): string {
  const guide = '│ '.repeat(Math.min(level, MAX_LEVEL));
  return level > MAX_LEVEL ? `${level}${guide.slice(String(level).length)}` : guide;
}

/** Gives up the arguments before the result. */
function shortened(label: string, width: number): string {
  const [, name, result = ''] = /^([^(]*)\(.*?\)( → .*)?$/.exec(label) ?? [];
  const bare = `${name}(…)${result}`;
  return cut(name === undefined ? label : bare, width);
}

/** Measuring is dear, and nearly all of a table is characters that take one column. */
const NARROW = /^[ -~│→…−·↺]*$/;

function widthOf(text: string): number {
  const plain = text.includes('\x1b') ? stripVTControlCharacters(text) : text;
  return NARROW.test(plain) ? plain.length : stringWidth(plain);
}

function cut(text: string, width: number): string {
  if (!NARROW.test(text)) return fit(text, width);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}
