import type { Trial } from '../engine/judge/result';
import { unmatched } from '../engine/spec/checkers';
import type { LevelOrder } from '../engine/spec/level-order';
import { formatValue, type Value } from '../engine/spec/notation';
import type { Shape } from '../engine/spec/shape';
import type { NextLevels } from '../engine/spec/shapes/next-trees';
import type { QuadLevels } from '../engine/spec/shapes/quad-trees';
import type { Spec } from '../engine/spec/spec';
import {
  arrange,
  drawGrid,
  drawList,
  drawNaryTree,
  drawNextLevels,
  drawQuadTree,
  drawTree,
  type Panel,
} from './drawings';
import type { Style } from './style';

/** The input's lists, trees and grids, then the expected answer beside the actual one. */
export function picturesOf(spec: Spec, trial: Trial, style: Style): string[][] {
  return [inputPanels(spec, trial, style), answerPanels(spec, trial, style)].map((panels) =>
    arrange(panels, style),
  );
}

function inputPanels(spec: Spec, { input }: Trial, style: Style): Panel[] {
  if (!spec.params || input === undefined) return [];
  const values = input as Record<string, Value>;
  return Object.entries(spec.params).flatMap(([title, shape]) => {
    const cycleAt = shape.cycleAt ? (values[shape.cycleAt] as number) : undefined;
    const lines = draw(shape, values[title], style, undefined, cycleAt);
    return lines ? [{ title, lines }] : [];
  });
}

function answerPanels({ returns }: Spec, trial: Trial, style: Style): Panel[] {
  const { expected, difference: marked } = trial;
  const { value: actual, cycleAt } = trial.actual ?? {};
  if (!returns || !Array.isArray(expected) || !Array.isArray(actual)) return [];
  if (!returns.picture) return boardPanels(expected, actual, style);

  const wanted = draw(returns, expected, style, marked);
  const got = draw(returns, actual, style, marked, cycleAt);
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
  if (!isBoard(expected[0] ?? actual[0])) return [];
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
  if (picture === 'n-ary-tree') return drawNaryTree(value as LevelOrder, style, marked?.[0]);
  if (picture === 'quad-tree') return drawQuadTree(value as QuadLevels);
  if (picture === 'next-levels') return drawNextLevels(value as NextLevels);
  return picture === 'grid' ? drawGrid(value as Value[][], style, marked) : undefined;
}
