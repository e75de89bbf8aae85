import { mistakes } from 'interview-kata/spec';

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function firstGateWins(rooms: number[][]): void {
  function spreadFrom(gateRow: number, gateColumn: number): void {
    const queue = [[gateRow, gateColumn]];
    for (const [row, column] of queue) {
      const distance = rooms[row][column] + 1;
      for (const [down, right] of STEPS) {
        const r = row + down;
        const c = column + right;
        if (rooms[r]?.[c] !== 2 ** 31 - 1) continue;
        rooms[r][c] = distance;
        queue.push([r, c]);
      }
    }
  }

  for (let row = 0; row < rooms.length; row++) {
    for (let column = 0; column < rooms[0].length; column++) {
      if (rooms[row][column] === 0) spreadFrom(row, column);
    }
  }
}

function usesAStack(rooms: number[][]): void {
  const queue: number[][] = [];
  for (let row = 0; row < rooms.length; row++) {
    for (let column = 0; column < rooms[0].length; column++) {
      if (rooms[row][column] === 0) queue.push([row, column]);
    }
  }

  while (queue.length > 0) {
    const [row, column] = queue.pop()!;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (rooms[r]?.[c] !== 2 ** 31 - 1) continue;
      rooms[r][c] = rooms[row][column] + 1;
      queue.push([r, c]);
    }
  }
}

function wallsUpLostRooms(rooms: number[][]): void {
  const queue: number[][] = [];
  for (let row = 0; row < rooms.length; row++) {
    for (let column = 0; column < rooms[0].length; column++) {
      if (rooms[row][column] === 0) queue.push([row, column]);
    }
  }

  for (const [row, column] of queue) {
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (rooms[r]?.[c] !== 2 ** 31 - 1) continue;
      rooms[r][c] = rooms[row][column] + 1;
      queue.push([r, c]);
    }
  }
  for (const [row, cells] of rooms.entries())
    rooms[row] = cells.map((cell) => (cell === 2 ** 31 - 1 ? -1 : cell));
}

function overwritesGates(rooms: number[][]): void {
  const queue: number[][] = [];
  for (let row = 0; row < rooms.length; row++) {
    for (let column = 0; column < rooms[0].length; column++) {
      if (rooms[row][column] === 0) queue.push([row, column]);
    }
  }

  const unseen = rooms.map((cells) => cells.map((cell) => cell !== -1));
  for (const [row, column] of queue) {
    unseen[row][column] = false;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (!unseen[r]?.[c]) continue;
      unseen[r][c] = false;
      rooms[r][c] = rooms[row][column] + 1;
      queue.push([r, c]);
    }
  }
}

export default mistakes([
  {
    flaw: 'keeps the distance to the first gate that reaches a room, though a later gate is nearer',
    verdict: 'wrong-answer',
    solution: firstGateWins,
  },
  {
    flaw: 'searches depth first, and keeps the first distance that it finds for a room',
    verdict: 'wrong-answer',
    solution: usesAStack,
  },
  {
    flaw: 'writes -1 into a room that can reach no gate',
    verdict: 'wrong-answer',
    solution: wallsUpLostRooms,
  },
  {
    flaw: 'writes a distance into a gate that is next to another gate, as if it were a room',
    verdict: 'wrong-answer',
    solution: overwritesGates,
  },
]);
