import {
  anagramOf,
  anyOrder,
  array,
  int,
  LOWERCASE,
  type Random,
  spec,
  string,
} from 'interview-kata/spec';

/** Moves two letters one step in opposite directions, which keeps the sum of the codes. */
function withTheSameSum(text: string): string {
  const codes = [...text].map((letter) => LOWERCASE.indexOf(letter));
  codes[0]++;
  codes[codes.length - 1]--;
  return codes.map((code, index) => LOWERCASE[code] ?? text[index]).join('');
}

/** Every window of s is an anagram of p, which is a fifteenth as long. */
function allMatch(length: number, random: Random): { s: string; p: string } {
  const block = random.string(Math.ceil(length / 15), LOWERCASE);
  return { s: block.padEnd(length, block), p: anagramOf(block, random) };
}

const letters = string({ length: [1, 3e4], alphabet: LOWERCASE });

export default spec({
  entry: 'findAnagrams',
  params: { s: letters, p: letters },
  returns: array(int()),
  check: anyOrder(),
  edges: {
    'p is longer than s': 's = "a", p = "aa" => []',
    'one letter': 's = "zaz", p = "z" => [0,2]',
    'the only match is the last window': 's = "xxba", p = "ab" => [2]',
    'the same letters in other numbers': 's = "abb", p = "aab" => []',
    'equal sums of codes are not equal letters': 's = "bc", p = "ad" => []',
    'the sum and the XOR both collide': 's = "ggii", p = "eekk" => []',
    'counts of 1 and 11 are not counts of 11 and 1': 's = "abbbbbbbbbbb", p = "aaaaaaaaaaab" => []',
    'another letter splits a match': 's = "axbab", p = "ab" => [2,3]',
  },
  random(random, draw) {
    if (random.chance(0.15)) return draw();
    const p = random.word(random.int(1, Math.min(random.size + 1, 14)), LOWERCASE);
    const match = (): string => anagramOf(p, random);
    const pieces = [
      match,
      match,
      () => match().slice(1) + random.pick(p),
      () => withTheSameSum(match()),
      () => random.word(random.int(1, 2), LOWERCASE),
    ];
    return { s: random.array(random.int(1, 5), () => random.pick(pieces)()).join(''), p };
  },
  large: {
    'every wide window matches': (random) => allMatch(3e4, random),
    'every wide window misses by one letter': () => ({
      s: 'a'.repeat(3e4),
      p: 'b'.padStart(1500, 'a'),
    }),
    'p is as long as s': (random) => {
      const s = random.string(3e4, LOWERCASE);
      return { s, p: anagramOf(s, random) };
    },
    'counts differ by 256': () => ({
      s: 'a'.repeat(257) + 'b'.repeat(300),
      p: 'a' + 'b'.repeat(400),
    }),
  },
  growth: { n: 's.length', target: 'n', input: allMatch },
  slowReferences: ['solution1'],
});
