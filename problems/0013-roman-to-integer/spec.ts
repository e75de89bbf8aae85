import { int, spec, string } from 'interview-kata/spec';

/** How each digit is written, from the thousands to the ones. */
const PLACES = [
  ['', 'M', 'MM', 'MMM'],
  ['', 'C', 'CC', 'CCC', 'CD', 'D', 'DC', 'DCC', 'DCCC', 'CM'],
  ['', 'X', 'XX', 'XXX', 'XL', 'L', 'LX', 'LXX', 'LXXX', 'XC'],
  ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'],
];
const NUMERAL = /^M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$/;

export default spec({
  entry: 'romanToInt',
  params: { s: string({ length: [1, 15], alphabet: 'IVXLCDM' }) },
  rules: { 's is the standard numeral of a number from 1 to 3999': ({ s }) => NUMERAL.test(s) },
  returns: int(),
  edges: {
    'one symbol': 's = "I" => 1',
    'only a pair': 's = "IX" => 9',
    'the same symbols in the order that adds': 's = "XI" => 11',
    'a smaller symbol between two equal ones': 's = "XIX" => 19',
    'a symbol is subtracted and later added': 's = "XCIX" => 99',
    'a symbol follows a pair': 's = "XLI" => 41',
    'three pairs for 4': 's = "CDXLIV" => 444',
    'the greatest value': 's = "MMMCMXCIX" => 3999',
  },
  random: (random) => ({
    s: PLACES.map((digits) => (random.chance(0.2) ? '' : random.pick(digits))).join(''),
  }),
  large: { 'the longest numeral': () => ({ s: 'MMMDCCCLXXXVIII' }) },
});
