import { mistakes } from 'interview-kata/spec';

function takesTheCheaperNeighbour(grid: number[][]): number {
  let [row, col, cost] = [0, 0, grid[0][0]];
  while (row < grid.length - 1 || col < grid[0].length - 1) {
    if ((grid[row + 1]?.[col] ?? Infinity) < (grid[row][col + 1] ?? Infinity)) row++;
    else col++;
    cost += grid[row][col];
  }
  return cost;
}

function outsideIsFree(grid: number[][]): number {
  const cheapest = new Array<number>(grid[0].length).fill(0);
  for (const row of grid) {
    for (const [col, cost] of row.entries()) {
      cheapest[col] = cost + Math.min(cheapest[col], cheapest[col - 1] ?? 0);
    }
  }
  return cheapest[cheapest.length - 1];
}

function zeroIsFalsy(grid: number[][]): number {
  for (const [row, cells] of grid.entries()) {
    for (let col = row === 0 ? 1 : 0; col < cells.length; col++) {
      cells[col] += Math.min(grid[row - 1]?.[col] || Infinity, cells[col - 1] || Infinity);
    }
  }
  return grid[grid.length - 1][grid[0].length - 1];
}

export default mistakes([
  {
    flaw: 'always steps to the cheaper of the two next cells',
    verdict: 'wrong-answer',
    solution: takesTheCheaperNeighbour,
  },
  {
    flaw: 'gives cells outside the grid a cost of 0, so that a path can start anywhere on the top or left side',
    verdict: 'wrong-answer',
    solution: outsideIsFree,
  },
  {
    flaw: 'treats a neighbour whose total is 0 as outside the grid, because 0 is falsy',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
]);
