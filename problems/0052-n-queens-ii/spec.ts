import { int, spec } from 'interview-kata/spec';
import { queensBoard } from './board';

export default spec({
  entry: 'totalNQueens',
  params: { n: int(1, 9) },
  returns: int(),
  edges: {
    'two queens always attack each other': 'n = 2 => 0',
    'three queens never fit': 'n = 3 => 0',
    'five can start in the middle column': 'n = 5 => 10',
    'six has fewer arrangements than five': 'n = 6 => 4',
    'seven counts mirror images apart': 'n = 7 => 40',
    'eight is the classic chessboard': 'n = 8 => 92',
    'nine is the largest board': 'n = 9 => 352',
  },
  picture: queensBoard,
  growth: { n: 'n', target: 'exponential', input: (n) => ({ n }), sizes: [9, 20] },
});
