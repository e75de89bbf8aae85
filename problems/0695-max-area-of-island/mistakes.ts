import { mistakes } from 'interview-kata/spec';

function onlyRightAndDown(grid: number[][]): number {
  function sink(row: number, column: number): number {
    if (grid[row]?.[column] !== 1) return 0;
    grid[row][column] = 0;
    return 1 + sink(row + 1, column) + sink(row, column + 1);
  }

  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      largest = Math.max(largest, sink(row, column));
    }
  }
  return largest;
}

function addsAllIslands(grid: number[][]): number {
  function sink(row: number, column: number): number {
    if (grid[row]?.[column] !== 1) return 0;
    grid[row][column] = 0;
    return (
      1 +
      sink(row - 1, column) +
      sink(row + 1, column) +
      sink(row, column - 1) +
      sink(row, column + 1)
    );
  }

  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      largest += sink(row, column);
    }
  }
  return largest;
}

function measuresTheDepth(grid: number[][]): number {
  function sink(row: number, column: number): number {
    if (grid[row]?.[column] !== 1) return 0;
    grid[row][column] = 0;
    return (
      1 +
      Math.max(
        sink(row - 1, column),
        sink(row + 1, column),
        sink(row, column - 1),
        sink(row, column + 1),
      )
    );
  }

  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      largest = Math.max(largest, sink(row, column));
    }
  }
  return largest;
}

function skipsTheFirstRow(grid: number[][]): number {
  function sink(row: number, column: number): number {
    if (row <= 0 || grid[row]?.[column] !== 1) return 0;
    grid[row][column] = 0;
    return (
      1 +
      sink(row - 1, column) +
      sink(row + 1, column) +
      sink(row, column - 1) +
      sink(row, column + 1)
    );
  }

  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      largest = Math.max(largest, sink(row, column));
    }
  }
  return largest;
}

function countsCellsTwice(grid: number[][]): number {
  function sink(startRow: number, startColumn: number): number {
    const stack = [[startRow, startColumn]];
    let area = 0;
    while (stack.length > 0) {
      const [row, column] = stack.pop()!;
      grid[row][column] = 0;
      area++;
      if (grid[row][column - 1] === 1) stack.push([row, column - 1]);
      if (grid[row][column + 1] === 1) stack.push([row, column + 1]);
      if (grid[row - 1]?.[column] === 1) stack.push([row - 1, column]);
      if (grid[row + 1]?.[column] === 1) stack.push([row + 1, column]);
    }
    return area;
  }

  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      if (grid[row][column] === 1) largest = Math.max(largest, sink(row, column));
    }
  }
  return largest;
}

export default mistakes([
  {
    flaw: 'spreads only to the right and downwards',
    verdict: 'wrong-answer',
    solution: onlyRightAndDown,
  },
  {
    flaw: 'adds up the areas of all the islands',
    verdict: 'wrong-answer',
    solution: addsAllIslands,
  },
  {
    flaw: 'measures the longest branch of the search instead of adding all the branches',
    verdict: 'wrong-answer',
    solution: measuresTheDepth,
  },
  {
    flaw: 'never counts land in the first row',
    verdict: 'wrong-answer',
    solution: skipsTheFirstRow,
  },
  {
    flaw: 'counts a cell again when the search reaches it from two sides',
    verdict: 'wrong-answer',
    solution: countsCellsTwice,
  },
]);
