import { mistakes } from 'interview-kata/spec';

type Attacks = (rowGap: number, colGap: number) => boolean;

/** The usual search, with the rule of attack and the first row's columns left open. */
function countPlacements(
  n: number,
  attacks: Attacks,
  firstRowCols = n,
  cols: number[] = [],
): number {
  const row = cols.length;
  if (row === n) return 1;
  let count = 0;
  for (let col = 0; col < (row === 0 ? firstRowCols : n); col++) {
    if (cols.some((queenCol, queenRow) => attacks(row - queenRow, col - queenCol))) continue;
    count += countPlacements(n, attacks, firstRowCols, [...cols, col]);
  }
  return count;
}

const queenAttacks: Attacks = (rowGap, colGap) => colGap === 0 || rowGap === Math.abs(colGap);

function oneDiagonal(n: number): number {
  return countPlacements(n, (rowGap, colGap) => colGap === 0 || rowGap === colGap);
}

function adjacentDiagonals(n: number): number {
  return countPlacements(n, (rowGap, colGap) => colGap === 0 || rowGap * Math.abs(colGap) === 1);
}

function middleDoubled(n: number): number {
  return n === 1 ? 1 : 2 * countPlacements(n, queenAttacks, Math.ceil(n / 2));
}

function middleSkipped(n: number): number {
  return n === 1 ? 1 : 2 * countPlacements(n, queenAttacks, Math.floor(n / 2));
}

export default mistakes([
  { flaw: 'checks only one of the two diagonals', verdict: 'wrong-answer', solution: oneDiagonal },
  {
    flaw: 'checks the diagonals only against the row just above',
    verdict: 'wrong-answer',
    solution: adjacentDiagonals,
  },
  {
    flaw: 'doubles the middle column of an odd board when it uses mirror symmetry',
    verdict: 'wrong-answer',
    solution: middleDoubled,
  },
  {
    flaw: 'leaves out the middle column of an odd board when it uses mirror symmetry',
    verdict: 'wrong-answer',
    solution: middleSkipped,
  },
]);
