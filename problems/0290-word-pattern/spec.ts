import { anagramOf, boolean, LOWERCASE, type Random, spec, string } from 'interview-kata/spec';

// Some words are also letters of a pattern, some begin others, and every object has "constructor".
const WORDS = ['a', 'b', 'c', 'ab', 'ba', 'dog', 'dogs', 'cat', 'constructor'];

/** A pattern, and words of nine letters that follow it. */
function matching(length: number, random: Random): { pattern: string; s: string } {
  const pattern = random.string(length, LOWERCASE);
  return { pattern, s: [...pattern].map((letter) => letter.padStart(9, 'w')).join(' ') };
}

/**
 * Different letters, then two that repeat. The words repeat another two, whose positions join to
 * the same digits, as 1, 12 and 11, 2 do. Positions may count from 0 or from 1.
 */
function sameDigits(random: Random): { pattern: string; s: string } {
  const letters = anagramOf(LOWERCASE, random).slice(0, random.int(16, 26));
  const [first, digit] = [random.int(0, 1), random.int(2, 5)];
  const endingWith = (...positions: number[]): string[] => [
    ...letters,
    ...positions.map((position) => letters[position - first]),
  ];
  return { pattern: endingWith(1, 10 + digit).join(''), s: endingWith(11, digit).join(' ') };
}

export default spec({
  entry: 'wordPattern',
  params: {
    pattern: string({ length: [1, 300], alphabet: LOWERCASE }),
    s: string({ length: [1, 3000], alphabet: `${LOWERCASE} ` }),
  },
  rules: {
    's has single spaces, and only between words': ({ s }) => !s.split(' ').includes(''),
  },
  returns: boolean(),
  edges: {
    'one letter and one word': 'pattern = "a", s = "a" => true',
    'two letters share a word': 'pattern = "ab", s = "dog dog" => false',
    'a word is left over': 'pattern = "aa", s = "dog dog dog" => false',
    'a letter is left over': 'pattern = "ab", s = "dog" => false',
    'the words are also letters': 'pattern = "abc", s = "b c a" => true',
    'one word begins another': 'pattern = "aba", s = "dogs dog dogs" => true',
    'equal counts in different places': 'pattern = "aba", s = "dog cat cat" => false',
    '"constructor" is an ordinary word':
      'pattern = "abba", s = "dog constructor constructor dog" => true',
  },
  random(random) {
    if (random.chance(0.08)) return sameDigits(random);
    const letters = 'abcxyz'.slice(0, random.int(1, 6));
    const pattern = random.string(random.length(1, 20), letters);
    const meanings = random.shuffle(WORDS);
    const words = [...pattern].map((letter) => meanings[letters.indexOf(letter)]);
    const [one, another] = [random.pick(words), random.pick(words)];
    const nearMiss = random.pick([
      words.map((word) => (word === one ? another : word)),
      words.with(random.int(0, words.length - 1), random.pick(WORDS)),
      random.shuffle(words),
      [...words, one],
      words.slice(0, -1),
    ]);
    return { pattern, s: (random.chance(0.25) ? words : nearMiss).join(' ') };
  },
  large: {
    'the longest pattern': (random) => matching(300, random),
    'only the last word differs': (random) => {
      const { pattern, s } = matching(300, random);
      return { pattern, s: `${s}x` };
    },
    'one long word': () => ({ pattern: 'a', s: 'z'.repeat(3000) }),
    'far too many words': () => ({ pattern: 'a'.repeat(300), s: `${'b '.repeat(1499)}b` }),
  },
  growth: { n: 'pattern.length', target: 'n', input: matching },
});
