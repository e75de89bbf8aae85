import { DIGITS, LETTERS, spec, string } from 'interview-kata/spec';

const PARTS = [
  '',
  '.',
  '..',
  '..',
  '..',
  'a',
  'b',
  'B',
  '0',
  'x_1',
  '...',
  '.a',
  '..a',
  'a.',
  'a..',
];

export default spec({
  entry: 'simplifyPath',
  params: { path: string({ length: [1, 3000], alphabet: `${LETTERS}${DIGITS}./_` }) },
  returns: string(),
  rules: { 'path starts with /': ({ path }) => path.startsWith('/') },
  edges: {
    'the root': { input: { path: '/' }, output: '/' },
    'only slashes': { input: { path: '////' }, output: '/' },
    'two steps up in a row': { input: { path: '/a/b/../../c' }, output: '/c' },
    'down again after passing the root': { input: { path: '/a/../../b' }, output: '/b' },
    'up at the very end': { input: { path: '/a/b/..' }, output: '/a' },
    'up after a dot and an empty part': { input: { path: '/a/b/.//..' }, output: '/a' },
    'names that start or end with dots': { input: { path: '/.a/..b/c..' }, output: '/.a/..b/c..' },
    'names that a plain object inherits': {
      input: { path: '/constructor/__proto__' },
      output: '/constructor/__proto__',
    },
  },
  random: (random) => ({
    path: `/${random.array(random.length(1, 20), () => random.pick(PARTS)).join('/')}`,
  }),
  large: {
    'the deepest path': () => ({ path: '/a'.repeat(1500) }),
    'all the way down and up': () => ({ path: '/a'.repeat(600) + '/..'.repeat(600) }),
    'one long name': () => ({ path: `/${'.'.repeat(2999)}` }),
  },
  growth: {
    n: 'path.length',
    target: 'n',
    input: (n) => ({ path: '/a'.repeat(Math.ceil(n / 4)) + '/..'.repeat(Math.floor(n / 6)) }),
  },
});
