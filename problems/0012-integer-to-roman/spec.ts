import { int, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'intToRoman',
  params: { num: int(1, 3999) },
  returns: string(),
  edges: {
    'the least value': { input: { num: 1 }, output: 'I' },
    'exactly the value of a pair': { input: { num: 4 }, output: 'IV' },
    'exactly the value of a symbol': { input: { num: 1000 }, output: 'M' },
    'a 4 in three places': { input: { num: 444 }, output: 'CDXLIV' },
    'a 5 in three places': { input: { num: 555 }, output: 'DLV' },
    '99 is not IC': { input: { num: 99 }, output: 'XCIX' },
    'zeros between other digits': { input: { num: 2001 }, output: 'MMI' },
    'the greatest value': { input: { num: 3999 }, output: 'MMMCMXCIX' },
  },
  random: (random) => ({ num: random.int(1, random.pick([99, 999, 3999, 3999])) }),
  large: { 'the longest numeral': () => ({ num: 3888 }) },
});
