import {
  choice,
  grid,
  gridOf,
  inPlace,
  int,
  INT32_MAX,
  isOnWindingPath,
  mazeOf,
  sideOf,
  spec,
} from 'interview-kata/spec';

const EMPTY = INT32_MAX;

function planOf(
  side: number,
  isGate: (row: number, column: number) => boolean,
): { rooms: number[][] } {
  return { rooms: gridOf(side, side, (row, column) => (isGate(row, column) ? 0 : EMPTY)) };
}

export default spec({
  entry: 'wallsAndGates',
  otherEntries: ['islandsAndTreasure'],
  params: { rooms: grid(choice(0, -1, EMPTY), { rows: [1, 250], columns: [1, 250] }) },
  returns: inPlace('rooms', grid(int())),
  edges: {
    'no gate': { input: { rooms: [[EMPTY]] }, output: [[EMPTY]] },
    'a wall cuts a room off': { input: { rooms: [[0, -1, EMPTY]] }, output: [[0, -1, EMPTY]] },
    'the second gate is nearer':
      'rooms = [[0,2147483647,2147483647,2147483647,0]] => [[0,1,2,1,0]]',
    'two gates side by side': { input: { rooms: [[0], [0], [EMPTY]] }, output: [[0], [0], [1]] },
  },
  large: {
    // More gates would make the queue so long that a right BFS with shift() nears the time limit.
    'gates all over the largest plan': (random) => planOf(250, () => random.chance(0.0005)),
    'thousands of gates': (random) => planOf(100, () => random.chance(0.3)),
    'one gate in the last corner': () => planOf(60, (row, column) => row + column === 118),
    'a maze': (random) => {
      const rooms = mazeOf(249, -1, EMPTY, random);
      rooms[0][0] = 0;
      return { rooms };
    },
    'one winding corridor': () => ({
      rooms: gridOf(250, 250, (row, column) =>
        row + column === 0 ? 0 : isOnWindingPath(row, column, 250) ? EMPTY : -1,
      ),
    }),
  },
  unfairForms: {
    negated: 'Nearly every room is then a gate, and shift() is slow on such a queue.',
  },
  slowReferences: ['solution1'],
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => planOf(sideOf(n), (row, column) => row === column),
    sizes: [64, 65_536],
  },
});
