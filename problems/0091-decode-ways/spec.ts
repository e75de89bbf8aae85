import { DIGITS, int, INT32_MAX, spec, string } from 'interview-kata/spec';

function countDecodings(s: string): number {
  let [before, ways] = [0, 1];
  for (let index = 0; index < s.length; index++) {
    const pair = Number(s[index - 1] + s[index]);
    [before, ways] = [
      ways,
      (s[index] === '0' ? 0 : ways) + (pair >= 10 && pair <= 26 ? before : 0),
    ];
  }
  return ways;
}

const CODES = [1, 1, 2, 2, 3, 6, 7, 9, 10, 11, 12, 19, 20, 21, 22, 26];

export default spec({
  entry: 'numDecodings',
  params: { s: string({ length: [1, 100], alphabet: DIGITS }) },
  rules: { 'the answer is at most 2^31 - 1': ({ s }) => countDecodings(s) <= INT32_MAX },
  returns: int(),
  edges: {
    'one digit': 's = "7" => 1',
    'a zero alone': 's = "0" => 0',
    'a zero must join the digit before it': 's = "10" => 1',
    'a zero takes that digit from another pair': 's = "1120" => 2',
    'a pair cannot start with zero': 's = "2101" => 1',
    'two zeros in a row': 's = "100" => 0',
    '30 is no letter': 's = "230" => 0',
    '27 is just too large': 's = "27" => 1',
    '19 is a letter, though 9 is above 6': 's = "19" => 2',
  },
  random(random) {
    const codes = random.array(random.length(1, 18), () =>
      random.chance(0.3) ? random.int(1, 26) : random.pick(CODES),
    );
    if (random.chance(0.25)) codes.splice(random.int(0, codes.length), 0, 0);
    return { s: codes.join('') };
  },
  large: {
    'a dead end after countless beginnings': () => ({ s: `${'1'.repeat(98)}00` }),
    'a dead end in the middle': () => ({ s: `${'12'.repeat(24)}130${'2'.repeat(49)}` }),
    'nearly two billion decodings': () => ({ s: '1'.repeat(45) }),
    'a hundred digits with many decodings': () => ({ s: `${'1226'.repeat(13)}${'10'.repeat(24)}` }),
  },
  growth: {
    n: 's.length',
    target: 'n',
    input: (n) => ({ s: `${'10'.repeat(n / 2 - 4)}12121212` }),
  },
});
