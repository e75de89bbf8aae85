import { anyOrder, array, spec, string } from 'interview-kata/spec';

const KEYS = '23456789';

export default spec({
  entry: 'letterCombinations',
  params: { digits: string({ length: [0, 4], alphabet: KEYS }) },
  returns: array(string()),
  check: anyOrder(),
  edges: {
    '7 has four letters': 'digits = "7" => ["p","q","r","s"]',
    '8 starts at t': 'digits = "8" => ["t","u","v"]',
    '9 has four letters': 'digits = "9" => ["w","x","y","z"]',
    'a repeated digit may repeat its letter':
      'digits = "44" => ["gg","gh","gi","hg","hh","hi","ig","ih","ii"]',
    'letters keep the order of their digits':
      'digits = "65" => ["mj","mk","ml","nj","nk","nl","oj","ok","ol"]',
  },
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
