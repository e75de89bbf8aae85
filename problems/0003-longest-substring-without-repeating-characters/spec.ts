import { anagramOf, int, PRINTABLE, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'lengthOfLongestSubstring',
  params: { s: string({ length: [0, 5e4], alphabet: PRINTABLE }) },
  returns: int(),
  edges: {
    'the empty string': 's = "" => 0',
    'a space is a character': 's = " " => 1',
    'the longest runs to the end': 's = "aabc" => 3',
    'the longest begins between two repeats': 's = "xyxz" => 3',
    'a repeat from before the window does not count': 's = "xyyx" => 2',
    'a repeat of the character at index 0': 's = "aba" => 2',
    'upper and lower case differ': 's = "aAbB" => 4',
    'characters 32 codes apart differ': 's = "!Aa0Pp" => 6',
    'every character once': { input: { s: PRINTABLE }, output: 95 },
  },
  random(random, draw) {
    if (random.chance(0.4)) return draw();
    // More letters than usual make long windows that still hold repeats.
    const letters = anagramOf(PRINTABLE, random).slice(0, random.int(3, 12));
    return { s: random.string(random.length(3, 60), letters) };
  },
  large: {
    'every window is as wide as the alphabet': () => ({ s: ''.padEnd(5e4, PRINTABLE) }),
    'the longest comes last': (random) => ({ s: random.string(5e4 - 95, PRINTABLE) + PRINTABLE }),
    'one character throughout': () => ({ s: '~'.repeat(5e4) }),
  },
  growth: {
    n: 's.length',
    target: 'n',
    // One character is missing, so no search can stop early at the greatest possible answer.
    input: (n) => ({ s: ''.padEnd(n, PRINTABLE.slice(1)) }),
    sizes: [256, 131_072],
  },
});
