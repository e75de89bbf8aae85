import { mistakes } from 'interview-kata/spec';

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

type Reach = (row: number, column: number) => boolean;

function cellsInBoth(heights: number[][], pacific: Reach, atlantic: Reach): number[][] {
  return heights
    .flatMap((line, row) => line.map((_, column) => [row, column]))
    .filter(([row, column]) => pacific(row, column) && atlantic(row, column));
}

/** Climbs from both coasts, with a rule for a step and the steps that each climb may take. */
function climbBoth(
  heights: number[][],
  canClimb: (from: number, to: number) => boolean,
  pacificSteps: number[][],
  atlanticSteps: number[][],
): number[][] {
  function climbFrom(coastRow: number, coastColumn: number, steps: number[][]): Reach {
    const reached = heights.map((line) => line.map(() => false));
    function climb(row: number, column: number, from: number): void {
      if (reached[row]?.[column] !== false || !canClimb(from, heights[row][column])) return;
      reached[row][column] = true;
      for (const [down, right] of steps) climb(row + down, column + right, heights[row][column]);
    }
    heights.forEach((_, row) => climb(row, coastColumn, -1));
    heights[0].forEach((_, column) => climb(coastRow, column, -1));
    return (row, column) => reached[row][column];
  }
  const atlantic = climbFrom(heights.length - 1, heights[0].length - 1, atlanticSteps);
  return cellsInBoth(heights, climbFrom(0, 0, pacificSteps), atlantic);
}

function needsASlope(heights: number[][]): number[][] {
  return climbBoth(heights, (from, to) => to > from, STEPS, STEPS);
}

function neverTurnsAway(heights: number[][]): number[][] {
  return climbBoth(heights, (from, to) => to >= from, STEPS.slice(0, 2), STEPS.slice(2));
}

function cachesUnfinishedAnswers(heights: number[][]): number[][] {
  function drainsTo(coastRow: number, coastColumn: number): Reach {
    const known = heights.map((): boolean[] => []);
    return function drains(row, column): boolean {
      if (row === coastRow || column === coastColumn) return true;
      if (known[row][column] !== undefined) return known[row][column];
      known[row][column] = false;
      known[row][column] = STEPS.some(
        ([down, right]) =>
          heights[row + down]?.[column + right] <= heights[row][column] &&
          drains(row + down, column + right),
      );
      return known[row][column];
    };
  }
  return cellsInBoth(heights, drainsTo(0, 0), drainsTo(heights.length - 1, heights[0].length - 1));
}

export default mistakes([
  {
    flaw: 'does not let water cross between cells of equal height',
    verdict: 'wrong-answer',
    solution: needsASlope,
  },
  {
    flaw: 'lets water run only up or left to the Pacific, and only down or right to the Atlantic',
    verdict: 'wrong-answer',
    solution: neverTurnsAway,
  },
  {
    flaw: 'caches "no way out" for a cell whose way out is a neighbour of equal height that is still being explored',
    verdict: 'wrong-answer',
    solution: cachesUnfinishedAnswers,
  },
]);
