import { mistakes } from 'interview-kata/spec';

function fillsTheBorder(obstacleGrid: number[][]): number {
  const memo = obstacleGrid.map((cells) => new Array<number | undefined>(cells.length));

  function paths(row: number, column: number): number {
    if (row < 0 || column < 0 || obstacleGrid[row][column] === 1) return 0;
    if (row === 0 || column === 0) return 1;
    return (memo[row][column] ??= paths(row - 1, column) + paths(row, column - 1));
  }

  return paths(obstacleGrid.length - 1, obstacleGrid[0].length - 1);
}

function ignoresABlockedStart(obstacleGrid: number[][]): number {
  const memo = obstacleGrid.map((cells) => new Array<number | undefined>(cells.length));

  function paths(row: number, column: number): number {
    if (row === 0 && column === 0) return 1;
    if (row < 0 || column < 0 || obstacleGrid[row][column] === 1) return 0;
    return (memo[row][column] ??= paths(row - 1, column) + paths(row, column - 1));
  }

  return paths(obstacleGrid.length - 1, obstacleGrid[0].length - 1);
}

function keepsTheCountAbove(obstacleGrid: number[][]): number {
  const columns = obstacleGrid[0].length;
  const paths = new Array<number>(columns).fill(0);
  paths[0] = 1;
  for (const cells of obstacleGrid) {
    for (let column = 0; column < columns; column++) {
      if (cells[column] === 0 && column > 0) paths[column] += paths[column - 1];
    }
  }
  return paths[columns - 1];
}

export default mistakes([
  {
    flaw: 'counts a path to every free cell of the first row and column, even behind an obstacle',
    verdict: 'wrong-answer',
    solution: fillsTheBorder,
  },
  {
    flaw: 'does not notice an obstacle on the first cell',
    verdict: 'wrong-answer',
    solution: ignoresABlockedStart,
  },
  {
    flaw: 'lets a path go down through an obstacle',
    verdict: 'wrong-answer',
    solution: keepsTheCountAbove,
  },
]);
