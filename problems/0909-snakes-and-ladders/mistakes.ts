import { mistakes } from 'interview-kata/spec';

function readsRowsOneWay(board: number[][]): number {
  const rows = board.toReversed();
  const jumps = [-1, ...rows.flat()];
  const last = jumps.length - 1;

  const moves = new Array<number>(last + 1).fill(-1);
  moves[1] = 0;
  const queue = [1];
  for (const square of queue) {
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      const end = jumps[landing] === -1 ? landing : jumps[landing];
      if (moves[end] !== -1) continue;
      moves[end] = moves[square] + 1;
      queue.push(end);
    }
  }
  return moves[last];
}

function marksTheLanding(board: number[][]): number {
  const rows = board.toReversed().map((cells, row) => (row % 2 === 0 ? cells : cells.toReversed()));
  const jumps = [-1, ...rows.flat()];
  const last = jumps.length - 1;

  const moves = new Array<number>(last + 1).fill(-1);
  moves[1] = 0;
  const queue = [1];
  for (const square of queue) {
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      const end = jumps[landing] === -1 ? landing : jumps[landing];
      if (moves[landing] !== -1 || moves[end] !== -1) continue;
      moves[end] = moves[square] + 1;
      queue.push(end);
    }
  }
  return moves[last];
}

function refusesSnakes(board: number[][]): number {
  const rows = board.toReversed().map((cells, row) => (row % 2 === 0 ? cells : cells.toReversed()));
  const jumps = [-1, ...rows.flat()];
  const last = jumps.length - 1;

  const moves = new Array<number>(last + 1).fill(-1);
  moves[1] = 0;
  const queue = [1];
  for (const square of queue) {
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      const end = Math.max(landing, jumps[landing]);
      if (moves[end] !== -1) continue;
      moves[end] = moves[square] + 1;
      queue.push(end);
    }
  }
  return moves[last];
}

function rollsUpToFive(board: number[][]): number {
  const rows = board.toReversed().map((cells, row) => (row % 2 === 0 ? cells : cells.toReversed()));
  const jumps = [-1, ...rows.flat()];
  const last = jumps.length - 1;

  const moves = new Array<number>(last + 1).fill(-1);
  moves[1] = 0;
  const queue = [1];
  for (const square of queue) {
    for (let landing = square + 1; landing <= Math.min(square + 5, last); landing++) {
      const end = jumps[landing] === -1 ? landing : jumps[landing];
      if (moves[end] !== -1) continue;
      moves[end] = moves[square] + 1;
      queue.push(end);
    }
  }
  return moves[last];
}

export default mistakes([
  {
    flaw: 'numbers every row from left to right',
    verdict: 'wrong-answer',
    solution: readsRowsOneWay,
  },
  {
    flaw: 'skips a snake or ladder if an earlier move has ended on its first square',
    verdict: 'wrong-answer',
    solution: marksTheLanding,
  },
  {
    flaw: 'stays on the head of a snake instead of sliding down',
    verdict: 'wrong-answer',
    solution: refusesSnakes,
  },
  {
    flaw: 'never rolls a six',
    verdict: 'wrong-answer',
    solution: rollsUpToFive,
  },
]);
