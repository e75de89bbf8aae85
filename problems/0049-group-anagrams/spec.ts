import {
  anagramOf,
  anyOrder,
  array,
  LOWERCASE,
  type Random,
  spec,
  string,
} from 'interview-kata/spec';

/** The same length, with one letter replaced by another of the word's own. */
function withOtherCounts(word: string, random: Random): string {
  return word && word.slice(1) + random.pick(word);
}

export default spec({
  entry: 'groupAnagrams',
  params: { strs: array(string({ length: [0, 100], alphabet: LOWERCASE }), { length: [1, 1e4] }) },
  returns: array(array(string())),
  check: anyOrder('both'),
  edges: {
    'repeated strings are all kept': 'strs = ["ab","ba","ab"] => [["ab","ab","ba"]]',
    'empty strings group together': 'strs = ["","b",""] => [["",""],["b"]]',
    'the same letters in other amounts': 'strs = ["aab","abb","ab"] => [["aab"],["abb"],["ab"]]',
    'a count of ten is not a count of one': 'strs = ["aaaaaaaaaa","b"] => [["aaaaaaaaaa"],["b"]]',
    'counts of 1 and 11 are not counts of 11 and 1':
      'strs = ["abbbbbbbbbbb","aaaaaaaaaaab"] => [["abbbbbbbbbbb"],["aaaaaaaaaaab"]]',
    'equal sums and XORs of letter codes': 'strs = ["ggii","eekk"] => [["ggii"],["eekk"]]',
    'equal sums of squared letter codes': 'strs = ["aef","bcg"] => [["aef"],["bcg"]]',
    'a word that every object has as a key':
      'strs = ["constructor","rotcurtsnoc"] => [["constructor","rotcurtsnoc"]]',
    'a product of primes is rounded': {
      input: { strs: ['z'.repeat(20) + 'bcdefg', 'gfedcb' + 'z'.repeat(20)] },
      output: [['z'.repeat(20) + 'bcdefg', 'gfedcb' + 'z'.repeat(20)]],
    },
    'a product of primes wraps round to zero': {
      input: { strs: ['a'.repeat(64) + 'b', 'a'.repeat(64) + 'c'] },
      output: [['a'.repeat(64) + 'b'], ['a'.repeat(64) + 'c']],
    },
  },
  random(random) {
    const longest = random.pick([3, 3, 6, 40]);
    const roots = random.array(random.int(1, 4), () =>
      random.word(random.int(0, longest), LOWERCASE),
    );
    const strs = random.array(random.length(1, 30), () => {
      const root = anagramOf(random.pick(roots), random);
      return random.chance(0.25) ? withOtherCounts(root, random) : root;
    });
    return { strs };
  },
  large: {
    'nearly every word is alone': (random) => ({
      strs: random.array(1e4, () => random.string(12, LOWERCASE)),
    }),
    'a few huge groups': (random) => ({ strs: random.array(1e4, () => random.string(8, 'az')) }),
    'the longest words': (random) => ({
      strs: random.array(1000, () => random.string(100, 'abz')),
    }),
  },
  growth: {
    n: 'strs.length',
    target: 'n',
    sizes: [16, 16_384],
    input: (n, random) => ({ strs: random.array(n, () => random.string(10, LOWERCASE)) }),
  },
});
