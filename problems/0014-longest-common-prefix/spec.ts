import { array, LOWERCASE, repeated, spec, string, withEdits } from 'interview-kata/spec';

const LONGEST = 'a'.repeat(200);
const SPOILT = `${'a'.repeat(199)}b`;

export default spec({
  entry: 'longestCommonPrefix',
  params: { strs: array(string({ length: [0, 200], alphabet: LOWERCASE }), { length: [1, 200] }) },
  returns: string(),
  edges: {
    'one string': 'strs = ["abc"] => "abc"',
    'one empty string': 'strs = [""] => ""',
    'an empty string comes first': 'strs = ["","a","a"] => ""',
    'an empty string comes last': 'strs = ["a","a",""] => ""',
    'equal strings': 'strs = ["ab","ab"] => "ab"',
    'a later string is the prefix': 'strs = ["abc","ab"] => "ab"',
    'only the middle string differs': 'strs = ["ab","ac","ab"] => "a"',
    'letters agree again after a difference': 'strs = ["cat","cut"] => "c"',
    'a shared part is not at the start': 'strs = ["ab","cab"] => ""',
    'the prefix is a name that every object has':
      'strs = ["constructora","constructorb"] => "constructor"',
    'only one string starts with a name that every object has':
      'strs = ["constructor","constant"] => "const"',
  },
  random(random) {
    // A plain object inherits a key named "constructor", which spoils a table of prefixes.
    const stem = random.chance(0.05) ? 'constructor' : random.word(random.length(1, 12), LOWERCASE);
    const relative = (): string =>
      withEdits(stem, random.chance(0.25) ? 1 : 0, LOWERCASE, random) +
      random.word(random.int(0, 3), LOWERCASE);
    return { strs: random.array(random.length(2, 8), relative) };
  },
  large: {
    'all are equal': () => ({ strs: repeated(200, LONGEST) }),
    'the last string differs at its end': () => ({ strs: [...repeated(199, LONGEST), SPOILT] }),
    'the first string differs at its end': () => ({ strs: [SPOILT, ...repeated(199, LONGEST)] }),
    'the last string is empty': () => ({ strs: [...repeated(199, LONGEST), ''] }),
  },
  growth: {
    n: 'strs.length',
    target: 'n',
    expected: 'n log n',
    input: (n, random) => ({ strs: random.array(n, () => `prefix${random.string(4, LOWERCASE)}`) }),
  },
});
