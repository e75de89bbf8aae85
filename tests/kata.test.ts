import { readdirSync } from 'node:fs';
import path from 'node:path';
import { manifest } from '#bootstrap/bundle';
import { Kata, WouldSpoil } from '../src/app/kata';
import { workspaceAt } from '../src/engine/library/workspace';
import {
  contentsOf,
  eventsIn,
  LOG,
  logOf,
  QUEENS,
  returning,
  RIGHT,
  verdictsIn,
} from './practice/learner';
import { PracticeFolder, shipped } from './support/practice-folder';

function open(files = {}) {
  const folder = new PracticeFolder(files);
  return { folder, kata: new Kata(workspaceAt(folder.root)) };
}

const OFF_BY_ONE = `function searchInsert(nums: number[], target: number): number {
  let index = 0;
  while (index < nums.length - 1 && nums[index] < target) index++;
  return index;
}`;

test('the verdict is the first event, and is in the log before any explanation', async () => {
  const { folder, kata } = open({ 'solutions/35.ts': OFF_BY_ONE });
  const seen = [];
  const result = await kata.judge(
    { problem: kata.problem('35'), file: folder.path('solutions/35.ts') },
    { onEvent: ({ stage, result }) => seen.push([stage, result.notes.length, verdictsIn(folder)]) },
  );
  expect(seen[0]).toEqual(['verdict', 0, ['wrong-answer']]);
  expect(result.notes).toContainEqual(expect.objectContaining({ kind: 'suspect', line: 3 }));
  expect(structuredClone(result)).toEqual(result);
});

test('source text is judged and run, and records nothing', async () => {
  const { folder, kata } = open();
  const request = { problem: kata.problem('52'), source: { text: RIGHT, language: 'ts' as const } };
  expect((await kata.judge(request)).verdict).toBe('accepted');
  const [tryout] = await kata.run({ ...request, input: '6' });
  expect(structuredClone(tryout).trial.texts.actual).toBe('4');
  expect(eventsIn(folder)).toEqual([]);
});

test('source text leaves no new copy of itself in the cache at each call', async () => {
  const { kata } = open();
  const source = { text: RIGHT, language: 'ts' as const };
  await kata.run({ problem: kata.problem('52'), source, input: '6' });
  const slots = readdirSync(path.join(manifest().cache, 'data'));
  expect(slots).toContain('source.code.ts.program');
});

test('an abort rejects the call with its reason, and records no verdict', async () => {
  const { folder, kata } = open({ [QUEENS]: 'function totalNQueens() { for (;;); }' });
  const controller = new AbortController();
  const request = { problem: kata.problem('52'), file: folder.path(QUEENS) };
  const judging = kata.judge(request, { signal: controller.signal });
  setTimeout(() => controller.abort('no longer wanted'), 100);
  await expect(judging).rejects.toBe('no longer wanted');
  expect(verdictsIn(folder)).toEqual([]);
});

test('every call that waits takes a signal, and does nothing once that has aborted', async () => {
  const { folder, kata } = open({ [QUEENS]: RIGHT });
  const [problem, control] = [kata.problem('52'), { signal: AbortSignal.abort('too late') }];
  const calls = [
    kata.reset(problem, control),
    kata.hint(problem, control),
    kata.addNote(problem, 'a', control),
    kata.next({}, undefined, control),
    kata.plan({}, control),
    kata.drill(control),
    kata.beginInterview({}, control),
  ];
  await Promise.all(calls.map((call) => expect(call).rejects.toBe('too late')));
  expect(contentsOf(folder)).toEqual([RIGHT]);
});

test('an interview is neither replaced nor debriefed while it runs', async () => {
  const { kata } = open();
  const { interview } = await kata.beginInterview({ problems: '1' });
  const again = await kata.beginInterview({ problems: '2' });
  expect(again.interview.state).toEqual(interview.state);
  await expect(interview.debrief(interview.problems[0])).rejects.toThrow('To stop early');
});

test('a debrief ends an interview that is won early, so that its run is no submission', async () => {
  const { kata } = open({
    [QUEENS]: 'function totalNQueens(',
    [LOG]: logOf(
      5 * 60_000,
      { type: 'mock-start', problems: [52], minutes: 45 },
      { type: 'run', problem: 52, file: QUEENS, hash: 'won', verdict: 'accepted' },
    ),
  });
  const interview = (await kata.openInterview())!;
  expect((await interview.debrief(interview.problems[0])).submissions).toHaveLength(1);
  expect(await kata.openInterview()).toBeUndefined();
});

test('an unsolved problem is spoiled only on request', async () => {
  const { folder, kata } = open({ [QUEENS]: returning(1) });
  const problem = kata.problem('52');
  await expect(kata.explain(problem)).rejects.toThrow(WouldSpoil);
  await expect(kata.trace({ problem, solution: '1' })).rejects.toThrow(WouldSpoil);
  expect(eventsIn(folder)).toEqual([]);
  await kata.explain(problem, { spoil: true });
  expect(eventsIn(folder)).toMatchObject([{ type: 'explain', problem: 52 }]);
});

describe('names', () => {
  const { kata } = open();

  test.each([
    ['heap', 'node kata learn heap'],
    ['stack', 'node kata learn stack'],
    ['heapest flights', 'Did you mean:\n  787.'],
  ])('%s opens no problem by accident', (query, advice) => {
    expect(() => kata.problem(query)).toThrow(advice);
  });

  test('a part that starts with a word is enough', () => {
    expect(kata.problem('cheapest fl').number).toBe(787);
  });
});

describe('numbers with a comma in them', () => {
  const { kata } = open();
  const inputsOf = async (problem, input) =>
    (await kata.run({ problem: kata.problem(problem), input })).map((it) => it.trial.texts.input);

  test.each([
    ['69', '1,000', 'Write 1,000 as 1000'],
    ['69', 'x = 12,500', 'Write 12,500 as 12500'],
    ['35', '[1,2,000], 5', 'Write 2,000 as 2000'],
  ])('%s refuses %s', async (problem, input, advice) => {
    await expect(inputsOf(problem, input)).rejects.toThrow(advice);
  });

  test('separate values are still read', async () => {
    expect(await inputsOf('69', '1, 500')).toEqual(['x = 1', 'x = 500']);
    expect(await inputsOf('35', '[1,200],300')).toEqual(['nums = [1,200], target = 300']);
  });
});

test('a negative input is no flag', async () => {
  const folder = new PracticeFolder({ 'solutions/50.ts': shipped('0050-powx-n/solution2.ts') });
  expect(await folder.json(['run', '50', '-2.0, 3'])).toMatchObject({ verdict: 'accepted' });
});
