import { boolean, int, ints, list, repeated, spec } from 'interview-kata/spec';

function mirrored(half: number[], middle: number[] = []): number[] {
  return [...half, ...middle, ...half.toReversed()];
}

export default spec({
  entry: 'isPalindrome',
  params: { head: list(int(0, 9), { length: [1, 1e5] }) },
  returns: boolean(),
  edges: {
    'a single node': 'head = [0] => true',
    'the middle node needs no partner': 'head = [1,9,1] => true',
    'only the innermost pair differs': 'head = [1,2,3,1] => false',
    'the halves are equal but not mirrored': 'head = [1,2,1,2] => false',
    'neighbours that cancel out are not a mirror': 'head = [1,1,2,2] => false',
    'a leading zero counts': 'head = [0,1,1] => false',
    'a trailing zero counts': 'head = [1,1,0] => false',
    'the difference is too fine for a number': {
      input: { head: mirrored(repeated(20, 1), [2, 3]) },
      output: false,
    },
  },
  random(random, draw) {
    const head = mirrored(draw().head, random.chance(0.5) ? [random.int(0, 9)] : []);
    if (random.chance(0.45)) return { head };
    const index = random.int(0, head.length - 2);
    // Near misses: one digit is changed, or two neighbours trade places.
    if (random.chance(0.6)) return { head: head.with(index + random.int(0, 1), random.int(0, 9)) };
    return { head: head.toSpliced(index, 2, head[index + 1], head[index]) };
  },
  large: {
    'the longest palindrome': (random) => ({ head: mirrored(ints(5e4, 0, 9, random)) }),
    'only the two middle nodes differ': (random) => ({
      head: mirrored(ints(49_999, 0, 9, random), [1, 2]),
    }),
    'one node differs, a quarter of the way in': () => ({
      head: repeated(20_001, 9).with(5000, 8),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ head: mirrored(ints(Math.ceil(n / 2), 0, 9, random)) }),
  },
  restrictions: { followUpSpace: '1' },
});
