// Which figures go with a failure.
import type { Shown } from '../engine/judge/result';
import type { Figure } from '../engine/live/figure';
import { figureOf } from '../engine/live/shaped';
import { unmatched } from '../engine/spec/checkers';
import { formatValue, type Value } from '../engine/spec/notation';
import { arrange, figureLines } from './drawings';
import type { Style } from './style';

/** The input's figures, then the expected answer beside the actual one. */
export function picturesOf(trial: Shown, style: Style): string[][] {
  const answers = answerFigures(trial);
  // One answer is of no use without the other.
  const areDrawn = answers.every((it) => it && figureLines(it, style));
  return [inputFigures(trial), areDrawn ? (answers as Figure[]) : []].map((figures) =>
    arrange(figures, style),
  );
}

function inputFigures(trial: Shown): Figure[] {
  const { params = {} } = trial.looks;
  const input = (trial.input ?? {}) as Record<string, Value>;
  return Object.entries(params).flatMap(
    ([name, shape]) => figureOf(input[name], shape, { name, input }) ?? [],
  );
}

function answerFigures(trial: Shown): (Figure | undefined)[] {
  const { returns } = trial.looks;
  const { expected, difference: marked } = trial;
  const { value: actual, cycleAt } = trial.actual ?? {};
  if (!returns || !Array.isArray(expected) || !Array.isArray(actual)) return [];
  if (!returns.picture) return boardFigures(expected, actual);
  return [
    figureOf(expected, returns, { name: 'expected', marked }),
    figureOf(actual, returns, { name: 'got', marked, cycleAt }),
  ];
}

/** For an answer that is a collection of boards: one that is missing, and one that is extra. */
function boardFigures(expected: Value[], actual: Value[]): Figure[] {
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
  return Object.entries(firsts).flatMap(
    ([name, board]) => (isBoard(board) && figureOf(board, { picture: 'grid' }, { name })) || [],
  );
}
