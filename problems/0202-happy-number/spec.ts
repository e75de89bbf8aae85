import { boolean, int, INT32_MAX, spec } from 'interview-kata/spec';

/** Every number that is not happy reaches 4. */
function reachesOne(n: number): boolean {
  while (n !== 1 && n !== 4) n = [...String(n)].reduce((sum, it) => sum + Number(it) ** 2, 0);
  return n === 1;
}

export default spec({
  entry: 'isHappy',
  params: { n: int(1, INT32_MAX) },
  returns: boolean(),
  edges: {
    'it starts at 1': 'n = 1 => true',
    'it reaches 1 in one step': 'n = 10 => true',
    '7 is happy too': 'n = 7 => true',
    'it passes through 7': { input: { n: 1_111_111 }, output: true },
    'it starts on the cycle': 'n = 4 => false',
    'it takes many steps to reach the cycle': 'n = 6 => false',
    'it takes seven steps to reach 1': { input: { n: 78_999 }, output: true },
    'the greatest value': { input: { n: INT32_MAX }, output: false },
  },
  random(random) {
    const greatest = random.pick([100, 1000, 1e6, INT32_MAX]);
    const candidates = random.array(20, () => random.int(1, greatest));
    // Only about one number in seven is happy, so look for one in half of the cases.
    const happy = random.chance(0.5) ? candidates.find(reachesOne) : undefined;
    return { n: happy ?? candidates[0] };
  },
  large: { 'the greatest sum of squares': () => ({ n: 1_999_999_999 }) },
});
