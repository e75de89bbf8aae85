import { array, boolean, int, ints, type Random, spec } from 'interview-kata/spec';

const triplet = array(int(1, 1000), { length: [3, 3] });

/** Each position of the target [9, 9, 9] is matched only near the end. */
function lateMatches(count: number, random: Random): number[][] {
  return [...random.array(count - 3, () => ints(3, 1, 8, random)), [9, 1, 1], [1, 9, 1], [1, 1, 9]];
}

/**
 * Triplets that all read the same when their values are joined with no separator, as [1, 11, 1] and
 * [11, 1, 1] do. The target is the merge of two of them.
 */
function sameDigits(random: Random): { triplets: number[][]; target: number[] } {
  const digits = random.string(random.int(4, 7), '123');
  const cuts = [1, 2, 3]
    .flatMap((first) => [1, 2, 3].map((second) => [first, first + second]))
    .filter(([, end]) => end < digits.length && digits.length - end <= 3);
  const triplets = random
    .shuffle(cuts)
    .map(([i, j]) => [digits.slice(0, i), digits.slice(i, j), digits.slice(j)].map(Number));
  const [one, other] = random.shuffle(triplets);
  return {
    triplets: triplets.slice(0, random.int(1, triplets.length)),
    target: one.map((value, i) => Math.max(value, other[i])),
  };
}

export default spec({
  entry: 'mergeTriplets',
  params: { triplets: array(triplet, { length: [1, 1e5] }), target: triplet },
  returns: boolean(),
  slowReferences: ['solution1'],
  edges: {
    'no merge is needed': 'triplets = [[1,1000,1]], target = [1,1000,1] => true',
    'every value is too small': 'triplets = [[1,1,1]], target = [2,2,2] => false',
    'the least target, and no triplet is usable': 'triplets = [[1,2,1]], target = [1,1,1] => false',
    'the right values in the wrong positions': 'triplets = [[2,1,1]], target = [1,1,2] => false',
    'three triplets are needed': 'triplets = [[2,1,1],[1,2,1],[1,1,2]], target = [2,2,2] => true',
    'a needed value comes with one that is too large':
      'triplets = [[2,1,3],[1,2,2]], target = [2,2,2] => false',
    'a triplet that is too large is left alone':
      'triplets = [[9,9,9],[2,2,2]], target = [2,2,2] => true',
  },
  random(random) {
    if (random.chance(0.15)) return sameDigits(random);
    const target = random.array(3, () => random.value(1, 1000));
    const near = (): number[] =>
      target.map((it) => Math.min(1000, Math.max(1, it + random.pick([-2, -1, -1, 0, 0, 1]))));
    return { triplets: random.array(random.length(1, 14), near), target };
  },
  large: {
    'the useful triplets come last': (random) => ({
      triplets: lateMatches(1e5, random),
      target: [9, 9, 9],
    }),
    'every triplet is usable, and one position is never matched': (random) => ({
      triplets: random.array(5e4, () => [9, 9, random.int(1, 8)]),
      target: [9, 9, 9],
    }),
  },
  growth: {
    n: 'triplets.length',
    target: 'n',
    input: (n, random) => ({ triplets: lateMatches(n, random), target: [9, 9, 9] }),
  },
});
