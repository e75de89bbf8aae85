import { anyOrder, array, spec, string } from 'interview-kata/spec';

const KEYS = '23456789';

export default spec({
  entry: 'letterCombinations',
  params: { digits: string({ length: [0, 4], alphabet: KEYS }) },
  returns: array(string()),
  check: anyOrder(),
  examples: [
    { input: { digits: '23' }, output: ['ad', 'ae', 'af', 'bd', 'be', 'bf', 'cd', 'ce', 'cf'] },
    { input: { digits: '' }, output: [] },
    { input: { digits: '2' }, output: ['a', 'b', 'c'] },
  ],
  edges: {
    '7 has four letters': { input: { digits: '7' }, output: ['p', 'q', 'r', 's'] },
    '8 starts at t': { input: { digits: '8' }, output: ['t', 'u', 'v'] },
    '9 has four letters': { input: { digits: '9' }, output: ['w', 'x', 'y', 'z'] },
    'a repeated digit may repeat its letter': {
      input: { digits: '44' },
      output: ['gg', 'gh', 'gi', 'hg', 'hh', 'hi', 'ig', 'ih', 'ii'],
    },
    'letters keep the order of their digits': {
      input: { digits: '65' },
      output: ['mj', 'mk', 'ml', 'nj', 'nk', 'nl', 'oj', 'ok', 'ol'],
    },
  },
  random: (random) => ({ digits: random.string(random.int(1, 4), KEYS) }),
  large: {
    'the most combinations': () => ({ digits: '7979' }),
    'one digit four times': () => ({ digits: '9999' }),
  },
  growth: {
    n: 'digits.length',
    target: 'exponential',
    input: (n) => ({ digits: '7'.repeat(n) }),
    sizes: [3, 9],
  },
});
