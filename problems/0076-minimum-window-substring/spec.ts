import { anagramOf, LETTERS, spec, string } from 'interview-kata/spec';

function hasOneAnswer(s: string, t: string): boolean {
  const needed = new Int32Array(128);
  for (const letter of t) needed[letter.charCodeAt(0)]++;
  const shortest = new Set<string>();
  let least = Infinity;
  let missing = t.length;
  let start = 0;
  for (let end = 0; end < s.length; end++) {
    if (needed[s.charCodeAt(end)]-- > 0) missing--;
    if (missing > 0) continue;
    while (needed[s.charCodeAt(start)] < 0) needed[s.charCodeAt(start++)]++;
    const length = end - start + 1;
    if (length < least) shortest.clear();
    least = Math.min(least, length);
    if (length === least) shortest.add(s.slice(start, end + 1));
  }
  return shortest.size <= 1;
}

/** The only cover is the second half, and no start in the first half sees it soon. */
function coverAtTheEnd(length: number): { s: string; t: string } {
  const half = Math.ceil(length / 2);
  return { s: 'Z'.padStart(length, 'a'), t: 'Z'.padEnd(half, 'a') };
}

const letters = string({ length: [1, 1e5], alphabet: LETTERS });

export default spec({
  entry: 'minWindow',
  params: { s: letters, t: letters },
  rules: { 'all the shortest covering windows read the same': ({ s, t }) => hasOneAnswer(s, t) },
  returns: string(),
  edges: {
    'a repeated letter is needed twice': 's = "abxa", t = "aab" => "abxa"',
    'spare copies do not stand in for another letter': 's = "aaa", t = "ab" => ""',
    'spare copies on the left are dropped': 's = "aaab", t = "ab" => "ab"',
    'the order is free': 's = "xbay", t = "ab" => "ba"',
    'the shortest window comes first': 's = "abxxa", t = "ab" => "ab"',
    'upper and lower case differ': 's = "Abxa", t = "ab" => "bxa"',
    'the same window occurs twice': 's = "abxab", t = "ab" => "ab"',
    'equal sums of codes are not equal letters': 's = "bc", t = "ad" => ""',
    'ten or more copies': 's = "aaaaaaaaaaab", t = "baaaaaaaaaa" => "aaaaaaaaaab"',
  },
  random(random) {
    const s = random.word(random.length(3, 60), LETTERS);
    const length = random.int(1, Math.min(s.length, 6));
    // Letters taken from s can always be covered.
    const t = random.chance(0.7)
      ? anagramOf(s, random).slice(0, length)
      : random.word(length, LETTERS);
    return { s, t };
  },
  large: {
    'the only cover is the second half': () => coverAtTheEnd(1e5),
    'the cover is the whole string': (random) => {
      const s = random.string(1e5, LETTERS);
      return { s, t: anagramOf(s, random) };
    },
    'one letter is nowhere': (random) => ({ s: random.string(1e5, LETTERS.slice(1)), t: LETTERS }),
    'many long covers surround a short one': () => {
      const filler = ''.padEnd(49_998, 'axbxcx');
      return { s: `${filler}xcba${filler}`, t: 'abc' };
    },
  },
  growth: { n: 's.length', target: 'n', input: coverAtTheEnd },
  slowReferences: ['solution1'],
});
