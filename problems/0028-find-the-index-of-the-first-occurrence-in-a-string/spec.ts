import { int, LOWERCASE, spec, string, withEdits } from 'interview-kata/spec';

const text = string({ length: [1, 1e4], alphabet: LOWERCASE });

/** A run of `a` that ends in one `b`. */
function run(length: number): string {
  return `${'a'.repeat(length - 1)}b`;
}

export default spec({
  entry: 'strStr',
  params: { haystack: text, needle: text },
  returns: int(),
  edges: {
    'one equal letter': 'haystack = "a", needle = "a" => 0',
    'the needle is longer': 'haystack = "aa", needle = "aaa" => -1',
    'the match is at the very end': 'haystack = "abc", needle = "bc" => 1',
    'the end cuts the match short': 'haystack = "cab", needle = "abc" => -1',
    'a gap is not allowed': 'haystack = "abc", needle = "ac" => -1',
    'the same letters in another order': 'haystack = "bab", needle = "ab" => 1',
    'the match starts inside a failed one': 'haystack = "aaab", needle = "aab" => 1',
    'one mismatch needs two fallbacks': 'haystack = "aabaa", needle = "aaa" => -1',
    'the prefix table needs a fallback too': 'haystack = "aabaaabaaac", needle = "aabaaac" => 4',
  },
  random(random) {
    const letters = random.chance(0.6) ? 'ab' : LOWERCASE;
    const needle = random.string(random.length(1, 10), letters);
    // Prefixes of the needle make false starts that overlap the real match.
    const piece = (): string =>
      random.chance(0.7)
        ? needle.slice(0, random.int(1, needle.length))
        : withEdits(needle, 1, letters, random);
    return { haystack: random.array(random.int(1, 6), piece).join(''), needle };
  },
  // The repetitive needles are short enough that the brute force is accepted.
  large: {
    'every try fails at its last letter': () => ({ haystack: 'a'.repeat(1e4), needle: run(300) }),
    'every try fails at its first letter': () => ({
      haystack: 'a'.repeat(1e4),
      needle: `b${'a'.repeat(299)}`,
    }),
    'only the last try matches': () => ({ haystack: run(1e4), needle: run(300) }),
    'a long match in the middle': (random) => {
      const haystack = random.string(1e4, LOWERCASE);
      return { haystack, needle: haystack.slice(4321, 9000) };
    },
    'the needle is the whole haystack': () => ({ haystack: run(1e4), needle: run(1e4) }),
  },
  growth: {
    n: 'haystack.length',
    target: 'n',
    expected: 'n^2',
    sizes: [16, 4096],
    input: (n) => ({ haystack: 'a'.repeat(n), needle: run(n >> 1) }),
  },
});
