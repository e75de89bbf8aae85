import fs from 'node:fs';
import { Kata } from '../../src/app/kata';
import { DAY_MS } from '../../src/app/time';
import { workspaceAt } from '../../src/engine/library/workspace';
import { resultJson } from '../../src/report/json';
import { renderAfterword } from '../../src/report/stream';
import { PLAIN } from '../../src/report/style';
import { PracticeFolder, shipped } from '../support/practice-folder';
import { eventsIn, LOG, logOf, RIGHT_TWO_SUM, TWO_SUM } from './learner';

const ALL_PAIRS = `function twoSum(nums, target) {
  for (let i = 0; i < nums.length; i++)
    for (let j = 0; j < i; j++) if (nums[i] + nums[j] === target) return [i, j];
}`;

function learner(files = {}) {
  const folder = new PracticeFolder(files);
  const clock = { days: 0 };
  const kata = new Kata(workspaceAt(folder.root), () => Date.now() + clock.days * DAY_MS);
  const save = (number: number, name: string, code: string) =>
    kata.judge({ problem: kata.problem(`${number}`), file: folder.write(name, code) });
  return { folder, clock, kata, save };
}

test('a solve shows its grade, the best reference and a follow-up, and a review shows more', async () => {
  const { folder, clock, kata, save } = learner();
  const problem = kata.problem('1');
  await kata.open(problem);
  await kata.hint(problem);
  await kata.addNote(problem, 'Look up before you store.');
  const first = await save(1, TWO_SUM, RIGHT_TWO_SUM);
  expect(structuredClone(first).summary).toMatchObject({ grade: 'hard', days: 2 });
  expect(renderAfterword(first, PLAIN)).toMatch(
    /Graded "hard".*in 2 days[^]*best reference: .*\s+Time O\(n\)[^]*Follow-up: \w[^]*\?\n$/,
  );
  await expect(kata.difference(problem)).rejects.toThrow('no two solutions');

  clock.days = 2;
  await kata.next();
  const changed = `// Second time.\n${RIGHT_TWO_SUM}`;
  const second = await save(1, 'solutions/0001-two-sum.review.ts', changed);
  expect(renderAfterword(second, PLAIN)).toMatch(/as a card[^]*before you store[^]*kata diff 1/);
  expect(second.summary?.followUp).not.toEqual(first.summary?.followUp);
  expect(folder.read(TWO_SUM)).toBe(RIGHT_TWO_SUM);
  expect(await kata.attempts(problem)).toEqual([second.file]);
  expect(await kata.difference(problem)).toMatchObject({
    before: { text: RIGHT_TWO_SUM },
    after: { text: changed },
  });
  fs.rmSync(second.file);
  expect(await kata.attempts(problem)).toEqual([first.file]);
});

test('an edit to a helper does not let the last solution pass its review', async () => {
  const { folder, kata, save } = learner({ 'solutions/tools.ts': 'export const one = 1;\n' });
  const problem = kata.problem('1');
  await save(1, TWO_SUM, `import './tools';\n${RIGHT_TWO_SUM}`);
  const { file } = await kata.beginReview(problem);
  folder.write('solutions/tools.ts', 'export const two = 2;\n');
  expect(await kata.attempts(problem)).toEqual([file]);
  await kata.judge({ problem, file: folder.path(TWO_SUM) });
  expect(await kata.standing(problem)).toMatchObject({ isOpen: true, solves: [{}] });
});

describe('a slow solve', () => {
  const { folder, kata, save } = learner();
  let first;
  beforeAll(async () => (first = await save(1, TWO_SUM, ALL_PAIRS)));

  test('can be mended, so it does not give the better idea away', () => {
    expect(first.summary).toMatchObject({ grade: 'again', isMendable: true });
    expect([first.summary.best, first.summary.followUp]).toEqual([undefined, undefined]);
  });

  test('has a slip, which is recorded once in a round and connected with other problems', async () => {
    expect(first.repeats).toEqual([]);
    const slip = { type: 'slip', kind: 'slow', name: 'nested-loops' } as const;
    folder.write(LOG, logOf(DAY_MS, { ...slip, problem: 217 }) + folder.read(LOG));
    const second = await save(1, TWO_SUM, `${ALL_PAIRS}\n// tidied`);
    expect(eventsIn(folder).filter(({ type }) => type === 'slip')).toMatchObject([
      { ...slip, problem: 217 },
      { ...slip, problem: 1 },
    ]);
    expect(resultJson(second, kata.root)).toHaveProperty(
      'notes',
      expect.arrayContaining([
        { kind: 'repeat', text: 'You met this in Contains Duplicate too: nested loops.' },
      ]),
    );
    expect((await kata.plan()).slips).toMatchObject([{ times: 2, lesson: 'hash-map' }]);
  });
});

test('a falsy zero is connected across problems, and leads to the lesson on traps', async () => {
  const earlier = logOf(DAY_MS, { type: 'slip', problem: 217, kind: 'trap', name: 'falsy-value' });
  const { kata, save } = learner({ [LOG]: earlier });
  const { repeats } = await save(
    1,
    TWO_SUM,
    `function twoSum(nums, target) {
    const seen = {};
    for (let i = 0; i < nums.length; i++) {
      if (seen[target - nums[i]]) return [seen[target - nums[i]], i];
      seen[nums[i]] = i;
    }
    return [];
  }`,
  );
  expect(repeats).toContainEqual({
    kind: 'trap',
    name: 'falsy-value',
    titles: ['Contains Duplicate'],
  });
  expect((await kata.overview()).slips[0]).toMatchObject({ times: 2, lesson: 'javascript-traps' });
});

test.each([
  [2, ['bfs']],
  [3, ['knapsack', 'dynamic-programming']],
])(
  'a struggle that ends like solution %i of Coin Change counts against %j',
  async (number, names) => {
    const { kata, save } = learner();
    await kata.hint(kata.problem('322'));
    const { summary } = await save(
      322,
      'solutions/322.ts',
      shipped(`0322-coin-change/solution${number}.ts`),
    );
    expect(summary?.own?.number).toBe(number);
    expect((await kata.plan()).weaknesses.map(({ name }) => name)).toEqual(names);
  },
);

test("during a mock, run gives the learner's answer and not the reference's", async () => {
  const { folder, kata } = learner();
  const { interview } = await kata.beginInterview({
    problems: '1',
    pattern: 'trie',
    list: 'hot100',
    difficulty: 'medium',
  });
  const [problem] = interview.problems;
  const [input] = await kata.exampleInputs(problem);
  const request = {
    problem,
    input,
    file: folder.write('right.ts', fs.readFileSync(problem.references()[0])),
  };
  const [{ trial, verdict }] = await kata.run(request);
  expect([trial.expected, trial.texts.expected, verdict]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(await kata.earlierAttempts(problem)).toEqual([]);
  interview.end();
  expect(await kata.earlierAttempts(problem)).toHaveLength(1);
  expect((await kata.run(request))[0].trial.texts.expected).toBe(trial.texts.actual);
});
