import { DIGITS, LOWERCASE, type Random, spec, string } from 'interview-kata/spec';

/** The length of the full text, or `undefined` if `s` is malformed or has a count above 300. */
function decodedLength(s: string): number | undefined {
  const open: { before: number; count: number }[] = [];
  let length = 0;
  for (const [token] of s.matchAll(/[1-9]\d*\[|./g)) {
    if (token.length > 1) {
      const count = parseInt(token);
      if (count > 300) return undefined;
      open.push({ before: length, count });
      length = 0;
    } else if (LOWERCASE.includes(token)) {
      length++;
    } else {
      const group = open.pop();
      if (token !== ']' || !group || length === 0) return undefined;
      length = group.before + group.count * length;
    }
  }
  return open.length === 0 ? length : undefined;
}

function encodedText(depth: number, random: Random): string {
  const part = (): string => {
    if (depth === 0 || random.chance(0.4)) return random.string(random.int(1, 2), LOWERCASE);
    const count = random.chance(0.85) ? random.int(1, 3) : random.int(4, random.pick([21, 300]));
    return `${count}[${encodedText(depth - 1, random)}]`;
  };
  return random.array(random.int(1, 3), part).join('');
}

export default spec({
  entry: 'decodeString',
  params: { s: string({ length: [1, 30], alphabet: `${LOWERCASE}${DIGITS}[]` }) },
  rules: {
    's is well formed, with counts from 1 to 300': ({ s }) => decodedLength(s) !== undefined,
    'the answer has at most 10^5 letters': ({ s }) => (decodedLength(s) ?? 0) <= 1e5,
  },
  returns: string(),
  edges: {
    'one letter and no group': 's = "z" => "z"',
    'a count of one': 's = "1[ab]" => "ab"',
    'a count that ends in zero': 's = "10[a]" => "aaaaaaaaaa"',
    'the digits of a count keep their order': 's = "12[a]" => "aaaaaaaaaaaa"',
    'the greatest count': { input: { s: '300[a]' }, output: 'a'.repeat(300) },
    'letters before and after an inner group': 's = "x2[a2[b]c]y" => "xabbcabbcy"',
    'two groups inside one': 's = "2[2[a]3[b]]" => "aabbbaabbb"',
    'a repeated text keeps its order': 's = "2[2[ab]c]" => "ababcababc"',
  },
  random: (random) => ({ s: encodedText(random.int(1, 4), random) }),
  large: {
    'the longest answer': () => ({ s: '100[100[abcdefghij]]' }),
    'nested as deep as possible': () => ({ s: '3[3[3[3[3[3[3[3[3[xyz]]]]]]]]]' }),
    'large groups side by side': () => ({ s: 'a300[b299[c]]d97[e100[f]g]hijk' }),
  },
  growth: {
    n: 's.length',
    target: 'n',
    // Deep nesting shows up code that rereads s for each level. Counts of 1 keep the answer short.
    input(n) {
      const depth = Math.ceil(n / 3);
      return { s: `${'1['.repeat(depth)}a${']'.repeat(depth)}` };
    },
    sizes: [16, 16_384],
  },
});
