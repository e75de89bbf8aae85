import { classOf, fallsShort } from '../../src/engine/cost/classes';
import { Meter, METER_HOOKS } from '../../src/engine/cost/meter';
import { currentLimits } from '../../src/engine/judge/limits';
import { timeEnding } from '../../src/engine/judge/protocol';
import { Runner } from '../../src/engine/judge/runner';
import { HOOKS } from '../../src/engine/syntax/hooks';
import { instrument } from '../../src/engine/syntax/instrument';
import { PracticeFolder, shipped } from '../support/practice-folder';
import { costNotes } from './cost';

const curve = (cost: (n: number) => number) =>
  [64, 128, 256, 512, 1024].map((n) => ({ n, cost: cost(n) }));

describe('on known curves', () => {
  test.each([
    ['1', () => 40],
    ['log n', (n) => 3 * Math.log2(n)],
    ['sqrt n', (n) => 3 * Math.sqrt(n)],
    ['n', (n) => 500 * n],
    ['n', (n) => (Math.sqrt(n) - 2) ** 2],
    ['n', (n) => n * 26 * (1 - (25 / 26) ** n)],
    ['n log n', (n) => n * (Math.log2(n) - 1.3)],
    ['n sqrt n', (n) => n * Math.sqrt(n)],
    ['n^2', (n) => (n * (n - 1)) / 2],
    [undefined, (n) => 1.1 ** n],
  ])('the class is %s for %s', (expected, cost) => {
    expect(classOf(curve(cost))).toBe(expected);
  });

  test('nothing is claimed where the reference grows as fast, or from two sizes', () => {
    const [linear, quadratic] = [curve((n) => n), curve((n) => n * n)];
    expect(fallsShort(quadratic, linear, 'n')).toBe(true);
    expect(fallsShort(quadratic, quadratic, 'n')).toBe(false);
    expect(fallsShort(quadratic.slice(0, 2), linear, 'n')).toBe(false);
  });
});

test.each([
  ['for (const x of nums);', 100],
  ['nums.includes(9);', 10],
  ['nums.indexOf(-1, 40);', 60],
  ['nums.includes(98, -3);', 2],
  ['nums.lastIndexOf(8, 10);', 2],
  ['nums.fill(0, -4);', 4],
  ["'ab'.repeat(10).concat('c');", 20],
  ['Object.assign(nums, { 0: 1 });', 1],
  ['({ _heap: new Set(nums), push() {} }).push();', 101],
  ['nums.unshift(0);', 101],
  ['nums.splice(90, 0, 1);', 11],
  ['nums.splice(0, 1, 1); nums.push(1); nums.pop(); nums.at(-1);', 1],
  ['nums.slice(70);', 30],
  ['[...nums];', 100],
  ['Math.max(...nums);', 100],
  ['({ ...nums });', 100],
  ['const [first, ...rest] = nums;', 100],
  ['new Set(nums);', 100],
  ['Object.keys(nums);', 100],
  ['nums.sort();', 666],
  ['({})[nums];', 100],
  ["new Map().has('x'.repeat(50));", 100],
  ['({ shift() {} }).shift();', 1],
  ['console.log(nums.map((x) => nums.slice(x)).join());', 0],
])('%s takes %i steps', (body, steps) => {
  const { code, sites } = instrument(`(nums) => { ${body} }`, { hooks: METER_HOOKS })!;
  const meter = new Meter(sites);
  const run = new Function(HOOKS, `return ${code}`)(meter.hooks);
  // The call itself is one more.
  expect(meter.measure(() => run([...Array(100).keys()]), 1e6).steps).toBe(steps + 1);
});

test('quadratic Two Sum is told that linear exists', async () => {
  const source = `function twoSum(nums, target) {
    for (let i = 0; i < nums.length; i++)
      for (let j = i + 1; j < nums.length; j++) if (nums[i] + nums[j] === target) return [i, j];
  }`;
  expect(await costNotes(1, source)).toMatchObject([
    { cause: 'nested-loops', line: 3, text: expect.stringContaining('the loop on line 2') },
    {
      class: 'n^2',
      text: expect.stringMatching(/O\(n²\), and O\(n\) is possible.*1,024, line 3 took 523,776/),
    },
  ]);
});

test('a survey that stalled is taken again', async () => {
  const source = 'const containsDuplicate = (nums) => nums.some((it, i) => nums.indexOf(it) < i);';
  const stalled = { ending: timeEnding(currentLimits(), 'stallMs'), emitted: [] };
  jest.spyOn(Runner.prototype, 'ask').mockResolvedValueOnce(stalled);
  expect(await costNotes(217, source)).toEqual([]);
  expect((await costNotes(217, source)).at(-1)).toMatchObject({ class: 'n^2' });
});

test('--growth plots the attempt beside the reference, and gives each line its steps', async () => {
  const folder = new PracticeFolder({ 'solutions/1.ts': shipped('0001-two-sum/solution2.ts') });
  const { stdout } = await folder.kata(['judge', '1', '--growth']);
  expect(stdout).toMatch(/● yours {2}○ reference[^]*yours +O\(n\)\n +target +O\(n\)/);
  expect(stdout).toMatch(/times the reference's[^]*hottest +line \d+ took[^]*32,768 +\d+ \| +for/);
  expect(stdout).not.toContain('slower than the target');
});

test('for N-Queens II it shows how far each file gets, and a table of answers gets no further', async () => {
  const table = 'const totalNQueens = (n) => [0, 1, 0, 0, 2, 10, 4, 40, 92, 352][n] ?? 0;';
  const folder = new PracticeFolder({ 'solutions/52.ts': table });
  const { growth } = await folder.json(['judge', '52', '--growth']);
  expect(growth.files.map(({ file }) => /[\w.]+$/.exec(file)![0])).toEqual([
    '52.ts',
    'solution1.ts',
    'solution2.ts',
    'solution3.ts',
  ]);
  expect(growth.files[0].n).toBe(9);
});

test('the usual table for Unique Paths meets what an interview expects', async () => {
  const source = `function uniquePaths(m, n) {
    const ways = Array(n).fill(1);
    while (--m > 0) for (let c = 1; c < n; c++) ways[c] += ways[c - 1];
    return ways.at(-1);
  }`;
  expect(await costNotes(62, source)).toMatchObject([{ kind: 'faster-exists' }]);
});

test('a walk along the side of a matrix is O(m + n), and not the logarithm that 74 requires', async () => {
  const source = `function searchMatrix(matrix, target) {
    for (const row of matrix) if (row.at(-1) >= target) return _.sortedIndexOf(row, target) >= 0;
    return false;
  }`;
  expect(await costNotes(74, source)).toMatchObject([
    { class: 'm + n', text: expect.stringMatching(/O\(m \+ n\), and O\(log\(m·n\)\) is possible/) },
  ]);
});

test('a scan of the alphabet at each letter is a constant', async () => {
  const source = `function characterReplacement(s, k) {
    const counts = {};
    let left = 0;
    for (const [right, letter] of [...s].entries()) {
      counts[letter] = (counts[letter] ?? 0) + 1;
      if (right - left + 1 - Math.max(...Object.values(counts)) > k) counts[s[left++]]--;
    }
    return s.length - left;
  }`;
  expect(await costNotes(424, source)).toEqual([]);
});

test('one slow call among many fast ones is seen where each must be O(1)', async () => {
  const source = `class MinStack {
    items = [];
    push(value) {
      const { length } = this.items;
      this.items.push([value, Math.min(value, this.getMin() ?? value)]);
      if ((length & (length - 1)) === 0) this.items = this.items.slice();
    }
    pop() { this.items.pop(); }
    top() { return this.items.at(-1)[0]; }
    getMin() { return this.items.at(-1)?.[1]; }
  }`;
  expect((await costNotes(155, source)).at(-1)).toMatchObject({
    text: expect.stringContaining('O(n) for one call, and O(1) is possible'),
  });
});

test('code that is quadratic on one form of the input only is told which', async () => {
  const source = `function maxProfit(prices) {
    let [best, lowest] = [0, Infinity];
    for (let day = 0; day < prices.length; day++) {
      if (prices[day] > lowest) {
        for (let before = 0; before <= day; before++) lowest = Math.min(lowest, prices[before]);
      }
      lowest = Math.min(lowest, prices[day]);
      best = Math.max(best, prices[day] - lowest);
    }
    return best;
  }`;
  expect((await costNotes(121, source)).at(-1)).toMatchObject({
    text: expect.stringMatching(/O\(n²\).*when the input is \w+.*line 5/),
  });
});

test('a queue that uses shift is told its cost, and keeps its grade', async () => {
  const source = `function orangesRotting(grid) {
    const queue = grid.flatMap((row, r) => row.flatMap((it, c) => (it === 2 ? [[r, c, 0]] : [])));
    let last = 0;
    while (queue.length > 0) {
      const [r, c, minute] = queue.shift();
      last = minute;
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (grid[y]?.[x] === 1) queue.push([y, x, minute + (grid[y][x] = 2) - 1]);
      }
    }
    return grid.flat().includes(1) ? -1 : last;
  }`;
  const folder = new PracticeFolder({ 'solutions/994.js': source });
  const { notes } = await folder.json(['judge', '994']);
  expect(notes).toMatchObject([{ cause: 'costly-built-in', line: 5 }, { kind: 'growth' }]);
  expect(folder.read('solutions/progress.jsonl')).toContain('"shortfalls":[]');
});

test.each([100, 1500])(
  'a fixed table of %i rows neither hides a class nor makes one',
  async (rows) => {
    const source = `function lengthOfLIS(nums) {
    const table = Array.from({ length: ${rows} }, () => Array(1000).fill(1));
    const best = nums.map(() => table[0][0]);
    for (const i of nums.keys())
      for (let j = 0; j < i; j++) if (nums[j] < nums[i]) best[i] = Math.max(best[i], best[j] + 1);
    return Math.max(...best);
  }`;
    const kinds = (await costNotes(300, source)).map(({ kind }) => kind);
    expect(kinds).toEqual(rows === 100 ? ['faster-exists'] : []);
  },
);
