import { mistakes } from 'interview-kata/spec';

/** A solution that checks the groups which `groupsOf` names for each cell. */
function checking(
  groupsOf: (row: number, column: number) => string[],
): (board: string[][]) => boolean {
  return (board) => {
    const entries = board.flatMap((cells, row) =>
      cells.flatMap((digit, column) =>
        digit === '.' ? [] : groupsOf(row, column).map((group) => `${digit} in ${group}`),
      ),
    );
    return new Set(entries).size === entries.length;
  };
}

const third = (line: number): number => Math.floor(line / 3);

const ignoresBoxes = checking((row, column) => [`row ${row}`, `column ${column}`]);

const ignoresColumns = checking((row, column) => [
  `row ${row}`,
  `box ${third(row)},${third(column)}`,
]);

const mergesBoxes = checking((row, column) => [
  `row ${row}`,
  `column ${column}`,
  `box ${third(row) + third(column)}`,
]);

function remembersOnlyTheLastBox(board: string[][]): boolean {
  const lastBox = new Map<string, number>();
  for (const [row, cells] of board.entries()) {
    for (const [column, digit] of cells.entries()) {
      if (digit === '.') continue;
      const box = 3 * third(row) + third(column);
      if (lastBox.get(digit) === box) return false;
      lastBox.set(digit, box);
    }
  }
  return ignoresBoxes(board);
}

const diagonalBoxesOnly = checking((row, column) => [
  `row ${row}`,
  `column ${column}`,
  ...(third(row) === third(column) ? [`box ${third(row)}`] : []),
]);

export default mistakes([
  {
    flaw: 'checks the rows and the columns, but never finds a repeat in a box',
    verdict: 'wrong-answer',
    solution: ignoresBoxes,
  },
  {
    flaw: 'checks the rows and the boxes, but never finds a repeat in a column',
    verdict: 'wrong-answer',
    solution: ignoresColumns,
  },
  {
    flaw: 'treats the boxes along a diagonal as one box, as happens when their two coordinates are added',
    verdict: 'wrong-answer',
    solution: mergesBoxes,
  },
  {
    flaw: 'remembers only the last box of each digit, so a copy in another box can hide a repeat',
    verdict: 'wrong-answer',
    solution: remembersOnlyTheLastBox,
  },
  {
    flaw: 'finds a repeat in a box only if the box is on the diagonal from top left to bottom right',
    verdict: 'wrong-answer',
    solution: diagonalBoxesOnly,
  },
]);
