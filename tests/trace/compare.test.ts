import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import { firstDivergence } from '../../src/engine/trace/divergence';
import { firstWrongCall } from '../../src/engine/trace/wrong-call';
import { pageData } from '../../src/report/trace-page';
import { comparisonText, traceJson } from '../../src/report/trace';
import { eventsIn, LOG, logOf } from '../practice/learner';
import { PracticeFolder } from '../support/practice-folder';
import { replayOf } from './support';

const SEARCH = `function searchInsert(nums, target) {
  let left = 0, right = nums.length;
  const seen = [];
  while (left < right) {
    const middle = (left + right) >> 1;
    if (nums[middle] === target) return middle;
    seen[middle] = 1;
    if (nums[middle] < target) left = middle + 1;
    else right = middle;
  }
  return left;
}`;

test.each([
  ['middle + 1', 'middle + 2', 8, 'Here `left` became 4. It should have become 3.'],
  [
    'left < right',
    'left + 1 < right',
    4,
    'Here `left + 1 < right` was false. It should have been true.',
  ],
  [
    '] < target',
    '] > target',
    8,
    'Here `nums[middle] > target` was false. It should have been true.',
  ],
  ['] = 1', '] = 2', 7, 'Here `seen[2]` became 2. It should have become 1.'],
  ['seen[middle] = 1;', '', 8, 'Here `seen` is []. By now it should be [·,·,1].'],
  [
    'return middle',
    'return left - 1',
    6,
    'Here `searchInsert(nums = [1,3,5,6], target = 6)` returned 2. It should have returned 3.',
  ],
  [
    'const seen = [];',
    'const seen = []; if (target) return 0;',
    3,
    'Here the run went on to line 3. A right run goes on to line 4.',
  ],
])('with %s as %s, the runs part on line %i', async (right, wrong, line, text) => {
  const yours = await replayOf(35, SEARCH.replace(right, wrong), '[1,3,5,6], 6');
  const mended = await replayOf(35, SEARCH, '[1,3,5,6], 6');
  const found = firstDivergence(yours, mended)!;
  expect([found.line, yours.steps[found.step - 1].line, comparisonText(found)]).toEqual([
    line,
    line,
    text,
  ]);
  expect(firstDivergence(mended, mended)).toBeUndefined();
});

test('sets differ by their members, and not by the order of those', async () => {
  const runOf = (members: string) =>
    replayOf(141, `function hasCycle(head) { const seen = new Set(${members}); }`, '[1,2], -1');
  const partingOf = async (wrong: string, right: string) =>
    firstDivergence(await runOf(wrong), await runOf(right));
  expect(await partingOf('[1, 2]', '[2, 1]')).toBeUndefined();
  expect(await partingOf('[head]', '[head.next]')).toMatchObject({
    yours: '{(1)}',
    right: '{(2)}',
  });
});

test('a recursion is wrong first in the deepest call whose own calls were right', async () => {
  const code = `function maxDepth(root) {
    if (!root) return 0;
    return 1 + Math.min(maxDepth(root.left), maxDepth(root.right));
  }`;
  const wrongCallIn = async (source: string) => {
    const replay = await replayOf(104, source, '[1,2,3,null,null,4]');
    return firstWrongCall(replay.loaded, replay, replay.input);
  };
  expect(await wrongCallIn(code)).toMatchObject({
    line: 3,
    variable: 'maxDepth(root = node 3)',
    yours: '1',
    right: '2',
  });
  expect(await wrongCallIn(code.replace('min', 'max'))).toBeUndefined();
});

describe('through the API', () => {
  const open = (code: string, files = {}) => {
    const folder = new PracticeFolder({ 'solutions/35.js': code, ...files });
    const kata = new Kata(workspaceAt(folder.root));
    const hints = () => eventsIn(folder).filter(({ type }) => type === 'reveal').length;
    return { kata, problem: kata.problem('35'), hints };
  };
  const WRONG = SEARCH.replace('middle + 1', 'middle + 2');

  test('it takes a failing input, counts as a hint, and does not show the change', async () => {
    const { kata, problem, hints } = open(WRONG);
    const plain = await kata.trace({ problem, input: '[1], 2', withResult: true });
    expect(pageData(plain.trace, kata.root, plain.result)).toMatchObject({
      comparison: undefined,
      compareCommand: 'node kata trace 35 --compare --html',
    });
    expect((await kata.trace({ problem, input: '[1], 1', compare: true })).trace.comparison).toBe(
      'right',
    );
    expect(hints()).toBe(0);

    const { trace, result } = await kata.trace({ problem, compare: true, withResult: true });
    expect(traceJson(trace, kata.root)).toMatchObject({
      divergence: { line: 8, variable: 'left' },
    });
    expect(JSON.stringify(pageData(structuredClone(trace), kata.root, result))).not.toContain(
      'middle + 1',
    );
    expect(hints()).toBe(1);
  });

  test('with no evidence it says so, and counts nothing', async () => {
    const { kata, problem, hints } = open('const searchInsert = () => -1;');
    const { trace } = await kata.trace({ problem, compare: true });
    expect(traceJson(trace, kata.root)).toMatchObject({
      divergence: null,
      notes: [expect.stringContaining('no right run')],
    });
    expect(hints()).toBe(0);
  });

  test('a mock interview refuses it, and does not offer it', async () => {
    const { kata, problem } = open(WRONG, {
      [LOG]: logOf(0, { type: 'mock-start', problems: [35], minutes: 45 }),
    });
    await expect(kata.trace({ problem, compare: true })).rejects.toThrow(/mock/);
    expect((await kata.trace({ problem, input: '[1], 2' })).trace.isComparable).toBe(false);
  });
});
