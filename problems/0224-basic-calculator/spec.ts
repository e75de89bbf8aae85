import { DIGITS, int, INT32_MAX, INT32_MIN, type Random, spec, string } from 'interview-kata/spec';

const fits = (value: number): boolean => value >= INT32_MIN && value <= INT32_MAX;

function isComputable(s: string): boolean {
  const levels = [{ sum: 0, sign: 1 }];
  let previous = '(';
  for (const token of s.match(/\d+|\S/g) ?? []) {
    const afterOperand = !'(+-'.includes(previous);
    if (token === '+' || token === '-') {
      if (!afterOperand && !(token === '-' && previous === '(')) return false;
      levels.at(-1)!.sign = token === '+' ? 1 : -1;
    } else if (token === '(') {
      if (afterOperand) return false;
      levels.push({ sum: 0, sign: 1 });
    } else {
      const closes = token === ')';
      if (closes !== afterOperand || /^0\d/.test(token)) return false;
      const value = closes ? levels.pop()!.sum : Number(token);
      const level = levels.at(-1);
      if (!level) return false;
      level.sum += level.sign * value;
      if (!fits(value) || !fits(level.sum)) return false;
    }
    previous = token;
  }
  return levels.length === 1 && !'(+-'.includes(previous);
}

function expression(numbers: number, random: Random): string[] {
  const tokens = random.chance(0.25) ? ['-'] : [];
  for (let left = numbers; left > 0;) {
    const inside = random.chance(0.35) ? random.int(1, left) : 0;
    if (inside > 0) tokens.push('(', ...expression(inside, random), ')');
    else tokens.push(String(random.value(0, 1e6)));
    left -= Math.max(1, inside);
    if (left > 0) tokens.push(random.pick('+-'));
  }
  return tokens;
}

const nested = (depth: number): string => `${'1-('.repeat(depth)}7${')'.repeat(depth)}`;

/** Each bracket has its own sign, and a number follows it, so every outer sign is needed again. */
function nestedWithTails(depth: number, random: Random): string {
  const opening = random.array(depth, () => `${random.int(1, 99)}${random.pick('+-')}(`);
  const closing = random.array(depth, () => `)${random.pick('+-')}${random.int(1, 99)}`);
  return `${opening.join('')}7${closing.join('')}`;
}

export default spec({
  entry: 'calculate',
  params: { s: string({ length: [1, 3e5], alphabet: `${DIGITS}+-() ` }) },
  returns: int(),
  rules: { 's is a valid expression whose values stay within 32 bits': ({ s }) => isComputable(s) },
  edges: {
    'one digit': 's = "0" => 0',
    'the greatest number': { input: { s: '2147483647' }, output: INT32_MAX },
    'the least value': { input: { s: '-2147483647-1' }, output: INT32_MIN },
    'subtraction goes from left to right': 's = "5-2-1" => 2',
    'a minus applies to the whole bracket': 's = "1-(2+3)" => -4',
    'a minus ends with its bracket': 's = "1-(2)+3" => 2',
    'a negation after spaces': 's = "1-(   -2)" => 3',
    'nested negations': 's = "-(-(-(12)))" => -12',
    'a space after the last number': 's = "10 + 20 " => 30',
  },
  random(random) {
    const spaces = random.pick([[''], ['', '', ' ', '  ']]);
    const tokens = ['', ...expression(random.length(1, 14), random)];
    return { s: tokens.map((token) => token + random.pick(spaces)).join('') };
  },
  // Replaces an innermost bracket with a number.
  *shrink({ s }) {
    for (const { 0: bracket, index } of s.matchAll(/\([^()]*\)/g)) {
      yield { s: `${s.slice(0, index)}1${s.slice(index + bracket.length)}` };
    }
  },
  large: {
    'the longest flat expression': () => ({ s: `10${'+7-3'.repeat(74_999)}+1` }),
    'nested to the right': () => ({ s: nested(5000) }),
    'nested to the left': () => ({ s: `${'('.repeat(5000)}1${'-2)'.repeat(5000)}` }),
    'a number follows each of 100 nested brackets': (random) => ({
      s: nestedWithTails(100, random),
    }),
    'a number follows each of 5,000 nested brackets': (random) => ({
      s: nestedWithTails(5000, random),
    }),
    'many brackets side by side': () => ({ s: `1${'-(2-5)'.repeat(30_000)}` }),
  },
  growth: { n: 's.length', target: 'n', input: (n) => ({ s: nested(Math.ceil(n / 4)) }) },
  restrictions: { forbids: { 'no running a string as code': ['eval', 'Function'] } },
});
