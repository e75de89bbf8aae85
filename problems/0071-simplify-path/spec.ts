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
    'the root': 'path = "/" => "/"',
    'only slashes': 'path = "////" => "/"',
    'two steps up in a row': 'path = "/a/b/../../c" => "/c"',
    'down again after passing the root': 'path = "/a/../../b" => "/b"',
    'up at the very end': 'path = "/a/b/.." => "/a"',
    'up after a dot and an empty part': 'path = "/a/b/.//.." => "/a"',
    'names that start or end with dots': 'path = "/.a/..b/c.." => "/.a/..b/c.."',
    'names that a plain object inherits':
      'path = "/constructor/__proto__" => "/constructor/__proto__"',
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
