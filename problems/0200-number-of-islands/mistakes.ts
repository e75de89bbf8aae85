import { mistakes } from 'interview-kata/spec';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** The scan is right. `explore` says whether it found a new island at that cell. */
function scan(grid: string[][], explore: (row: number, column: number) => boolean): number {
  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) if (explore(row, column)) islands++;
  }
  return islands;
}

function countWithSteps(grid: string[][], steps: number[][]): number {
  return scan(grid, function sink(row, column): boolean {
    if (grid[row]?.[column] !== '1') return false;
    grid[row][column] = '0';
    for (const [down, right] of steps) sink(row + down, column + right);
    return true;
  });
}

function onlyDownAndRight(grid: string[][]): number {
  return countWithSteps(grid, SIDES.slice(0, 2));
}

function joinsCorners(grid: string[][]): number {
  return countWithSteps(grid, [...SIDES, ...CORNERS]);
}

function keysCollide(grid: string[][]): number {
  const seen = new Set<string>();
  return scan(grid, function visit(row, column): boolean {
    if (grid[row]?.[column] !== '1' || seen.has(`${row}${column}`)) return false;
    seen.add(`${row}${column}`);
    for (const [down, right] of SIDES) visit(row + down, column + right);
    return true;
  });
}

function marksTooLate(grid: string[][]): number {
  return scan(grid, (startRow, startColumn) => {
    if (grid[startRow][startColumn] !== '1') return false;
    const queue = [[startRow, startColumn]];
    while (queue.length > 0) {
      const [row, column] = queue.shift()!;
      grid[row][column] = '0';
      for (const [down, right] of SIDES) {
        if (grid[row + down]?.[column + right] === '1') queue.push([row + down, column + right]);
      }
    }
    return true;
  });
}

function countsCells(grid: string[][]): number {
  let islands = 0;
  function sink(row: number, column: number): void {
    if (grid[row]?.[column] !== '1') return;
    grid[row][column] = '0';
    islands++;
    for (const [down, right] of SIDES) sink(row + down, column + right);
  }
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) sink(row, column);
  }
  return islands;
}

export default mistakes([
  {
    flaw: 'looks in only two of the four directions, and so splits an island that also extends up or to the left',
    verdict: 'wrong-answer',
    solution: onlyDownAndRight,
  },
  {
    flaw: 'joins land that touches only at a corner',
    verdict: 'wrong-answer',
    solution: joinsCorners,
  },
  {
    flaw: 'joins row and column into a key with no separator, so that (1, 11) and (11, 1) get the same key',
    verdict: 'wrong-answer',
    solution: keysCollide,
  },
  {
    flaw: 'marks a cell only when it leaves the queue and does not skip one that is already marked, so cells are queued again and again',
    verdict: 'time-limit',
    solution: marksTooLate,
  },
  {
    flaw: 'counts every land cell as an island of its own',
    verdict: 'wrong-answer',
    solution: countsCells,
  },
]);
