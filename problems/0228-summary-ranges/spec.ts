import { array, int, INT32_MAX, INT32_MIN, range, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'summaryRanges',
  params: {
    nums: array(int(INT32_MIN, INT32_MAX), { length: [0, 20], sorted: true, unique: true }),
  },
  returns: array(string()),
  edges: {
    'no values': 'nums = [] => []',
    'only zero': 'nums = [0] => ["0"]',
    'two values make a range': 'nums = [9,10] => ["9->10"]',
    'one value is missing': 'nums = [1,3] => ["1","3"]',
    'a range of negative values': 'nums = [-3,-2] => ["-3->-2"]',
    'a range ends at zero': 'nums = [-1,0,2] => ["-1->0","2"]',
    'a range crosses zero': 'nums = [-1,0,1] => ["-1->1"]',
    'a gap that does not fit in 32 bits':
      'nums = [-2147483648,2147483647] => ["-2147483648","2147483647"]',
  },
  large: {
    'one range': () => ({ nums: range(20, INT32_MAX - 19) }),
    'every value is alone': () => ({ nums: range(20, INT32_MIN, 2e8) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n).map((index) => index + Math.floor(index / 3)) }),
  },
});
