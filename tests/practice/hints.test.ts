import { Kata } from '../../src/app/kata';
import { nearestApproach } from '../../src/engine/approach/nearest';
import { workspaceAt } from '../../src/engine/library/workspace';
import { approachText } from '../../src/report/practice';
import { PracticeFolder } from '../support/practice-folder';
import { LOG, logOf } from './learner';

function practising(number, source) {
  const folder = new PracticeFolder({ [`solutions/${number}.js`]: source });
  const kata = new Kata(workspaceAt(folder.root));
  return { folder, kata, problem: kata.problem(String(number)) };
}

const SEARCH_WITH_NO_FINISHED_MARK = `function canFinish(total, pairs) {
  const before = Array.from({ length: total }, () => []);
  for (const [a, b] of pairs) before[a].push(b);
  const open = new Set();
  const isFree = (c) => {
    if (open.has(c)) return false;
    open.add(c);
    for (const b of before[c]) if (!isFree(b)) return false;
    open.delete(c);
    return true;
  };
  return before.every((_, c) => isFree(c));
}`;

test('a hint is for the approach taken, and begins with the step that is not written', async () => {
  const { kata, problem } = practising(207, SEARCH_WITH_NO_FINISHED_MARK);
  const first = await kata.hint(problem);
  expect(approachText(first)).toContain('DFS');
  expect(first.hint?.text).toMatch(/without a cycle/);

  while ((await kata.hint(problem)).hint);
  const all = kata.hintsSoFar(problem).map(({ text }) => text);
  expect(all[0]).toBe(first.hint?.text);
  expect(all.join()).not.toContain('Kahn');
});

test('an approach that cannot meet the target is told so, and gets the general hints', async () => {
  const { kata, problem } = practising(
    53,
    `function maxSubArray(nums) {
      let maxSubArray = -Infinity;
      for (let a = 0; a < nums.length; a++)
        for (let b = a, sum = 0; b < nums.length; b++) maxSubArray = Math.max(maxSubArray, (sum += nums[b]));
      return maxSubArray;
    }`,
  );
  const next = await kata.hint(problem);
  expect(approachText(next)).toMatch(/brute force.*cannot meet the target.*O\(n²\)/);
  expect(next.hint?.title).toBe('Hint 1 of 3');
});

test.each([
  ['a stub', 'function coinChange(coins, amount) {}'],
  ['code that does not parse', 'function coinChange(coins, amount) { for ('],
  [
    'a recursion with no memo',
    `const coinChange = (coins, left) =>
      left <= 0 ? (left ? Infinity : 0) : 1 + Math.min(...coins.map((c) => coinChange(coins, left - c)));`,
  ],
])('%s is given no approach', async (_, source) => {
  const { kata, problem } = practising(322, source);
  expect(await kata.hint(problem)).toMatchObject({
    approach: undefined,
    hint: { title: 'Hint 1 of 3' },
  });
});

test('hints for an approach make the grade hard, however many there are', async () => {
  const { folder, kata, problem } = practising(207, SEARCH_WITH_NO_FINISHED_MARK);
  for (let count = 0; count < 3; count++) await kata.hint(problem);
  const run = { problem: 207, file: 'solutions/207.js', hash: 'a', verdict: 'accepted' } as const;
  folder.write(LOG, folder.read(LOG) + logOf(-100, { type: 'run', ...run }));
  expect((await kata.overview({ status: 'solved' })).matching[0].solves[0].grade).toBe('hard');
});

test('no reference is taken for another', () => {
  const { kata } = practising(1, '');
  const withSeveral = kata.problems.filter((problem) => problem.references().length > 1);
  const confused = withSeveral.flatMap((problem) =>
    problem.references().filter((file) => (nearestApproach(problem, file)?.file ?? file) !== file),
  );
  expect(confused).toEqual([]);
});
