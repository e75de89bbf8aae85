import { mistakes } from 'interview-kata/spec';

type Attack = (queens: number[], column: number) => boolean;

/** The search itself is right. Each mistake brings its own idea of an attack. */
function search(n: number, isAttacked: Attack, queens: number[] = []): string[][] {
  if (queens.length === n) {
    return [queens.map((column) => '.'.repeat(column) + 'Q' + '.'.repeat(n - column - 1))];
  }
  const boards: string[][] = [];
  for (let column = 0; column < n; column++) {
    if (queens.includes(column) || isAttacked(queens, column)) continue;
    boards.push(...search(n, isAttacked, [...queens, column]));
  }
  return boards;
}

function oneDiagonal(n: number): string[][] {
  return search(n, (queens, column) =>
    queens.some((other, row) => column - other === queens.length - row),
  );
}

function previousRowOnly(n: number): string[][] {
  return search(n, (queens, column) => Math.abs(queens[queens.length - 1] - column) === 1);
}

function absoluteDifference(n: number): string[][] {
  return search(n, (queens, column) =>
    queens.some(
      (other, row) =>
        row + other === queens.length + column ||
        Math.abs(row - other) === Math.abs(queens.length - column),
    ),
  );
}

export default mistakes([
  { flaw: 'checks only one of the two diagonals', verdict: 'wrong-answer', solution: oneDiagonal },
  {
    flaw: 'looks for diagonal attacks only from the row just above',
    verdict: 'wrong-answer',
    solution: previousRowOnly,
  },
  {
    flaw: 'numbers a diagonal by Math.abs(row - column), which gives two diagonals one number',
    verdict: 'wrong-answer',
    solution: absoluteDifference,
  },
]);
