import { imported, pageOf } from './import';

const SUM = 'function f(nums: number[], k: number): number';
const read = (text: string, signature = SUM, statement?: string) =>
  imported(pageOf(signature, { examples: [text], statement }));

test.each([
  'Input: nums = [1,2], k = 3\nOutput: 4',
  'Input: k = 3, nums = [1,2]\nOutput: 4',
  'Input: [1,2], 3\nOutput: 4',
  'Input: k = 3, [1,2]\nOutput: 4',
  'Input: NUMS = [1,2]; K = 3.\nOutput: 4.',
  'Input: arr = [1,2] target = 3\nOutput: 4',
  'Input\nnums =\n[1,2]\nk =\n3\nOutput\n4',
  'Input nums = [1, 2,], k = 3\nOutput 4',
  '输入：nums = [1，2]，k = 3\n输出：4。',
  'Example 1: Input: nums = [1,2], k = 3 Output: 4 Explanation: It is 4.',
  'Input: nums = [1,2], k = 3\nOutput: 4 because 1 + 3 is 4',
  'Input: nums = [1,2], k = 3\nOutput: 4\nThe first and k make 4.',
  'Input: nums = [1,2], k = 3\nOutput: 4.00000',
])('%j is a test', (text) => {
  expect(read(text).examples).toEqual([{ input: { nums: [1, 2], k: 3 }, output: 4 }]);
});

test.each([
  ['Input: nums = [1], k = 3\nOutput: no such pair', '"no such pair"'],
  ['Input: nums = [1], k = 3\nOutput: 1,000', 'not one value'],
  ['Input: nums = [1], k = 3\nOutput: 1.5x', 'found "1.5x"'],
  ['Input: nums = [1], k = 3\nOutput: 1 -> 2', 'not one value'],
  ['Input: nums = [1], k = 3\nOutput:\n1\n2', 'not one value'],
  ['Input: nums = [1], k = 3\nOutput: "4"', 'must be an integer'],
  ['Input: nums = [1], k = 3\nOutput: 9007199254740993', 'too large'],
  ['Input: nums = [1], k = 3', 'no Output line'],
  ['Input: nums = [1,...,9], k = 3\nOutput: 4', 'found "...,9]'],
  ['Input: nums = [1]\nOutput: 4', '2 values, but got 1'],
  ['Input: [1], 2, 3\nOutput: 4', '2 values, but got 3'],
  ['Input: k = 1, k = 2\nOutput: 4', 'k is given twice'],
  ['Example 1:\nWith [1] and 3 you get 4.', 'no Output line'],
])('%j is named and left to the author', (text, cause) => {
  const { examples, todo, warnings } = read(`${text}\nExample 2:\nInput: [], 0\nOutput: 0`);
  expect(examples).toEqual([{ input: { nums: [], k: 0 }, output: 0 }]);
  expect(todo).toEqual([expect.stringContaining('Example 1 is not a test')]);
  expect(todo[0]).toContain(cause);
  expect(warnings).toContain(todo[0]);
});

test('a second answer after the output is left to the author', () => {
  const { todo } = read('Input: [1], 2\nOutput: 2 or 3');
  expect(todo).toEqual([expect.stringContaining('"or 3" after its output')]);
});

test('an input with no parameter is kept, marked and not passed', () => {
  const { specCode, todo, unread, signature } = read('Input: n = 1, nums = [1], k = 2\nOutput: 2');
  expect(specCode).toContain('n: setup(int())');
  expect(signature.declarations[0].params.map(({ name }) => name)).toEqual(['nums', 'k']);
  expect(todo).toEqual([expect.stringContaining('The input n has no parameter')]);
  expect(unread).toContain('how n relates to the other inputs');
});

test.each([
  ['head = [1,2], pos = 0', 'true', 'f(head: ListNode): boolean', "cycleAt: 'pos'"],
  ['head = [5,6]', '1', 'f(head: ListNode): ListNode', 'listNodeOf("head")'],
  [
    'a = [1,2], b = [2], skipA = 1, skipB = 0',
    'true',
    'f(a: ListNode, b: ListNode): boolean',
    'joins:',
  ],
  ['root = [1,2], p = 2', '1', 'f(root: TreeNode, p: TreeNode): TreeNode', 'p: treeNodeOf("root")'],
  [
    'x = 0.5',
    '1.00000',
    'f(x: number): number',
    'x: float() },\nreturns: float(),\ncheck: within(1e-5)',
  ],
])('%s → %s gets its shapes', (input, output, signature, code) => {
  const { specCode, examples } = read(
    `Input: ${input}\nOutput: ${output}`,
    `function ${signature}`,
  );
  expect(specCode).toContain(code);
  expect(examples).toHaveLength(1);
});

test('a tree that is no tree is not a test', () => {
  const { examples, todo } = read(
    'Input: [1,null,null,2]\nOutput: 1',
    'function f(t: TreeNode): number',
  );
  expect(examples).toEqual([]);
  expect(todo).toEqual([expect.stringContaining('every value has a parent')]);
});

test.each([
  ['["Bag","take"] [[],[1]]', '[null,1]', 'argument list of take'],
  ['["Bag","give"] [[],[]]', '[null,1]', 'one of take, but it is "give"'],
  ['["Bag","take"] [[],[]]', '[1]', 'one answer a call'],
])("a class's example %s → %s is not a test", (input, output, cause) => {
  const { examples, todo } = read(
    `Input\n${input}\nOutput\n${output}`,
    'class Bag { take(): number {} }',
  );
  expect(examples).toEqual([]);
  expect(todo).toEqual([expect.stringContaining(cause)]);
});

describe('the checker', () => {
  const withStatement = (statement: string, returns = 'number[]', output = '[1,2]') =>
    read(`Input: n = 1\nOutput: ${output}`, `function f(n: number): ${returns}`, statement);

  test.each(['Return them in ANY ORDER.', '按 任意顺序 返回答案。'])(
    '%j allows any order',
    (statement) => {
      const { spec, todo } = withStatement(statement);
      expect(spec.check([2, 1], [1, 2], {})).toBeUndefined();
      expect(todo).toEqual([]);
    },
  );

  test.each([
    'Return true if any value repeats.',
    'Return the largest sum of any subarray.',
    '返回任意子数组的最大和。',
    'If there are multiple answers, return the smallest one.',
    '如果有多个答案，返回字典序最小的一个。',
    'Answers within 10^-5 of the actual answer will be accepted.',
  ])('%j has one answer', (statement) => {
    expect(withStatement(statement).todo).toEqual([]);
  });

  test('keeps any order where other answers may be right too', () => {
    const { spec, todo } = withStatement('Return them in any order. [2,1] is also accepted.');
    expect(spec.check([2, 1], [1, 2], {})).toBeUndefined();
    expect(todo).toEqual([expect.stringContaining('Several answers')]);
  });

  test('is exact otherwise', () => {
    expect(withStatement('Return them.').spec.check([2, 1], [1, 2], {})).toBeDefined();
  });

  test.each([
    ['If there are several, return any of them.', 'number[]', '[1]', 'Several answers'],
    ['如果有多个答案，返回任意一个。', 'number[]', '[1]', 'Several answers'],
    ['Return the index to any of the even numbers.', 'number', '1', 'Several answers'],
    ['[2,1] would also be accepted.', 'number[]', '[1]', 'Several answers'],
    ['Another possible answer is [2].', 'number[]', '[1]', 'Several answers'],
    ['[2,1] 同样是符合题目要求的结果。', 'number[]', '[1]', 'Several answers'],
    ['返回其中 任何一个 的下标。', 'number', '1', 'Several answers'],
    ['Return a number below n at random.', 'number', '0', 'seem to be random'],
    ['Return the groups in any order.', 'number[][]', '[[1]]', "anyOrder('both')"],
    ['You may make the moves in any order.', 'number[]', '[1]', 'Several answers'],
    ['Return the letters in any order.', 'string', '"a"', 'Several answers'],
  ])('%j is left to the author', (statement, returns, output, question) => {
    expect(withStatement(statement, returns, output).todo).toEqual([
      expect.stringContaining(question),
    ]);
  });
});
