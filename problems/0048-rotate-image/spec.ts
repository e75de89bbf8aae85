import { grid, gridOf, inPlace, int, spec } from 'interview-kata/spec';

function numbered(side: number): { matrix: number[][] } {
  return { matrix: gridOf(side, side, (row, column) => row * side + column) };
}

export default spec({
  entry: 'rotate',
  params: { matrix: grid(int(-1000, 1000), { rows: [1, 20], square: true }) },
  returns: inPlace('matrix', grid(int())),
  examples: [
    {
      input: {
        matrix: [
          [1, 2, 3],
          [4, 5, 6],
          [7, 8, 9],
        ],
      },
      output: [
        [7, 4, 1],
        [8, 5, 2],
        [9, 6, 3],
      ],
    },
    {
      input: {
        matrix: [
          [5, 1, 9, 11],
          [2, 4, 8, 10],
          [13, 3, 6, 7],
          [15, 14, 12, 16],
        ],
      },
      output: [
        [15, 13, 2, 5],
        [14, 3, 4, 1],
        [12, 6, 8, 9],
        [16, 7, 10, 11],
      ],
    },
  ],
  edges: {
    'one cell stays where it is': { input: { matrix: [[7]] }, output: [[7]] },
    'four corners and nothing else': {
      input: {
        matrix: [
          [1, 2],
          [3, 4],
        ],
      },
      output: [
        [3, 1],
        [4, 2],
      ],
    },
    'zeros move like other values': {
      input: {
        matrix: [
          [0, 5],
          [0, 0],
        ],
      },
      output: [
        [0, 0],
        [0, 5],
      ],
    },
    'negatives and the bounds': {
      input: {
        matrix: [
          [-1000, 1000],
          [-1, 0],
        ],
      },
      output: [
        [-1, -1000],
        [0, 1000],
      ],
    },
    'the middle of a side moves once': {
      input: {
        matrix: [
          [0, 1, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
      },
      output: [
        [0, 0, 0],
        [0, 0, 1],
        [0, 0, 0],
      ],
    },
  },
  random(random) {
    const side = random.length(1, 9);
    return { matrix: gridOf(side, side, () => random.value(-1000, 1000)) };
  },
  large: {
    'the largest even side': () => numbered(20),
    'the largest odd side': () => numbered(19),
  },
  growth: { n: 'matrix.length', target: 'n^2', sizes: [8, 512], input: numbered },
  restrictions: { space: '1' },
});
