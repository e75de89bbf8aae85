import { array, boolean, int, range, spec } from 'interview-kata/spec';

const TOO_MANY_STRAIGHTS =
  'It is also tried with groupSize = 1, which is too slow for quadratic code that LeetCode accepts.';

export default spec({
  entry: 'isNStraightHand',
  params: { hand: array(int(0, 1e9), { length: [1, 1e4] }), groupSize: int(1, 1e4) },
  returns: boolean(),
  rules: { 'groupSize <= hand.length': ({ hand, groupSize }) => groupSize <= hand.length },
  edges: {
    'one card': 'hand = [0], groupSize = 1 => true',
    'equal cards are not consecutive': 'hand = [1,1], groupSize = 2 => false',
    'the same straight twice': 'hand = [0,0,1,1], groupSize = 2 => true',
    'the values are there, but not enough copies': 'hand = [1,1,1,2], groupSize = 2 => false',
    'the first card is not the lowest': 'hand = [2,3,1,4], groupSize = 2 => true',
    '9 sorts before 10': 'hand = [9,10,11], groupSize = 3 => true',
    'a huge gap between straights': 'hand = [0,1,999999999,1000000000], groupSize = 2 => true',
  },
  // Overlapping straights, in which one card may be changed.
  random(random) {
    const groupSize = random.int(1, 5);
    const starts = random.array(random.length(1, 8), () => random.value(0, 1e9 - 6));
    const hand = random.shuffle(starts.flatMap((start) => range(groupSize, start)));
    if (random.chance(0.5)) hand[0] = random.pick(hand) + random.int(0, 1);
    return { hand, groupSize };
  },
  // LeetCode accepts a search for the lowest card before each straight. So no large case has both
  // many different values and many straights, and such code gets a growth note instead.
  large: {
    'one long straight': (random) => ({ hand: random.shuffle(range(1e4)), groupSize: 1e4 }),
    'many pairs, far apart': () => ({
      hand: range(1000, 0, 1e6).flatMap((it) => [it, it + 1]),
      groupSize: 2,
    }),
    'only the highest card is wrong': () => ({
      hand: range(1e4, 1e4, -1).with(0, 1e9),
      groupSize: 100,
    }),
    'many copies': () => ({ hand: range(1e4).map((i) => i % 10), groupSize: 5 }),
  },
  growth: {
    n: 'hand.length',
    target: 'n log n',
    input: (n, random) => ({ hand: random.shuffle(range(2 * Math.ceil(n / 2))), groupSize: 2 }),
    sizes: [16, 4096],
  },
  unfairForms: { ascending: TOO_MANY_STRAIGHTS, descending: TOO_MANY_STRAIGHTS },
});
