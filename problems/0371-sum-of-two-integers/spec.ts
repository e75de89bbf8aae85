import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'getSum',
  params: { a: int(-1000, 1000), b: int(-1000, 1000) },
  returns: int(),
  edges: {
    'two zeros': 'a = 0, b = 0 => 0',
    'a is zero': 'a = 0, b = 7 => 7',
    'b is zero': 'a = -7, b = 0 => -7',
    'a carry causes more carries': 'a = 511, b = 1 => 512',
    'a carry runs off the end of all 32 bits': 'a = -1, b = 1 => 0',
    'a negative b outweighs a': 'a = 2, b = -5 => -3',
    'the least sum': 'a = -1000, b = -1000 => -2000',
    'the greatest sum': 'a = 1000, b = 1000 => 2000',
  },
  restrictions: { forbids: { 'no + or - operator': ['+', '-'] } },
});
