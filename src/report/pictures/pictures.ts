import type { Failure } from '../../judge/result';
import { FIRST_DIFFERENCE, firstDifference, unmatched } from '../../spec/checkers';
import type { LevelOrder } from '../../spec/level-order';
import { formatValue, NotationError, parseItems, type Value } from '../../spec/notation';
import type { Shape } from '../../spec/shape';
import type { Spec } from '../../spec/spec';
import type { Style } from '../style';
import { arrange, type Panel } from './drawing';
import { drawGrid } from './grid';
import { drawList } from './list';
import { drawTree } from './tree';

/** Nothing longer fits a screen, so it is not worth parsing. */
const MAX_TEXT = 20_000;

/** The input's lists, trees and grids, then the expected answer beside the actual one. */
export function picturesOf(spec: Spec, failure: Failure, style: Style): string[][] {
  return [inputPanels(spec, failure, style), answerPanels(spec, failure, style)].map((panels) =>
    arrange(panels, style),
  );
}

function inputPanels(spec: Spec, { input }: Failure, style: Style): Panel[] {
  if (!spec.params || input === undefined || input.length > MAX_TEXT) return [];
  const values = spec.parse(input) as Record<string, Value>;
  return Object.entries(spec.params).flatMap(([title, shape]) => {
    const cycleAt = shape.cycleAt ? (values[shape.cycleAt] as number) : undefined;
    const lines = draw(shape, values[title], style, undefined, cycleAt);
    return lines ? [{ title, lines }] : [];
  });
}

function answerPanels({ returns }: Spec, failure: Failure, style: Style): Panel[] {
  const [expected] = valuesIn(failure.expected);
  // A list that came back with a cycle is written with the index of the cycle after it.
  const [actual, cycleAt] = valuesIn(failure.actual);
  if (!returns || !Array.isArray(expected) || !Array.isArray(actual)) return [];
  if (!returns.picture) return boardPanels(expected, actual, style);
  // An answer of the wrong type can look like notation too, and is no picture of this shape.
  if (failure.message.startsWith('Expected ')) return [];

  // Where many answers are right, the first difference is no fault.
  const isExact = failure.message.startsWith(FIRST_DIFFERENCE);
  const marked = isExact ? firstDifference(actual, expected) : undefined;
  const wanted = draw(returns, expected, style, marked);
  const got = draw(returns, actual, style, marked, cycleAt as number | undefined);
  if (!wanted || !got) return [];
  return [
    { title: 'expected', lines: wanted },
    { title: 'got', lines: got },
  ];
}

/** For an answer that is a collection of boards: one that is missing, and one that is extra. */
function boardPanels(expected: Value[], actual: Value[], style: Style): Panel[] {
  const isBoard = (value: unknown): value is string[] =>
    Array.isArray(value) &&
    value.length > 1 &&
    value.every((row) => typeof row === 'string' && row.length === value.length) &&
    value.some((row) => /\W/.test(row));
  const firsts = {
    missing: unmatched(expected, actual, formatValue)[0],
    extra: unmatched(actual, expected, formatValue)[0],
  };
  return Object.entries(firsts).flatMap(([title, board]) => {
    const lines =
      isBoard(board) &&
      drawGrid(
        board.map((row) => [...row]),
        style,
      );
    return lines ? [{ title, lines }] : [];
  });
}

function draw(
  { picture }: Shape,
  value: Value,
  style: Style,
  marked?: number[],
  cycleAt?: number,
): string[] | undefined {
  if (picture === 'tree') return drawTree(value as LevelOrder, style, marked?.[0]);
  if (picture === 'list') return drawList(value as number[], style, marked?.[0], cycleAt);
  return picture === 'grid' ? drawGrid(value as Value[][], style, marked) : undefined;
}

function valuesIn(text: string | undefined): Value[] {
  if (text === undefined || text.length > MAX_TEXT) return [];
  try {
    return parseItems(text).map(({ value }) => value);
  } catch (error) {
    if (error instanceof NotationError) return [];
    throw error;
  }
}
