import { mistakes } from 'interview-kata/spec';

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function cellsWith(grid: number[][], value: number): number[][] {
  return grid.flatMap((line, row) =>
    line.flatMap((cell, column) => (cell === value ? [[row, column]] : [])),
  );
}

/** Rots all that it can from `front`, and counts the layers, with `front` as the first. */
function spread(grid: number[][], front: number[][]): number {
  if (front.length === 0) return 0;
  const next: number[][] = [];
  for (const [row, column] of front) {
    for (const [down, right] of STEPS) {
      if (grid[row + down]?.[column + right] !== 1) continue;
      grid[row + down][column + right] = 2;
      next.push([row + down, column + right]);
    }
  }
  return 1 + spread(grid, next);
}

function oneSourceAtATime(grid: number[][]): number {
  const minutes = cellsWith(grid, 2).map((source) => spread(grid, [source]) - 1);
  return grid.flat().includes(1) ? -1 : Math.max(0, ...minutes);
}

function countsTheLastLayer(grid: number[][]): number {
  const minutes = spread(grid, cellsWith(grid, 2));
  return grid.flat().includes(1) ? -1 : minutes;
}

function emptyCrateFails(grid: number[][]): number {
  const minutes = spread(grid, cellsWith(grid, 2)) - 1;
  return grid.flat().includes(1) ? -1 : minutes;
}

function rotsDuringTheScan(grid: number[][]): number {
  for (let minutes = 0; ; minutes++) {
    let hasChanged = false;
    for (const [row, column] of cellsWith(grid, 1)) {
      if (!STEPS.some(([down, right]) => grid[row + down]?.[column + right] === 2)) continue;
      grid[row][column] = 2;
      hasChanged = true;
    }
    if (!hasChanged) return grid.flat().includes(1) ? -1 : minutes;
  }
}

function ignoresSurvivors(grid: number[][]): number {
  return Math.max(0, spread(grid, cellsWith(grid, 2)) - 1);
}

function marksTooLate(grid: number[][]): number {
  let front = cellsWith(grid, 2);
  let minutes = 0;
  while (front.length > 0) {
    const next: number[][] = [];
    for (const [row, column] of front) {
      grid[row][column] = 2;
      for (const [down, right] of STEPS) {
        if (grid[row + down]?.[column + right] === 1) next.push([row + down, column + right]);
      }
    }
    if (next.length > 0) minutes++;
    front = next;
  }
  return grid.flat().includes(1) ? -1 : minutes;
}

export default mistakes([
  {
    flaw: 'spreads from one rotten orange at a time, though they all spread at once',
    verdict: 'wrong-answer',
    solution: oneSourceAtATime,
  },
  {
    flaw: 'counts one more minute for the last oranges, which have nothing left to rot',
    verdict: 'wrong-answer',
    solution: countsTheLastLayer,
  },
  {
    flaw: 'returns -1 for a crate with no oranges at all',
    verdict: 'wrong-answer',
    solution: emptyCrateFails,
  },
  {
    flaw: 'lets an orange spread the rot in the same minute in which it went rotten',
    verdict: 'wrong-answer',
    solution: rotsDuringTheScan,
  },
  {
    flaw: 'returns the minutes even when a fresh orange is never reached',
    verdict: 'wrong-answer',
    solution: ignoresSurvivors,
  },
  {
    flaw: 'queues an orange again while it still waits in the queue, and so counts an extra minute',
    verdict: 'wrong-answer',
    solution: marksTooLate,
  },
]);
