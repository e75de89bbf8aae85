import { boolean, nestedBrackets, spec, string } from 'interview-kata/spec';

const KINDS = ['()', '[]', '{}'];
const BRACKETS = KINDS.join('');

function deeplyNested(pairs: number): string {
  const kinds = Array.from({ length: pairs }, (_, depth) => KINDS[depth % KINDS.length]);
  return kinds.reduceRight((inside, [opener, closer]) => opener + inside + closer, '');
}

export default spec({
  entry: 'isValid',
  params: { s: string({ length: [1, 1e4], alphabet: BRACKETS }) },
  returns: boolean(),
  edges: {
    'a lone opening bracket': 's = "[" => false',
    'a lone closing bracket': 's = "}" => false',
    'two brackets are never closed': 's = "(()(" => false',
    'closing brackets are left over': 's = "()))" => false',
    'closed before it is opened': 's = ")(" => false',
    'the counts balance but the order does not': 's = "([([)]])" => false',
    'pairs cross with no wrong neighbours': 's = "([())()]" => false',
    'neighbours inside a pair': 's = "({}[])" => true',
  },
  random(random, draw) {
    if (random.chance(0.1)) return draw();
    const brackets = [...nestedBrackets(random.length(1, 30), KINDS, random)];
    const [first, second] = random.distinct(2, 0, brackets.length - 1);
    const nearMisses = [
      brackets.with(first, random.pick(BRACKETS)),
      brackets.with(first, brackets[second]).with(second, brackets[first]),
      brackets.toSpliced(first, 1),
      brackets.toSpliced(first, 0, random.pick(BRACKETS), random.pick(BRACKETS)),
    ];
    return { s: (random.chance(0.4) ? brackets : random.pick(nearMisses)).join('') };
  },
  large: {
    'nested as deep as possible': () => ({ s: deeplyNested(5000) }),
    'only the outermost pair is wrong': () => ({ s: `(${deeplyNested(4999)}]` }),
    'many shallow groups': (random) => ({ s: nestedBrackets(5000, KINDS, random) }),
    'nothing is ever closed': () => ({ s: '{'.repeat(1e4) }),
  },
  growth: { n: 's.length', target: 'n', input: (n) => ({ s: deeplyNested(Math.ceil(n / 2)) }) },
});
