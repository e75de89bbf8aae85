// Fits a dry run to the terminal's width.
import { stripVTControlCharacters } from 'node:util';
import memoize from 'lodash/memoize';
import minBy from 'lodash/minBy';
import stringWidth from 'string-width';
import { clip, grouped } from '../support/words';
import { type DryCell, type DryRun, dryRunOf, type DryRow } from '../engine/trace/dry-run';
import type { Replay } from '../engine/trace/replay';
import { fit, padStart, paragraphs, printable, type Style, wrap } from './style';

const GAP = 2;
const LINE_WIDTH = 'line'.length;
/** The least widths that are still of use. */
const MIN_SCALAR = 7;
const MIN_CHANGE = 10;
const MIN_COLLECTION = 13;
/** Deeper rows give their depth as a number. */
const MAX_LEVEL = 9;

/** With the columns that fit, and the widths of the label and of each of them. */
type FittedRun = DryRun & { names: string[]; widths: number[] };

export function dryRunLines(replay: Replay, style: Style): string[] {
  const { colors } = style;
  if (replay.steps.length === 0) return [];
  const room = style.width - LINE_WIDTH - GAP;
  const { columns, rows, constants, gap, names, widths } = bestFitting(replay, room);
  const join = (line: string, cells: string[]): string => {
    const padded = cells.map((it, at) => it + ' '.repeat(Math.max(0, widths[at] - widthOf(it))));
    return [padStart(line, LINE_WIDTH), ...padded].join(' '.repeat(GAP)).trimEnd();
  };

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
  if (gap) lines.splice(gap.at, 0, colors.dim(join('⋮', [`${grouped(gap.count)} more rows`])));

  const headings = names.map((name, at) => inTwoLines(headingOf(name, columns), widths[at + 1]));
  const half = (at: number): string[] => [
    '',
    ...headings.map((it) => it[at] && colors.bold(it[at])),
  ];
  const [upper, lower] = [join('', half(0)), join(colors.dim('line'), half(1))];
  const hidden = columns.filter((name) => !names.includes(name));
  const fixed = constants.map(([name, text]) => `${name} = ${cut(printable(text), 40)}`);
  const notes = [
    fixed.length > 0 ? `The same in every row: ${fixed.join(', ')}` : '',
    hidden.length > 0 ? `No room for: ${hidden.join(', ')}` : '',
  ].flatMap((note) => (note ? wrap(note, style.width).map(colors.dim) : []));
  return paragraphs([[...(upper ? [upper] : []), lower, ...lines], notes]);
}

/** Where the columns do not all fit, the helpers give way, unless they do all the work. */
function bestFitting(replay: Replay, room: number): FittedRun {
  const whole = layOut(dryRunOf(replay), room);
  const { columns, rows, names, widths } = whole;
  const isCrowded =
    names.length > 3 && rows.some((it) => widthOf(guideOf(it) + it.labels.at(-1)) > widths[0]);
  if (names.length === columns.length && !isCrowded) return whole;
  const folded = dryRunOf(replay, true);
  return folded.rows.length > 3 && folded.columns.length > 0 ? layOut(folded, room) : whole;
}

function layOut(run: DryRun, room: number): FittedRun {
  const { columns, rows } = run;
  const widest = (texts: string[]): number => Math.max(0, ...texts.map((it) => widthOf(it)));
  const labelWidth = (pick: number): number =>
    widest(rows.map((row) => guideOf(row) + row.labels.at(pick)!));
  const wanted = memoize((name: string): number =>
    widest([headingOf(name, columns), ...rows.map(({ cells }) => cellText(cells.get(name), room))]),
  );
  const least = (name: string): number => {
    const isScalar = rows.every(({ cells }) => !cells.get(name)?.isCollection);
    // One that can never fit whole only shows its changes.
    const forCollection = wanted(name) > room / 2 ? MIN_CHANGE : MIN_COLLECTION;
    return Math.min(wanted(name), isScalar ? MIN_SCALAR : forCollection);
  };
  const worth = (name: string): number =>
    rows.filter((it) => it.cells.get(name)?.isChanged).length / Math.sqrt(least(name));

  const share = columns.length > 5 ? 0.25 : columns.length > 3 ? 0.4 : 0.6;
  const leastLabel = Math.min(labelWidth(-1), Math.floor(room * share));
  let names = columns;
  const total = (widths: number[]): number => widths.reduce((sum, it) => sum + it + GAP, -GAP);
  while (names.length > 0 && total([leastLabel, ...names.map(least)]) > room) {
    const dullest = minBy(names.toReversed(), worth);
    names = names.filter((name) => name !== dullest);
  }

  const widths = [leastLabel, ...names.map(least)];
  // What is left goes to the narrowest column that can use it, and only then to longer labels.
  for (const label of [labelWidth(-1), labelWidth(0)]) {
    const most = [label, ...names.map(wanted)];
    while (total(widths) < room) {
      const hungry = [...widths.keys()].filter((at) => widths[at] < most[at]);
      if (hungry.length === 0) break;
      widths[minBy(hungry, (at) => widths[at])!]++;
    }
  }
  return { ...run, names, widths };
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
  return cut(name === undefined ? label : `${name}(…)${result}`, width);
}

/** Measuring is dear, and nearly all of a table is characters that take one column. */
const NARROW = /^[ -~│→…−·↺]*$/;

function widthOf(text: string): number {
  const plain = text.includes('\x1b') ? stripVTControlCharacters(text) : text;
  return NARROW.test(plain) ? plain.length : stringWidth(plain);
}

function cut(text: string, width: number): string {
  return NARROW.test(text) ? clip(text, width) : fit(text, width);
}
