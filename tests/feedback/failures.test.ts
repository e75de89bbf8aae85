import { PracticeFolder } from '../support/practice-folder';
import { SHRUNK, verdictIn, verdictOn } from '../support/verdict';

const notesOf = (result, kind) =>
  result.notes.filter((it) => it.kind === kind).map((it) => it.text);
const twoSum = (sabotage) => `var twoSum = function (nums, target) {
  const seen = {};
  for (let i = 0; i < nums.length; i++) {
    ${sabotage}
    if (target - nums[i] in seen) return [seen[target - nums[i]], i];
    seen[nums[i]] = i;
  }
  return [];
};`;

describe('the smallest input', () => {
  test.each([
    ['a wrong answer', 'if (nums[i] > 1000 && i > 4) return [];', 'wrong-answer'],
    ['a crash', 'if (nums[i] > 1000 && i > 4) null.x;', 'runtime-error'],
  ])('for %s has no element to spare, and stays valid', async (_, sabotage, verdict) => {
    const folder = new PracticeFolder({ 'solutions/1.js': twoSum(sabotage) });
    const result = await verdictIn(folder, 1, SHRUNK);
    expect(result.verdict).toBe(verdict);
    expect(result.failure.input.match(/-?\d+/g)).toHaveLength(6 + 1);
    expect((await folder.json(['run', '1', result.failure.input])).verdict).toBe(verdict);
  });

  test.each([
    [
      'a tree',
      104,
      'var maxDepth = (n) => (n ? 1 + Math.max(maxDepth(n.left), n.val === 97 ? -1 : maxDepth(n.right)) : 0);',
      /^root = \[97,null,0\]$/,
    ],
    [
      'a string',
      3,
      `var lengthOfLongestSubstring = (s, best = 0, run = '') => {
        for (const c of s) best = Math.max(best, (run = run.slice(run.indexOf(c) + 1) + c).length);
        return Math.min(best, 12);
      };`,
      /^s = "(\\?.){13}"$/,
    ],
    [
      'an edge case of a few long strings',
      271,
      `var encode = (words) => words.map((word) => word + ':;').join('');
      var decode = (text) => text.split(':;').slice(0, -1);`,
      /= \[":;"\]$/,
    ],
  ])('for %s', async (_, problem, source, input) => {
    expect((await verdictOn(problem, source, 'js', SHRUNK)).failure.input).toMatch(input);
  });

  test('what stays large is cut short on screen, and can be replayed whole', async () => {
    const folder = new PracticeFolder({
      'solutions/0001-two-sum.ts': twoSum('if (i > 5000) break;'),
    });
    const { stdout } = await folder.kata(['judge', '1', '--no-suspect']);
    expect(stdout.length).toBeLessThan(1000);
    expect(stdout.replace(/\s+/g, ' ')).toMatch(/…, target = \d+ \([\d,]+ characters\)/);
    const replay = /node kata (run 1 \S+)/.exec(stdout)![1].split(' ');
    expect(await folder.json(replay)).toMatchObject({ verdict: 'wrong-answer', actual: '[]' });
  });
});

// These attempts share no code with mistakes.ts: only their answers are alike.
describe('the mistake', () => {
  test.each([
    [
      52,
      `var totalNQueens = (n, row = 0, cols = 0, diagonals = 0) => row === n ? 1 : _.sum(_.range(n).map((c) =>
        (cols >> c) & 1 || (diagonals >> (row + c)) & 1
          ? 0 : totalNQueens(n, row + 1, cols | (1 << c), diagonals | (1 << (row + c)))));`,
      'checks only one of the two diagonals',
    ],
    [1, twoSum('if (nums[i] > target) continue;'), 'skips values above the target'],
    [1, twoSum('if (i === 0) continue;'), 'misses a partner at index 0'],
  ])('in problem %i is named %#', async (problem, source, flaw) => {
    expect(notesOf(await verdictOn(problem, source, 'js', SHRUNK), 'mistake')).toEqual([
      expect.stringContaining(flaw),
    ]);
  });

  test('is named where the attempt ends without the empty answer that the mistake gives', async () => {
    const source = twoSum('if (i === 0) continue;').replace(/return \[\];?/, '');
    const result = await verdictOn(1, source, 'js', SHRUNK);
    expect(result.failure!.actual).toBe('undefined');
    expect(notesOf(result, 'mistake')).toEqual([expect.stringContaining('a partner at index 0')]);
  });

  test('is named beside a second bug, if it explains most of the wrong answers', async () => {
    const source = twoSum('if (i === 0 || nums[i] > target) continue;');
    expect(notesOf(await verdictOn(1, source, 'js', SHRUNK), 'mistake')).toEqual([
      expect.stringMatching(/^Most of your answers match .* misses a partner at index 0/),
    ]);
  });

  test.each([
    ['a bug that is not listed', 1, twoSum('if (nums[i] % 3 === 0) continue;')],
    ['a constant answer', 52, 'var totalNQueens = () => 2;'],
  ])('is not guessed from %s', async (_, problem, source) => {
    const result = await verdictOn(problem, source, 'js', SHRUNK);
    expect([result.verdict, ...notesOf(result, 'mistake')]).toEqual(['wrong-answer']);
  });

  test('a broken mistakes.ts leaves the verdict standing', async () => {
    const folder = new PracticeFolder({ 'solutions/1.js': twoSum('if (i === 0) continue;') });
    folder
      .copyProblem('0001-two-sum')
      .write('problems/0001-two-sum/mistakes.ts', 'export default (');
    const result = await verdictIn(folder, 1, SHRUNK);
    expect(result.verdict).toBe('wrong-answer');
    expect(notesOf(result, 'no-explanation')).toEqual([expect.stringContaining('mistakes.ts')]);
  });
});
