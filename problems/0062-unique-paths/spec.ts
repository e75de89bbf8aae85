import { int, spec } from 'interview-kata/spec';

function countPaths(m: number, n: number): number {
  let paths = 1;
  for (let row = 1; row < m; row++) paths = (paths * (n - 1 + row)) / row;
  return paths;
}

export default spec({
  entry: 'uniquePaths',
  params: { m: int(1, 100), n: int(1, 100) },
  rules: { 'the answer is at most 2 * 10^9': ({ m, n }) => countPaths(m, n) <= 2e9 },
  returns: int(),
  edges: {
    'one cell has one path': 'm = 1, n = 1 => 1',
    'one row': 'm = 1, n = 100 => 1',
    'one column': 'm = 100, n = 1 => 1',
    'the smallest grid with a choice': 'm = 2, n = 2 => 2',
    'a small answer whose factorials are huge': 'm = 100, n = 3 => 5050',
    'a square': 'm = 10, n = 10 => 48620',
  },
  large: {
    'wide, with 1.6 billion paths': () => ({ m: 7, n: 100 }),
    'tall, with 1.6 billion paths': () => ({ m: 100, n: 7 }),
    'nearly square, with 1.9 billion paths': () => ({ m: 16, n: 20 }),
  },
  // Much further on, the answer is too large for a number.
  growth: {
    n: 'the side of a square grid',
    target: 'n',
    expected: 'n^2',
    input: (n) => ({ m: n, n }),
    sizes: [8, 256],
  },
});
