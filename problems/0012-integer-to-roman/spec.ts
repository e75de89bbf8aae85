import { int, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'intToRoman',
  params: { num: int(1, 3999) },
  returns: string(),
  edges: {
    'the least value': 'num = 1 => "I"',
    'exactly the value of a pair': 'num = 4 => "IV"',
    'exactly the value of a symbol': 'num = 1000 => "M"',
    'a 4 in three places': 'num = 444 => "CDXLIV"',
    'a 5 in three places': 'num = 555 => "DLV"',
    '99 is not IC': 'num = 99 => "XCIX"',
    'zeros between other digits': 'num = 2001 => "MMI"',
    'the greatest value': 'num = 3999 => "MMMCMXCIX"',
  },
  random: (random) => ({ num: random.int(1, random.pick([99, 999, 3999, 3999])) }),
  large: { 'the longest numeral': () => ({ num: 3888 }) },
});
