import { largeInputs, randomInputs } from '../../src/engine/spec/inputs';
import { brokenConstraint } from '../../src/engine/spec/spec';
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
  ['0 <= n < 216', 'int(0, 65535)', ['216 is read as 2^16']],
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

test.each([
  ['0 <= n <= 220', ['2^20']],
  ['1 <= n <= 240', ['2^40']],
  ['0 <= n < 28', ['2^8']],
  ['0 <= n <= 255', []],
  ['0 <= n <= 200', []],
])('%s is kept, and may mean %j', (constraint, powers) => {
  const { warnings } = read('n: number', [constraint]);
  expect(warnings.filter((it) => /^Kept|^Restored/.test(it))).toEqual(
    powers.map((it) => expect.stringContaining(`It may mean ${it}`)),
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
    'const tValues = valuesOf(t); return k <= tValues.length',
  ],
])('%s with %j is read in full', (params, constraints, code) => {
  const { specCode, unread } = read(params, constraints);
  expect(unread).toEqual([]);
  expect(specCode).toContain(code);
});

const ARRAY = ['1 <= a.length <= 9', '0 <= a[i] <= 9'];
const TEXT = ['1 <= s.length <= 9'];
const TREE = ['树中节点数目在范围 [1, 50] 内', '0 <= Node.val <= 99'];
const EDGES = ['2 <= n <= 50', '0 <= e.length <= 99'];
const BASES = { a: ARRAY, s: TEXT, t: TREE, n: EDGES };

test.each([
  ['b: number[]', '1 <= n == b.length <= 100; 1 <= b[i] <= n', 'int(1, 100), { length: [1, 100] }'],
  [
    'b: number[]',
    'b 的长度在 [1, 9] 范围内; b[i] 要么是 0 ，要么是 1',
    'int(0, 1), { length: [1, 9] }',
  ],
  ['b: number[]', 'The length of b is between 1 and 9.; b[i] is either 1 or -1.', 'choice(-1, 1)'],
  ['b: string[]', "1 <= b.length <= 9; b[i] 要么是 '0'，要么是 '1'", 'array(char("01")'],
  ['b: bigint', '-263 <= b <= 263 - 1', 'bigint(-9223372036854775808n, 9223372036854775807n)'],
  [
    'b: number[][]',
    '1 <= b.length <= 9; b[i] = [start_i, end_i]; 0 <= starti < endi <= 50',
    'interval(0, 50, { strict: true })',
  ],
  [
    'b: number[][]',
    '1 <= b.length <= 9; b[i] = [day, cost]; 1 <= cost <= 5; 0 <= day <= 7',
    'tuple(int(0, 7), int(1, 5))',
  ],
  [
    'b: number[][]',
    '1 <= n == b.length == b[i].length <= 9; 0 <= b[i][j] < n2',
    'grid(int(0, 80), { rows: [1, 9], square: true })',
  ],
  ['a: number[]', 'a 中的所有元素都是 唯一 的', 'unique: true'],
  ['a: number[]', '题目数据保证 a 中的每个值都 独一无二', 'unique: true'],
  ['a: number[]', 'a 为 无重复元素 的 升序 排列数组', 'sorted: true, unique: true'],
  ['a: number[]', 'a 已按 非严格递增 排列', 'sorted: true }'],
  ['a: number[]', 'a 是一个非递减数组', 'sorted: true }'],
  ['a: number[]', 'a 按 严格递增 顺序排列', 'sorted: true, unique: true'],
  ['a: number[], k: number', '1 <= k <= 4; a.length == 2 * k', 'a.length === 2 * k'],
  [
    'h: ListNode',
    '链表中节点的数量在 [0,104] 区间内; 每个节点的值都在 [-102,102] 之间',
    'list(int(-100, 100), { length: [0, 1e4] })',
  ],
  [
    's: string',
    "s 由英文字母（大写和小写）、数字（0-9）和 '.' 组成",
    'alphabet: LETTERS + DIGITS + "."',
  ],
  ['s: string', 's 中只含有小写英文字母', 'alphabet: LOWERCASE }'],
  ['s: string', "s[i] 不是 '0' 就是 '1'", 'alphabet: "01"'],
  ['s: string', "s consists of lowercase letters from 'a' to 'c'.", 'alphabet: "abc"'],
  ['s: string', "s consists of the letters 'a' and 'b' only.", 'alphabet: "ab"'],
  ['t: TreeNode', '所有 Node.val 互不相同', 'unique: true'],
  ['t: TreeNode', '树中每个节点的值都是唯一的', 'unique: true'],
  ['t: TreeNode', 'All the values in the tree are unique.', 'unique: true'],
  ['t: TreeNode', 't is guaranteed to be a valid binary search tree.', 'search: true'],
  ['t: TreeNode', 't 是二叉搜索树', 'search: true'],
  [
    'n: number, e: number[][]',
    'e[i] = [ai, bi]; 0 <= ai, bi < n',
    'edgeList("n", { length: [0, 99], loops: true, repeats: true })',
  ],
  [
    'n: number, e: number[][]',
    'e[i].length == 2; 0 <= e[i][j] <= n - 1',
    'edgeList("n", { length: [0, 99], loops: true, repeats: true })',
  ],
  [
    'n: number, e: number[][], k: number',
    'e[i] = [u_i, v_i, w_i]; 1 <= u_i, v_i, k <= n; u_i != v_i; 0 <= w_i <= 9',
    'edgeList("n", { length: [0, 99], first: 1, weight: int(0, 9), repeats: true })',
  ],
  [
    'n: number, e: number[][]',
    'e[i] = [a, b]; 0 <= a, b < n; e 表示一棵有效的树',
    'edgeList("n", { length: [0, 99], connected: true, acyclic: true })',
  ],
  ['a: number[], k: number', '1 <= k <= min(5, a.length)', 'k <= Math.min ( 5 , a.length )'],
])('%s with %j has its shape', (params, constraints, code) => {
  const { specCode, unread } = read(params, [
    ...(BASES[params[0]] ?? []),
    ...constraints.split('; '),
  ]);
  expect(unread).toEqual([]);
  expect(specCode).toContain(code);
});

test.each([
  [
    'Each trip is b[i] = [to_i, from_i].',
    'b: number[][]',
    ['1 <= b.length <= 9', '1 <= fromi <= 2', '3 <= toi <= 4'],
    'tuple(int(3, 4), int(1, 2))',
  ],
  [
    'You are given an array b of length n.',
    'b: number[]',
    ['1 <= n <= 7', '0 <= b[i] <= 1'],
    'length: [1, 7]',
  ],
  [
    '给你一个长度为 n 的整数数组 b 。',
    'b: number[]',
    ['1 <= n <= 7', '0 <= b[i] <= 1'],
    'length: [1, 7]',
  ],
  [
    'You are given an n x m binary matrix b.',
    'b: number[][]',
    ['1 <= m <= 3', '1 <= n <= 7', 'b[i][j] is 0 or 1.'],
    'rows: [1, 7], columns: [1, 3]',
  ],
])('%j defines a name', (statement, params, constraints, code) => {
  const { specCode, unread } = read(params, constraints, statement);
  expect(unread).toEqual([]);
  expect(specCode).toContain(code);
});

test.each([
  'At most 300 calls in total will be made to add and top.',
  'The total number of calls will not exceed 300.',
  '最多调用 300 次 add 和 top',
  'add、top 最多被调用 300 次',
  'add 和 top 调用次数 总计 不超过 300 次',
  '最多调用 add 和 top 方法 300 次',
  '至多调用 add 函数 3 * 102 次',
])('%j limits the calls', (limit) => {
  const code = 'class Pile { constructor(k: number, a: number[]); add(): void; top(): number; }';
  const constraints = [...ARRAY, '1 <= k <= a.length', limit];
  const { spec, unread } = imported(pageOf(code, { constraints }));
  expect(unread).toEqual([]);
  expect(spec.definition).toMatchObject({ maxCalls: 300 });
  expect(spec.definition.rules!['k <= a.length']([['Pile', 2, [1]]])).toBe(false);
});

test('a bound by the number of nodes counts them once', () => {
  const constraints = [
    'The number of nodes in the tree is n.',
    '1 <= n <= 50',
    '1 <= Node.val <= n',
  ];
  expect(read('t: TreeNode', constraints).specCode).toContain(
    '{ const tValues = valuesOf(t); return tValues.every((item) => item <= tValues.length); }',
  );
});

test.each([
  [
    'g: number[][]',
    [
      'm == g.length',
      'n == g[i].length',
      '1 <= m, n <= 500',
      '1 <= m * n <= 10^4',
      '0 <= g[i][j] <= 9',
    ],
    ({ g }) => g.flat().length / 1e4,
  ],
  [
    'a: number[], b: number[]',
    ['0 <= a.length, b.length <= 900', 'a.length + b.length <= 1000', '0 <= a[i], b[i] <= 9'],
    ({ a, b }) => (a.length + b.length) / 1000,
  ],
  ['m: number, n: number', ['1 <= m, n <= 5000', 'm + n <= 6000'], ({ m, n }) => (m + n) / 6000],
])('%s gets a large case that uses its budget', (params, constraints, shareOf) => {
  const [[, input]] = largeInputs(read(params, constraints).spec, 7);
  expect(shareOf(input as never)).toBeGreaterThan(0.95);
  expect(shareOf(input as never)).toBeLessThanOrEqual(1);
});

test('the edges of a tree are generated as one', () => {
  const { spec, unread } = read(
    'n: number, e: number[][]',
    ['2 <= n <= 500', 'e.length == n - 1', '0 <= a, b < n'],
    'There is an undirected tree with n nodes, where e[i] = [a, b] joins two of them.',
  );
  expect(unread).toEqual([]);
  expect(randomInputs(spec, 1)).toHaveLength(300);
  const cycle = JSON.parse('{ "n": 4, "e": [[0,1],[1,2],[2,0]] }');
  expect(brokenConstraint(spec, cycle)).toBe('e connects all the vertices');
});

test('strings of one length are not read as any strings', () => {
  const constraints = ['n == w[i].length', '1 <= w.length, n <= 9', 'w[i] consists of digits.'];
  expect(read('w: string[]', constraints).unread).toEqual(['every w[i] has the same length']);
});

test('a constraint on the diagonal is not read as one on every cell', () => {
  const constraints = ['1 <= g.length, g[i].length <= 9', '0 <= g[i][j] <= 1', 'g[i][i] == 1'];
  const { specCode, unread } = read('g: number[][]', constraints);
  expect(unread).toEqual(['g[i][i] == 1']);
  expect(specCode).toContain('int(0, 1)');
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
  'a[i] is 0, 2, or k.',
  'The product of a[i] <= 20',
  'a[i] != a[j]',
  'k <= max(a[i])',
  '(k, k) != (0, 0)',
  'a[k] == 0',
  'a is sorted in non-increasing order.',
  'a is not sorted.',
  'a.length is even.',
  'a contains 0 and 1.',
  'a is sorted or unique.',
  'a may contain at most one zero.',
  'The answer is unique.',
  'a 按 非递增 顺序排列',
  'a 中至少有一个 0',
  'a is a permutation of the integers from 1 to k.',
])('%j stays unread', (constraint) => {
  const { unread, warnings } = read('a: number[], k: number', [...BOUNDS, constraint]);
  expect(unread).toEqual([constraint]);
  expect(warnings).toContain(`Unread constraint: ${constraint}`);
});

test.each([
  ['b: string[]', '1 <= b.length <= 9', 'b[i] is "up" or "down".'],
  ['n: number, e: number[][]', 'e[i].length == 2; 0 <= e[i][j] < n', '不存在自环或重复的边'],
  ['n: number, e: number[][]', 'e[i] = [a, b]; 0 <= a, b < n', 'There are no repeated edges.'],
  ['n: number, e: number[][]', 'e[i] = [a, b]; 0 <= a, b <= 9', 'e represents a valid tree.'],
  ['a: number[]', 'a.length == 3; a[0] == 1', 'a is sorted.'],
])('%s with %j leaves %j unread', (params, others, line) => {
  const constraints = [...(BASES[params[0]] ?? []), ...others.split('; '), line];
  expect(read(params, constraints).unread).toContain(line);
});

test.each([
  ['You are given a sorted array a.', true],
  ['You may assume that one pair fits.', true],
  ['Return the peak, given a permutation a.', true],
  ['给你一个元素互不相同的数组 a ，返回它的和。', true],
  ['题目保证答案存在。', true],
  ['The tree is a binary search tree.', true],
  ['The array a is sorted, so return early if it starts past k.', true],
  ['You are given a mountain array a.', true],
  ['给你一个山脉数组 a 。', true],
  ['The array a lists the edges of a tree.', true],
  ['You are given a, in which every value appears three times.', true],
  ['给你一个数组 a ，其中每个元素都恰好出现三次。', true],
  ['The array has at least one zero.', true],
  ['If an answer exists, it is unique.', true],
  ['If no valid pair exists, return false.', false],
  ['A pair is valid if its sum is even.', false],
  ['A permutation is an ordering of some values.', false],
  ['如果不存在有效的下标，返回 -1 。', false],
  ['You are given a 0-indexed integer array a and a positive integer k.', false],
  ['给你一个下标从 0 开始的整数数组 a 和一个整数 k 。', false],
  ['Given a, return its distinct values, sorted.', false],
])('whether the statement %j limits the input', (statement, limits) => {
  expect(read('a: number[], k: number', BOUNDS, statement).unread).toEqual(
    limits ? [statement] : [],
  );
});

test.each([
  ['You are given a sorted array a of distinct integers.', []],
  ['给你一个按 非递减顺序 排列的整数数组 a 。', []],
  ['You may assume that all the values of a are unique.', []],
  ['You are given a rotated sorted array a.', ['You are given a rotated sorted array a.']],
])('beside constraints that say sorted and unique, %j leaves %j', (statement, unread) => {
  const constraints = [...BOUNDS, 'a is sorted in strictly increasing order.'];
  expect(read('a: number[], k: number', constraints, statement).unread).toEqual(unread);
});

test("with no alphabet, a string has the examples' characters", () => {
  const parts = { examples: ['Input: s = "b.a"', 'Output: 0'], constraints: TEXT };
  const { specCode, warnings } = imported(pageOf('function f(s: string): number', parts));
  expect(specCode).toContain('alphabet: ".ab"');
  expect(warnings).toEqual(['Unread constraint: the characters of s']);
});

test('a bound that the page leaves out is unread', () => {
  expect(read('s: string, n: number', ['n >= 1']).unread).toEqual([
    'the characters of s',
    'the bounds of s.length',
    'the bounds of n',
  ]);
});

test('an example that breaks a constraint leaves it unread', () => {
  const parts = { examples: ['Input: n = 0', 'Output: 0'], constraints: ['1 <= n <= 9'] };
  const { unread, examples } = imported(pageOf('function f(n: number): number', parts));
  expect(unread).toEqual([expect.stringContaining('example 1 breaks this')]);
  expect(examples).toHaveLength(1);
});

test('a value set generates its values and refuses any other', () => {
  const { spec } = read('a: number[]', ['1 <= a.length <= 9', 'a[i] is -1, 1 or 7.']);
  const inputs = randomInputs(spec, 1) as { a: number[] }[];
  expect(new Set(inputs.flatMap(({ a }) => a))).toEqual(new Set([-1, 1, 7]));
  expect(brokenConstraint(spec, { a: [0] })).toBe('a[i] is one of -1, 1, 7, but it is 0');
});
