import { randomInputs } from '../../src/spec/inputs';
import { imported, pageOf } from './import';

const read = (params: string, constraints: string[], statement?: string) =>
  imported(pageOf(`function f(${params}): number`, { constraints, statement }));

test.each([
  ['1 <= n <= 104', 'int(1, 1e4)', ['104 is read as 10^4']],
  ['-109 <= n <= 1015', 'int(-1e9, 1e15)', ['109 is read as 10^9', '1015 is read as 10^15']],
  ['0 <= n <= 5 × 104', 'int(0, 5e4)', ['104 is read as 10^4']],
  ['0 <= n < 231', 'int(0, INT32_MAX)', ['231 is read as 2^31']],
  ['0 <= n <= 216 - 1', 'int(0, 65535)', ['216 is read as 2^16']],
  ['10-5 <= n <= 1.0', 'float(0.00001, 1)', ['10-5 is read as 10^-5']],
  ['100 <= n <= 1000', 'int(100, 1000)', []],
  ['104 <= n <= 216', 'int(104, 216)', []],
  ['1 ≤ n ≤ 10⁵', 'int(1, 1e5)', []],
  ['10,000 >= n > 0', 'int(1, 1e4)', []],
  ['1 <= n <= 2**10', 'int(1, 1024)', []],
])('%s is %s', (constraint, shape, restored) => {
  const { specCode, warnings } = read('n: number', [constraint]);
  expect(specCode).toContain(`n: ${shape} }`);
  expect(warnings.filter((it) => it.startsWith('Restored'))).toEqual(
    restored.map((it) => expect.stringContaining(it)),
  );
});

test('a statement gets back only the exponents of set phrases', () => {
  const { page } = read('n: number', [], 'Room 104 wants it modulo 109 + 7, within 10-5 of it.');
  expect(page.statement[0].text).toBe('Room 104 wants it modulo 10^9 + 7, within 10^-5 of it.');
});

test.each([
  [
    'a: number[]',
    ['1 <= n <= 9', 'n == a.length', 'a[i] is 0, 1, or 2.'],
    'array(int(0, 2), { length: [1, 9] })',
  ],
  [
    'a: number[]',
    ['1 <= a.length <= 9, 0 <= a[i] <= 50', 'a is sorted in strictly increasing order.'],
    'sorted: true, unique: true',
  ],
  ['a: number[]', ['1 <= a.length, a[i] <= 9', 'a 中的所有整数 互不相同'], 'unique: true'],
  [
    'g: number[][]',
    ['n == g.length == g[i].length', '1 <= n <= 9', '0 <= g[i][j] <= 1'],
    'grid(int(0, 1), { rows: [1, 9], square: true })',
  ],
  [
    's: string',
    ['1 <= s.length <= 9', "s consists of lowercase English letters, digits and '*'."],
    'alphabet: LOWERCASE + DIGITS + "*"',
  ],
  [
    's: string[]',
    ['1 <= s.length, s[i].length <= 9', 's[i] 仅由小写英文字母组成'],
    'alphabet: LOWERCASE }',
  ],
  [
    'h: ListNode',
    ['链表中节点的数目范围是 [0, 50]', '1 <= Node.val <= 9'],
    'list(int(1, 9), { length: [0, 50] })',
  ],
  [
    't: TreeNode, k: number',
    ['The number of nodes in the tree is n.', '1 <= k <= n <= 50', '0 <= Node.val <= 9'],
    'k <= valuesOf(t).length',
  ],
])('%s with %j is read in full', (params, constraints, code) => {
  const { specCode, unread } = read(params, constraints);
  expect(unread).toEqual([]);
  expect(specCode).toContain(code);
});

test('generated inputs keep the constraints that span parameters', () => {
  const { spec, unread } = read('a: number[], b: number[], k: number', [
    'n == a.length',
    '1 <= n, b.length <= 20',
    'n + b.length <= 12',
    '0 <= a[i] < n',
    '0 <= b[i] <= 5',
    '1 <= k <= n',
    'k != b.length',
  ]);
  const inputs = randomInputs(spec, 1) as { a: number[]; b: number[]; k: number }[];
  const isValid = ({ a, b, k }) =>
    a.length + b.length <= 12 && Math.max(...a) < a.length && k <= a.length && k !== b.length;
  expect(unread).toEqual([]);
  expect(inputs.length).toBeGreaterThan(200);
  expect(inputs.filter((input) => !isValid(input))).toEqual([]);
});

const BOUNDS = ['1 <= a.length <= 9', '0 <= a[i] <= 9', '0 <= k <= 9'];

test.each([
  'k is even.',
  'a[0] == 0',
  'a[i] <= i',
  'a[i] != a[i + 1]',
  '1 <= k <= 5 if a is short',
  'k <= 2^63 - 1',
  '20 <= k',
  'k <= process.exit(1)',
  'a is sorted in ascending order and then rotated.',
  'All the values of a are unique except one.',
  'a[i] is 0, 2, or 4.',
  'The sum of a[i] <= 20',
])('%j stays unread', (constraint) => {
  const { unread, warnings } = read('a: number[], k: number', [...BOUNDS, constraint]);
  expect(unread).toEqual([constraint]);
  expect(warnings).toContain(`Unread constraint: ${constraint}`);
});

test.each([
  ['You are given a sorted array a.', true],
  ['You may assume that one pair fits.', true],
  ['Return the peak, given a permutation a.', true],
  ['给你一个元素互不相同的数组 a ，返回它的和。', true],
  ['题目保证答案存在。', true],
  ['Given a, return its distinct values, sorted.', false],
])('whether the statement %j limits the input', (statement, limits) => {
  expect(read('a: number[], k: number', BOUNDS, statement).unread).toEqual(
    limits ? [statement] : [],
  );
});

test('a bound that the page leaves out is unread', () => {
  expect(read('s: string, n: number', ['n >= 1']).unread).toEqual([
    'the bounds of s.length',
    'the characters of s',
    'the bounds of n',
  ]);
});

test('an example that breaks a constraint keeps generated cases off', () => {
  const parts = { examples: ['Input: n = 0', 'Output: 0'], constraints: ['1 <= n <= 9'] };
  const { unread, examples } = imported(pageOf('function f(n: number): number', parts));
  expect(unread).toEqual([expect.stringContaining('example 1 breaks this')]);
  expect(examples).toHaveLength(1);
});
