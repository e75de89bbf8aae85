import { isSlowerBySteps, isSlowerByTime, slopeOf } from '../../src/engine/cost/slopes';
import { describeSlope } from '../../src/report/growth';
import { judgeSource, PracticeFolder, shipped } from '../support/practice-folder';

const curve = (cost: (n: number) => number) =>
  [256, 512, 1024, 2048, 4096, 8192, 16384].map((n) => ({ n, steps: cost(n), ms: cost(n) / 1e5 }));
const linear = curve((n) => n);

describe('on known curves', () => {
  test.each([
    [(n) => Math.log2(n), 'O(1) or O(log n)'],
    [(n) => n * Math.log2(n), 'O(n) or O(n log n)'],
    [(n) => n * Math.sqrt(n), 'about O(n^1.5)'],
    [(n) => (n * (n - 1)) / 2, 'about O(n²)'],
  ])('%s is %s', (cost, words) => {
    expect(describeSlope(slopeOf(curve(cost), 'steps'))).toBe(words);
  });

  test.each([
    ['quadratic', (n) => n * n, true],
    ['n log n', (n) => n * Math.log2(n), false],
    ['linear with a large constant', (n) => 500 * n, false],
    ['linear with a cache cliff', (n) => n * (n > 4096 ? 200 : 10), false],
  ])('%s against a linear target', (_, cost, isSlower) => {
    expect(isSlowerBySteps(curve(cost), linear, 'n')).toBe(isSlower);
    expect(isSlowerByTime(curve(cost), linear, 'n')).toBe(isSlower);
  });

  test('nothing is claimed where the reference grows as fast, or from two sizes', () => {
    const quadratic = curve((n) => n * n);
    expect(isSlowerBySteps(quadratic, quadratic, 'n')).toBe(false);
    expect(isSlowerByTime(quadratic, quadratic, 'n')).toBe(false);
    expect(isSlowerBySteps(quadratic.slice(0, 2), linear, 'n')).toBe(false);
  });
});

test('quadratic Two Sum is accepted, and told that linear exists', async () => {
  const { verdict, notes } = await judgeSource(1, shipped('0001-two-sum/solution1.ts'));
  expect(verdict).toBe('accepted');
  expect(notes).toContainEqual({
    kind: 'growth',
    text: expect.stringMatching(
      /O\(n²\), and O\(n\) is possible.*n = 1,024, line 9 ran 523,776 times/,
    ),
  });
});

test('--growth plots the attempt beside the reference', async () => {
  const folder = new PracticeFolder({ 'solutions/1.ts': shipped('0001-two-sum/solution2.ts') });
  const { stdout } = await folder.kata(['judge', '1', '--growth']);
  expect(stdout).toMatch(
    /● yours {2}○ reference[^]*yours +O\(n\) or O\(n log n\)\n +target +O\(n\)/,
  );
  expect(stdout).toMatch(/times the reference's[^]*hottest +line \d+ ran/);
  expect(stdout).not.toContain('slower than the target');
});

test('for N-Queens II it shows how far each file gets, and a table of answers gets no further', async () => {
  const table = 'const totalNQueens = (n) => [0, 1, 0, 0, 2, 10, 4, 40, 92, 352][n] ?? 0;';
  const { growth } = await new PracticeFolder({ 'solutions/52.ts': table }).json([
    'judge',
    '52',
    '--growth',
  ]);
  expect(growth.files.map(({ file }) => /[\w.]+$/.exec(file)![0])).toEqual([
    '52.ts',
    'solution1.ts',
    'solution2.ts',
    'solution3.ts',
  ]);
  expect(growth.files[0].n).toBe(9);
});

test('the usual table for Unique Paths meets what an interview expects', async () => {
  const { notes } = await judgeSource(62, shipped('0062-unique-paths/solution2.ts'));
  expect(notes.map(({ kind }) => kind)).toEqual(['faster-exists']);
});

test('a walk along the side of a matrix is not the logarithm that 74 requires', async () => {
  const { notes } = await judgeSource(74, shipped('0074-search-a-2d-matrix/solution1.ts'));
  expect(notes).toMatchObject([{ kind: 'growth', text: expect.stringContaining('O(√n)') }]);
});

test('code that is quadratic on one form of the input only is told which', async () => {
  const source = `function maxProfit(prices) {
    let [best, lowest] = [0, Infinity];
    for (let day = 0; day < prices.length; day++) {
      if (prices[day] > lowest && prices.length <= 4096) {
        for (let before = 0; before <= day; before++) lowest = Math.min(lowest, prices[before]);
      }
      lowest = Math.min(lowest, prices[day]);
      best = Math.max(best, prices[day] - lowest);
    }
    return best;
  }`;
  expect((await judgeSource(121, source)).notes).toMatchObject([
    { kind: 'growth', text: expect.stringMatching(/O\(n²\).*when the input is \w+.*line 5/) },
  ]);
});
