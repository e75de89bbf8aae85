import { anyOrder, array, int, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'combinationSum2',
  params: { candidates: array(int(1, 50), { length: [1, 100] }), target: int(1, 30) },
  returns: array(array(int())),
  check: anyOrder('both'),
  edges: {
    'one candidate is the target': 'candidates = [1], target = 1 => [[1]]',
    'an element may not be used twice': 'candidates = [2], target = 4 => []',
    'equal elements may be used together': 'candidates = [2,2,2], target = 4 => [[2,2]]',
    'equal elements are apart': 'candidates = [1,2,1], target = 3 => [[1,2]]',
    'a candidate that is too large comes first': 'candidates = [50,30], target = 30 => [[30]]',
    'the same values in different numbers':
      'candidates = [1,1,1,2,2], target = 5 => [[1,1,1,2],[1,2,2]]',
    '9 sorts before 10': 'candidates = [9,10], target = 9 => [[9]]',
  },
  large: {
    'countless ways to pick the same values': () => ({ candidates: repeated(100, 1), target: 30 }),
    'thousands of combinations': () => ({
      candidates: range(100).map((index) => 1 + (index % 14)),
      target: 30,
    }),
    'every branch is a dead end': () => ({
      candidates: range(100).map((index) => 2 + 2 * (index % 5)),
      target: 29,
    }),
  },
});
