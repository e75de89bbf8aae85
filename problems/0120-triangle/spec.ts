import { array, int, range, spec } from 'interview-kata/spec';

function triangleOf(
  rows: number,
  cell: (row: number, i: number) => number,
): { triangle: number[][] } {
  return { triangle: range(rows).map((row) => range(row + 1).map((i) => cell(row, i))) };
}

export default spec({
  entry: 'minimumTotal',
  params: { triangle: array(array(int(-1e4, 1e4), { length: [1, 200] }), { length: [1, 200] }) },
  returns: int(),
  rules: {
    'row i has i + 1 numbers': ({ triangle }) => triangle.every((row, i) => row.length === i + 1),
  },
  edges: {
    'the larger neighbour leads to the best path': 'triangle = [[1],[2,3],[9,9,1]] => 5',
    'a path cannot move left': 'triangle = [[0],[5,1],[1,9,9]] => 6',
    'a sum of zero is a real sum': 'triangle = [[0],[0,1],[0,0,1]] => 0',
    'the extreme values': { input: { triangle: [[1e4], [1e4, -1e4]] }, output: 0 },
  },
  random: (random) => triangleOf(random.length(1, 12), () => random.value(-1e4, 1e4)),
  *shrink({ triangle }) {
    // The two triangles that start in the second row.
    yield { triangle: triangle.slice(1).map((row) => row.slice(1)) };
    yield { triangle: triangle.slice(1).map((row) => row.slice(0, -1)) };
  },
  large: {
    'a memo that holds only zeros': () => triangleOf(200, () => 0),
    'the greatest sum': () => triangleOf(200, () => 1e4),
    'the best path is the right side': () => triangleOf(200, (row, i) => row - i),
    'random values': (random) => triangleOf(200, () => random.int(-1e4, 1e4)),
  },
  growth: {
    n: 'triangle.length',
    target: 'n^2',
    input: (n, random) => triangleOf(n, () => random.int(-99, 99)),
    sizes: [16, 512],
  },
  restrictions: { followUpSpace: 'n' },
});
