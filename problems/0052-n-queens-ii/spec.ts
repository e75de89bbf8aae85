import { int, spec } from 'interview-kata/spec';
import { queensBoard } from './board';

export default spec({
  entry: 'totalNQueens',
  params: { n: int(1, 9) },
  returns: int(),
  examples: [
    { input: { n: 4 }, output: 2 },
    { input: { n: 1 }, output: 1 },
  ],
  edges: {
    'two queens always attack each other': { input: { n: 2 }, output: 0 },
    'three queens never fit': { input: { n: 3 }, output: 0 },
    'five can start in the middle column': { input: { n: 5 }, output: 10 },
    'six has fewer arrangements than five': { input: { n: 6 }, output: 4 },
    'seven counts mirror images apart': { input: { n: 7 }, output: 40 },
    'eight is the classic chessboard': { input: { n: 8 }, output: 92 },
    'nine is the largest board': { input: { n: 9 }, output: 352 },
  },
  picture: queensBoard,
  growth: { n: 'n', target: 'exponential', input: (n) => ({ n }), sizes: [9, 20] },
});
