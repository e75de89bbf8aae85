import {
  anagramOf,
  boolean,
  LOWERCASE,
  type Random,
  repeated,
  spec,
  string,
  withEdits,
} from 'interview-kata/spec';

const part = string({ length: [0, 100], alphabet: LOWERCASE });

/** Every way to take the letters works, until it meets two that are in the wrong order. */
function failsBetween(before: number, after: number): { s1: string; s2: string; s3: string } {
  const [head, tail] = ['a'.repeat(before), 'a'.repeat(after)];
  return { s1: `${head}bc${tail}`, s2: head + tail, s3: `${head}${head}cb${tail}${tail}` };
}

/** Both strings can start s3, but the only interleaving uses up one before it begins the other. */
function oneAfterTheOther(first: 's1' | 's2'): { s1: string; s2: string; s3: string } {
  const [s1, s2] = [`a${'b'.repeat(98)}c`, `a${'d'.repeat(98)}e`];
  return { s1, s2, s3: first === 's1' ? s1 + s2 : s2 + s1 };
}

/** Long runs of one letter reach many dead ends, and only one way to share the first run works. */
function withOneSplit(random: Random): { s1: string; s2: string; s3: string } {
  const [s1, s2] = ['b', 'c'].map((last) => 'a'.repeat(random.int(10, 30)) + last);
  const [first, second] = random.shuffle([s1, s2]);
  const early = random.int(1, 2);
  return { s1, s2, s3: second.slice(0, early) + first + second.slice(early) };
}

export default spec({
  entry: 'isInterleave',
  params: { s1: part, s2: part, s3: string({ length: [0, 200], alphabet: LOWERCASE }) },
  returns: boolean(),
  edges: {
    's3 is too short': 's1 = "a", s2 = "b", s3 = "a" => false',
    's3 is too long': 's1 = "a", s2 = "b", s3 = "abc" => false',
    's1 is empty': 's1 = "", s2 = "ab", s3 = "ab" => true',
    's2 is empty, and the order is wrong': 's1 = "ab", s2 = "", s3 = "ba" => false',
    'the shared letter must come from s2': 's1 = "ab", s2 = "ac", s3 = "acab" => true',
    'the shared letter must come from s1': 's1 = "ab", s2 = "ac", s3 = "abac" => true',
    'one letter cannot serve both strings': 's1 = "a", s2 = "a", s3 = "ab" => false',
  },
  random(random, draw) {
    if (random.chance(0.15)) return withOneSplit(random);
    const { s1, s2 } = draw();
    const sources = [[...s1], [...s2]];
    const turns = random.shuffle([...repeated(s1.length, 0), ...repeated(s2.length, 1)]);
    const s3 = turns.map((turn) => sources[turn].shift()).join('');
    return {
      s1,
      s2,
      s3: random.pick([s3, s3, anagramOf(s3, random), withEdits(s3, 1, 'ab' + s3, random)]),
    };
  },
  *shrink({ s1, s2, s3 }) {
    yield { s1: s1.slice(1), s2, s3: s3.slice(1) };
    yield { s1, s2: s2.slice(1), s3: s3.slice(1) };
    yield { s1: s1.slice(0, -1), s2, s3: s3.slice(0, -1) };
    yield { s1, s2: s2.slice(0, -1), s3: s3.slice(0, -1) };
  },
  large: {
    'every choice fails at the end': () => failsBetween(98, 0),
    'every choice fails at the start': () => failsBetween(0, 98),
    'all of s1 must come first': () => oneAfterTheOther('s1'),
    'all of s2 must come first': () => oneAfterTheOther('s2'),
    'every choice works': () => ({ s1: 'a'.repeat(100), s2: 'a'.repeat(100), s3: 'a'.repeat(200) }),
  },
  growth: {
    n: 'the length of s1 and of s2',
    target: 'n^2',
    input: (n) => failsBetween(n / 2, n / 2),
    sizes: [16, 1024],
  },
  restrictions: { followUpSpace: 'n' },
});
