import { anagramOf, boolean, LOWERCASE, spec, string } from 'interview-kata/spec';

const text = string({ length: [1, 1e5], alphabet: LOWERCASE });

function farApart(length: number): { ransomNote: string; magazine: string } {
  const [front, back] = [...'ab'].map((letter) => letter.repeat(Math.ceil(length / 2)));
  return { ransomNote: front + back, magazine: back + front };
}

export default spec({
  entry: 'canConstruct',
  params: { ransomNote: text, magazine: text },
  returns: boolean(),
  edges: {
    'every letter is used': 'ransomNote = "z", magazine = "z" => true',
    'the order does not matter': 'ransomNote = "ab", magazine = "ba" => true',
    'the letters need not be together': 'ransomNote = "ac", magazine = "abc" => true',
    'a spare copy does no harm': 'ransomNote = "a", magazine = "aa" => true',
    'the note is longer': 'ransomNote = "aa", magazine = "a" => false',
    'the same letters in other amounts': 'ransomNote = "aab", magazine = "abb" => false',
    'only z is missing': 'ransomNote = "az", magazine = "aay" => false',
    'a count of 256 does not fit in a byte': {
      input: { ransomNote: 'a', magazine: 'a'.repeat(256) },
      output: true,
    },
  },
  // Only one string at a time is at its longest, so that crossing letters off is accepted.
  large: {
    'every letter is used': (random) => {
      const ransomNote = random.string(20_000, LOWERCASE);
      return { ransomNote, magazine: anagramOf(ransomNote, random) };
    },
    'only the last letter is missing': (random) => {
      const shared = random.string(20_000, LOWERCASE);
      return { ransomNote: `${shared}y`, magazine: `${anagramOf(shared, random)}z` };
    },
    'each match is far away': () => farApart(20_000),
    'the longest note': () => ({ ransomNote: 'a'.repeat(1e5), magazine: 'a'.repeat(100) }),
    'a count of 65,536 does not fit in 16 bits': () => ({
      ransomNote: 'a'.repeat(100),
      magazine: 'a'.repeat(65_536).padEnd(1e5, 'b'),
    }),
  },
  growth: { n: 'magazine.length', target: 'n', input: farApart },
});
