import { int, nestedBrackets, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'longestValidParentheses',
  params: { s: string({ length: [0, 3e4], alphabet: '()' }) },
  returns: int(),
  edges: {
    'one bracket': 's = "(" => 0',
    'the counts balance but the order does not': 's = "))((" => 0',
    'the run starts at index 0': 's = "()" => 2',
    'an unclosed bracket splits two runs': 's = "()(()" => 2',
    'a stray closing bracket splits two runs': 's = "())()" => 2',
    'a nested group joins the run before it': 's = "()(())" => 6',
    'neighbours inside a pair': 's = "(()())" => 6',
    'unclosed brackets on both sides': 's = "((()()(" => 4',
  },
  random(random) {
    if (random.chance(0.3)) return { s: random.string(random.length(2, 60), '()') };
    const piece = (): string =>
      random.chance(0.5) ? random.pick('()') : nestedBrackets(random.int(1, 4), ['()'], random);
    return { s: random.array(random.length(1, 12), piece).join('') };
  },
  large: {
    'deeply nested': () => ({ s: '('.repeat(8000) + ')'.repeat(8000) }),
    'a long run between stray brackets': (random) => ({
      s: `)${nestedBrackets(14_999, ['()'], random)}(`,
    }),
    'many short runs that never join': () => ({ s: '(()'.repeat(5000) }),
  },
  growth: { n: 's.length', target: 'n', input: (n) => ({ s: ''.padEnd(n, '(()') }) },
});
