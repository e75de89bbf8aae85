import { array, LOWERCASE, repeated, spec, string, withEdits } from 'interview-kata/spec';

const LONGEST = 'a'.repeat(200);
const SPOILT = `${'a'.repeat(199)}b`;

export default spec({
  entry: 'longestCommonPrefix',
  params: { strs: array(string({ length: [0, 200], alphabet: LOWERCASE }), { length: [1, 200] }) },
  returns: string(),
  edges: {
    'one string': { input: { strs: ['abc'] }, output: 'abc' },
    'one empty string': { input: { strs: [''] }, output: '' },
    'an empty string comes first': { input: { strs: ['', 'a', 'a'] }, output: '' },
    'an empty string comes last': { input: { strs: ['a', 'a', ''] }, output: '' },
    'equal strings': { input: { strs: ['ab', 'ab'] }, output: 'ab' },
    'a later string is the prefix': { input: { strs: ['abc', 'ab'] }, output: 'ab' },
    'only the middle string differs': { input: { strs: ['ab', 'ac', 'ab'] }, output: 'a' },
    'letters agree again after a difference': { input: { strs: ['cat', 'cut'] }, output: 'c' },
    'a shared part is not at the start': { input: { strs: ['ab', 'cab'] }, output: '' },
    'the prefix is a name that every object has': {
      input: { strs: ['constructora', 'constructorb'] },
      output: 'constructor',
    },
    'only one string starts with a name that every object has': {
      input: { strs: ['constructor', 'constant'] },
      output: 'const',
    },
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
