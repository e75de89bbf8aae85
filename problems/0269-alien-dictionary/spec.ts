import {
  anagramOf,
  array,
  LOWERCASE,
  nthWord,
  type Random,
  range,
  repeated,
  spec,
  string,
} from 'interview-kata/spec';

function compareBy(alphabet: string, a: string, b: string): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    if (a[index] !== b[index]) return alphabet.indexOf(a[index]) - alphabet.indexOf(b[index]);
  }
  return a.length - b.length;
}

function faultOf(alphabet: string, words: string[]): string | undefined {
  const used = new Set(words.join(''));
  const given = new Set<string>();
  for (const letter of alphabet) {
    if (!used.has(letter)) return `The answer has "${letter}", which is in none of the words.`;
    if (given.has(letter)) return `The answer has "${letter}" more than once.`;
    given.add(letter);
  }
  const missing = [...used].find((letter) => !given.has(letter));
  if (missing) return `The answer leaves out "${missing}".`;
  const at = words.findIndex((word, i) => i > 0 && compareBy(alphabet, words[i - 1], word) > 0);
  if (at < 0) return undefined;
  return `By this alphabet "${words[at]}" comes before "${words[at - 1]}", but it is listed after.`;
}

function inAlienOrder(words: string[], random: Random): string[] {
  const alphabet = anagramOf(LOWERCASE, random);
  return words.toSorted((a, b) => compareBy(alphabet, a, b));
}

/** 100 words of 100 letters, which differ only in their last two. */
function lateDifferences(random: Random): string[] {
  const stem = random.string(98, LOWERCASE);
  return inAlienOrder(
    random.array(100, () => stem + random.string(2, LOWERCASE)),
    random,
  );
}

export default spec({
  entry: 'alienOrder',
  otherEntries: ['foreignDictionary'],
  params: { words: array(string({ length: [1, 100], alphabet: LOWERCASE }), { length: [1, 100] }) },
  returns: string(),
  check(actual, expected, { words }) {
    if (expected === '') {
      return actual === '' ? undefined : 'No alphabet sorts these words, so the answer is "".';
    }
    return actual === '' ? 'An alphabet that sorts these words exists.' : faultOf(actual, words);
  },
  edges: {
    'one word still has letters, each listed once': 'words = ["aba"] => "ab"',
    'equal words are in order': 'words = ["z","z"] => "z"',
    'a prefix may come first': 'words = ["ab","abc"] => "abc"',
    'a prefix may not come second': 'words = ["abc","ab"] => ""',
    'a longer word may come first if it differs': 'words = ["bbb","a"] => "ba"',
    'only the first difference counts': 'words = ["ab","ba"] => "ab"',
    'the same clue comes twice': 'words = ["ac","ab","zc","zb"] => "aczb"',
    'a letter is in no clue': 'words = ["bq","a"] => "bqa"',
    'a cycle spares some letters': 'words = ["a","b","c","d","b"] => ""',
    'two routes to one letter are no cycle': 'words = ["a","b","ca","cc"] => "abc"',
    'a word is named like a property of every object': 'words = ["constructor","o"] => "constru"',
  },
  random(random) {
    const letters = anagramOf(LOWERCASE, random).slice(0, random.pick([2, 3, 4, 5, 8, 26]));
    const pool = [random.string(random.int(1, 4), letters)];
    for (let more = random.length(1, 99); more > 0; more--) {
      const stem = random.pick(pool).slice(0, random.int(0, 3));
      pool.push(stem + random.string(random.int(stem ? 0 : 1, 2), letters));
    }
    const words = inAlienOrder(pool, random);
    if (random.chance(0.45)) {
      const [moved] = words.splice(random.int(0, words.length - 1), 1);
      words.splice(random.int(0, words.length), 0, moved);
    }
    return { words };
  },
  large: {
    'long words differ only at the end': (random) => ({ words: lateDifferences(random) }),
    'the last word contradicts the rest': (random) => {
      const words = lateDifferences(random);
      return { words: words.with(99, words[0]) };
    },
    'all 26 letters form one chain': (random) => ({ words: [...anagramOf(LOWERCASE, random)] }),
    'all words are equal': () => ({ words: repeated(100, 'z'.repeat(100)) }),
  },
  growth: {
    n: 'words.length',
    target: 'n',
    input: (n) => ({ words: range(n).map((rank) => nthWord(rank, 4)) }),
    sizes: [128, 65_536],
  },
});
