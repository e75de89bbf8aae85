import { mistakes } from 'interview-kata/spec';

type Rule = (isAlive: boolean, neighbours: number) => boolean;

const lifeRule: Rule = (isAlive, neighbours) => neighbours === 3 || (isAlive && neighbours === 2);

function step(source: number[][], target: number[][], rule: Rule): void {
  for (let row = 0; row < source.length; row++) {
    for (let column = 0; column < source[0].length; column++) {
      let neighbours = -source[row][column];
      for (const r of [row - 1, row, row + 1]) {
        for (const c of [column - 1, column, column + 1]) neighbours += source[r]?.[c] ?? 0;
      }
      target[row][column] = Number(rule(source[row][column] === 1, neighbours));
    }
  }
}

function copyOf(board: number[][]): number[][] {
  return board.map((cells) => [...cells]);
}

function readsChangedCells(board: number[][]): void {
  step([...board], board, lifeRule);
}

function countsTheCellItself(board: number[][]): void {
  step(copyOf(board), board, (isAlive, neighbours) =>
    lifeRule(isAlive, neighbours + Number(isAlive)),
  );
}

function ignoresCrowding(board: number[][]): void {
  step(copyOf(board), board, (isAlive, neighbours) =>
    isAlive ? neighbours >= 2 : neighbours === 3,
  );
}

function writesOnlyToACopy(board: number[][]): void {
  step(board, copyOf(board), lifeRule);
}

export default mistakes([
  {
    flaw: 'counts neighbours that it has already changed, as happens with no copy or with a shallow copy',
    verdict: 'wrong-answer',
    solution: readsChangedCells,
  },
  {
    flaw: 'counts a live cell as one of its own neighbours',
    verdict: 'wrong-answer',
    solution: countsTheCellItself,
  },
  {
    flaw: 'keeps a live cell alive when it has more than three live neighbours',
    verdict: 'wrong-answer',
    solution: ignoresCrowding,
  },
  {
    flaw: 'leaves board unchanged, as happens when the new generation goes only into another array',
    verdict: 'wrong-answer',
    solution: writesOnlyToACopy,
  },
]);
