import { array, int, spec } from 'interview-kata/spec';

const TOP = [
  [1],
  [1, 1],
  [1, 2, 1],
  [1, 3, 3, 1],
  [1, 4, 6, 4, 1],
  [1, 5, 10, 10, 5, 1],
  [1, 6, 15, 20, 15, 6, 1],
];

export default spec({
  entry: 'generate',
  params: { numRows: int(1, 30) },
  returns: array(array(int())),
  edges: {
    'two rows need no sum': { input: { numRows: 2 }, output: TOP.slice(0, 2) },
    'the third row has the first sum': { input: { numRows: 3 }, output: TOP.slice(0, 3) },
    'the fourth row has two middles': { input: { numRows: 4 }, output: TOP.slice(0, 4) },
    'the sixth row is not the digits of a power of 11':
      'numRows = 6 => [[1],[1,1],[1,2,1],[1,3,3,1],[1,4,6,4,1],[1,5,10,10,5,1]]',
    'the seventh row adds numbers of two digits': { input: { numRows: 7 }, output: TOP },
  },
  // Much further on, the middle of a row is too large for a number.
  growth: { n: 'numRows', target: 'n^2', input: (n) => ({ numRows: n }), sizes: [16, 512] },
});
