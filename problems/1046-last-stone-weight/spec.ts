import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'lastStoneWeight',
  params: { stones: array(int(1, 1000), { length: [1, 30] }) },
  returns: int(),
  edges: {
    'one heavy stone': 'stones = [1000] => 1000',
    'no stone is left': 'stones = [2,2] => 0',
    'a light stone outlasts two equal ones': 'stones = [5,1,5] => 1',
    'what is left is no longer the heaviest': 'stones = [9,8,5,5] => 1',
    '9 sorts before 10': 'stones = [9,10] => 1',
  },
  large: {
    'equal stones': () => ({ stones: repeated(30, 1000) }),
    'one stone wears down all the others': () => ({ stones: [...range(29, 1), 1000] }),
    'mixed weights': (random) => ({ stones: ints(30, 1, 1000, random) }),
  },
  growth: {
    n: 'stones.length',
    target: 'n log n',
    input: (n, random) => ({ stones: ints(n, 1, 1000, random) }),
  },
});
