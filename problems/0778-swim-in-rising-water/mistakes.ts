import { mistakes } from 'interview-kata/spec';

function onlyRightAndDown(grid: number[][]): number {
  const n = grid.length;
  const seen = grid.map((row) => row.map(() => false));
  const border = new MinPriorityQueue<number[]>(([row, column]) => grid[row][column]);
  border.enqueue([0, 0]);
  seen[0][0] = true;

  let time = 0;
  while (true) {
    const [row, column] = border.dequeue()!;
    time = Math.max(time, grid[row][column]);
    if (row === n - 1 && column === n - 1) return time;
    for (const [r, c] of [
      [row + 1, column],
      [row, column + 1],
    ]) {
      if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
      seen[r][c] = true;
      border.enqueue([r, c]);
    }
  }
}

function ignoresTheStart(grid: number[][]): number {
  const n = grid.length;
  const seen = grid.map((row) => row.map(() => false));
  const border = new MinPriorityQueue<number[]>(([row, column]) => grid[row][column]);
  border.enqueue([0, 0]);
  seen[0][0] = true;

  let time = 0;
  while (true) {
    const [row, column] = border.dequeue()!;
    if (row > 0 || column > 0) time = Math.max(time, grid[row][column]);
    if (row === n - 1 && column === n - 1) return time;
    for (const [r, c] of [
      [row + 1, column],
      [row, column + 1],
      [row - 1, column],
      [row, column - 1],
    ]) {
      if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
      seen[r][c] = true;
      border.enqueue([r, c]);
    }
  }
}

function returnsTheLastHeight(grid: number[][]): number {
  return Math.max(grid[0][0], grid.at(-1)!.at(-1)!);
}

export default mistakes([
  {
    flaw: 'swims only right and down',
    verdict: 'wrong-answer',
    solution: onlyRightAndDown,
  },
  {
    flaw: 'does not wait for the water to cover the first cell',
    verdict: 'wrong-answer',
    solution: ignoresTheStart,
  },
  {
    flaw: 'looks only at the heights of the two corners',
    verdict: 'wrong-answer',
    solution: returnsTheLastHeight,
  },
]);
