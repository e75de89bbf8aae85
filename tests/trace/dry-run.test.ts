import stringWidth from 'string-width';
import { dryRunLines } from '../../src/report/dry-run';
import { PLAIN } from '../../src/report/style';
import { replayOf } from './support';

async function tableOf(problem: number, code: number | string, input: string, width = 78) {
  return dryRunLines(await replayOf(problem, code, input), { ...PLAIN, width });
}

test('a loop has a row for each turn, and a column for each variable that changes', async () => {
  const code = `function searchInsert(nums, target) {
    const n = nums.length;
    let low = 0, high = n;
    while (low < high) {
      const mid = (low + high) >> 1;
      if (nums[mid] < target) low = mid + 1; else high = mid;
    }
    return low;
  }`;
  expect(await tableOf(35, code, '[1,3,5,6], 2')).toEqual([
    'line            low  high  mid',
    '   1  start     0    4',
    '   4  while #1  0    2     2',
    '   4  while #2  0    1     1',
    '   4  while #3  1    1     0',
    '   8  return 1  1    1',
    '',
    'The same in every row: n = 4',
  ]);
});

test('a recursion is a tree of calls with their results', async () => {
  const code = 'const climbStairs = (n) => (n < 2 ? 1 : climbStairs(n - 1) + climbStairs(n - 2));';
  expect(await tableOf(70, code, '3')).toEqual([
    'line',
    '   1  climbStairs(3) → 3',
    '   1  │ climbStairs(2) → 2',
    '   1  │ │ climbStairs(1) → 1',
    '   1  │ │ climbStairs(0) → 1',
    '   1  │ climbStairs(1) → 1',
  ]);
});

test('a recursive generator is a tree too, and a call that throws says so', async () => {
  const code = `function* down(n) { if (n === 0) null.x; yield n; yield* down(n - 1); }
    const climbStairs = (n) => [...down(n)].length;`;
  expect((await tableOf(70, code, '2')).slice(2)).toEqual([
    '   1  down(2)',
    '   1  │ down(1)',
    '   1  │ │ down(0) throws',
  ]);
});

test('a callback that does the work gets rows, as a loop would', async () => {
  const code = `function maxSubArray(nums) {
    let sum = 0;
    nums.forEach((x) => { sum += x; });
    return nums.reduce((a, b) => a + b);
  }`;
  expect((await tableOf(53, code, '[4,5]')).slice(2)).toEqual([
    '   3  callback(4)  4',
    '   3  callback(5)  9',
    '   4  return 9     9',
  ]);
});

test('a value that is too wide shows what changed in it', async () => {
  const grid = JSON.stringify(Array(6).fill([...'100000']));
  expect((await tableOf(200, 1, grid)).join('\n')).toMatch(/sink\(1, 0\) +\[1\]\[0\]="0"/);
});

test('a long run keeps its first and last rows, and counts the rest', async () => {
  const code =
    'function climbStairs() { let sum = 0; for (let i = 1; i <= 300; i++) sum += i; return sum; }';
  const table = (await tableOf(70, code, '1')).join('\n');
  expect(table).toMatch(/for #79 .*\n +⋮ +202 more rows\n.*for #282 /);
  expect(table).toContain('return 45150');
});

test.each([40, 78])(
  'many wide variables fit %i columns, and none is dropped in silence',
  async (width) => {
    const names = [...'abcdefghijkl'].map((it) => `${it}LongVariableName`);
    const code = `function climbStairs() { for (let i = 0; i < 2; i++) {
    ${names.map((it) => `const ${it} = '汉\\u001b[31m'.repeat(30) + i;`).join('')}
  } }`;
    const lines = await tableOf(70, code, '1', width);
    expect(Math.max(...lines.map((it) => stringWidth(it)))).toBeLessThanOrEqual(width);
    expect(lines.join(' ')).toMatch(/No room for: .*lLongVariableName/);
    expect(lines.join('')).not.toContain('\u001b');
  },
);

test('callbacks have rows where they are the only loop', async () => {
  const code = 'const singleNumber = (nums) => nums.reduce((all, x) => all ^ x, 0);';
  const calls = (await tableOf(136, code, '[2,2,1]')).join('\n').match(/callback.*/g);
  expect(calls).toEqual(['callback(0, 2) → 2', 'callback(2, 2) → 0', 'callback(0, 1) → 1']);
});

test('a class with an accessor field is traced', async () => {
  const code = `class Total { accessor bits = 0; }
  function singleNumber(nums) {
    const total = new Total();
    for (const x of nums) total.bits ^= x;
    return total.bits;
  }`;
  expect((await tableOf(136, code, '[2,2,1]')).join('\n')).toContain('for #3');
});

test('with no loop, each statement that changes something has a row', async () => {
  const code = `class MinStack {
    all = [];
    push(x) { this.all.push(x); this.all.pop(); }
  }`;
  const table = await tableOf(155, code, '["MinStack","push"] [[],[4]]');
  expect(table.slice(2)).toEqual(['   3  this.all.push(x);  [4]', '   3  this.all.pop();    []']);
});

test('a call that was solved before says so, but a step of backtracking does not', async () => {
  const code = 'const climbStairs = (n) => (n < 2 ? 1 : climbStairs(n - 1) + climbStairs(n - 2));';
  const again = async (...run: Parameters<typeof tableOf>) =>
    (await tableOf(...run)).join('\n').match(/\w+\(.* again/g);
  expect(await again(70, code, '4')).toEqual(['climbStairs(2) → 2 again']);
  expect(await again(52, 2, '5')).toBeNull();
});

test.each([
  ['an index that all calls share', 'let at = 0;', 'tokens[at++]'],
  ['a list that they use up', '', 'tokens.shift()'],
])('calls that read on through %s are no repeats', async (_, start, next) => {
  const code = `function climbStairs() {
    const tokens = [1, 1, 0, 0, 1, 0, 0]; ${start}
    const read = () => (${next} ? 1 + read() + read() : 0);
    return read();
  }`;
  expect((await tableOf(70, code, '1')).join('\n')).toMatch(/^(?![^]*again)[^]*│ read\(\) → 1/);
});

test('a call that a memo should have saved is a repeat', async () => {
  const code = `function climbStairs(n, memo = []) {
    if (memo[n]) return memo[n];
    return (memo[n] = n < 2 ? 0 : climbStairs(n - 1, memo) + climbStairs(n - 2, memo));
  }`;
  expect((await tableOf(70, code, '5')).join('\n')).toMatch(/climbStairs\(3, .* again/);
});
