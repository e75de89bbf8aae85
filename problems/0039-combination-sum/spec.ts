import { anyOrder, array, int, range, repeated, spec } from 'interview-kata/spec';

function countCombinations(candidates: number[], target: number): number {
  const ways = [1, ...repeated(target, 0)];
  for (const candidate of candidates) {
    for (let sum = candidate; sum <= target; sum++) ways[sum] += ways[sum - candidate];
  }
  return ways[target];
}

export default spec({
  entry: 'combinationSum',
  params: { candidates: array(int(2, 40), { length: [1, 30], unique: true }), target: int(1, 40) },
  rules: {
    'there are fewer than 150 combinations': ({ candidates, target }) =>
      countCombinations(candidates, target) < 150,
  },
  returns: array(array(int())),
  check: anyOrder('both'),
  edges: {
    'a candidate is the target': 'candidates = [40], target = 40 => [[40]]',
    'one candidate is used twenty times': {
      input: { candidates: [2], target: 40 },
      output: [repeated(20, 2)],
    },
    'two orders are one combination': 'candidates = [2,3], target = 5 => [[2,3]]',
    'a candidate that is too large comes first': 'candidates = [8,3], target = 6 => [[3,3]]',
    '9 sorts before 10': 'candidates = [9,10], target = 9 => [[9]]',
    'the largest that fits leads nowhere': 'candidates = [5,3], target = 9 => [[3,3,3]]',
    'even numbers never make an odd one': 'candidates = [4,2,6], target = 11 => []',
    '2, 23, 3 and 22, 3, 3 have the same digits': {
      input: { candidates: [2, 3, 22, 23], target: 28 },
      output: [
        [2, 3, 23],
        [3, 3, 22],
        [2, 2, 2, 22],
        repeated(14, 2),
        [...repeated(11, 2), 3, 3],
        [...repeated(8, 2), ...repeated(4, 3)],
        [...repeated(5, 2), ...repeated(6, 3)],
        [2, 2, ...repeated(8, 3)],
      ],
    },
  },
  random(random) {
    const greatest = random.pick([8, 13, 20, 40]);
    const candidates = random.shuffle(range(greatest - 1, 2)).slice(0, random.length(1, 30));
    return { candidates, target: random.int(1, random.pick([12, 24, 40])) };
  },
  large: {
    'thirty candidates': (random) => ({ candidates: random.shuffle(range(30, 7)), target: 40 }),
    'long combinations in countless orders': () => ({ candidates: [5, 3, 2, 19, 23], target: 40 }),
    'every branch is a dead end': () => ({ candidates: range(20, 2, 2), target: 39 }),
  },
});
