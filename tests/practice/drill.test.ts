import { Kata } from '../../src/app/kata';
import { DAY_MS } from '../../src/app/time';
import { loadMistakes, loadProblem } from '../../src/engine/library/load';
import { mistakeCode } from '../../src/engine/library/mistake-code';
import { workspaceAt } from '../../src/engine/library/workspace';
import { outcomeText } from '../../src/report/practice';
import { PracticeFolder } from '../support/practice-folder';
import { eventsIn, LOG, logOf, solved } from './learner';

/** A learner who solved these problems with ease, a month ago. */
function learner(...problems: number[]) {
  const log = problems.map((problem, index) => solved(problem, 30 - index / 100)).join('');
  const folder = new PracticeFolder({ [LOG]: log });
  const clock = { days: 0 };
  const kata = new Kata(workspaceAt(folder.root), () => Date.now() + clock.days * DAY_MS);
  const ofKind = async (kind: string) => (await kata.drill()).filter((it) => it.kind === kind);
  return { folder, kata, clock, ofKind };
}

test('a drill has all three kinds with topics mixed, and looking at it records nothing', async () => {
  const { folder, kata } = learner(1, 217, 322, 70);
  const before = folder.read(LOG);
  const cards = await folder.json(['drill']);
  expect(cards).toEqual(await kata.drill());
  expect(cards.map(({ kind }) => kind).sort()).toEqual([
    ...['break-it', 'pattern', 'pattern'],
    ...['recall', 'recall', 'recall', 'recall'],
  ]);
  const topics = cards.slice(0, -1).map((it) => kata.problem(`${it.problem}`).details.topic);
  expect(topics.filter((topic, index) => topic === topics[index - 1])).toEqual([]);
  expect(folder.read(LOG)).toBe(before);
});

test('what was a struggle, or is being solved again, has no card', async () => {
  const { folder, kata } = learner();
  folder.write(
    LOG,
    logOf(31 * DAY_MS, { type: 'explain', problem: 1 }) + solved(1, 30) + solved(70, 29),
  );
  await kata.reset(kata.problem('70'));
  expect((await kata.drill()).map(({ kind }) => kind)).toEqual(['pattern', 'pattern']);
  await expect(kata.card({ kind: 'recall', problem: 70 })).rejects.toThrow('no longer');
});

test("a recall card's back has the idea, the cost and the notes, and its grade sets its day", async () => {
  const { kata, ofKind } = learner(322);
  await kata.addNote(kata.problem('322'), 'Greedy fails.');
  const [card] = await ofKind('recall');
  expect(await kata.card(card)).toMatchObject({
    back: { notes: '- Greedy fails.', approaches: { 2: { cost: expect.stringContaining('O(') } } },
  });
  await expect(kata.answerCard(card, {})).rejects.toThrow('again, hard, good, easy');
  const outcome = await kata.answerCard(card, { grade: 'again' });
  expect(outcome).toEqual({ kind: 'recall', days: 1, comesAs: 'solve' });
  expect(await ofKind('recall')).toEqual([]);
});

describe('a pattern card', () => {
  test('is unseen, off the study list, and new each time', async () => {
    const { kata, clock, ofKind } = learner(1);
    const shown = new Set<number>();
    for (; clock.days < 3; clock.days++) {
      for (const card of await ofKind('pattern')) {
        expect(kata.problem(`${card.problem}`).details.lists).not.toContain('blind75');
        await kata.answerCard(card, {});
        shown.add(card.problem);
      }
      expect(await ofKind('pattern')).toEqual([]);
    }
    expect(shown.size).toBe(6);
  });

  test('takes any pattern of a reference, and marks the cost apart', async () => {
    const { folder, kata } = learner();
    folder.copyProblem('0322-coin-change');
    const readme = 'problems/0322-coin-change/README.md';
    const text = folder.read(readme).replace(/^lists: .*/m, 'lists: [mine]');
    folder.write(readme, text.replace(/^patterns: .*/m, 'patterns: [coins]'));
    folder.write(LOG, logOf(DAY_MS, { type: 'lesson', name: 'coins' }));
    const fresh = new Kata(kata.workspace);
    const outcome = await fresh.answerCard(
      { kind: 'pattern', problem: 322 },
      { pattern: 'bfs', cost: 'n^2' },
    );
    expect(outcome).toMatchObject({ isPatternRight: true, isCostRight: false, cost: 'n' });
    expect(outcomeText(outcome)).toMatch(/The best reference: .*\. Time O\(/);
    expect(outcome).toHaveProperty('reason', expect.stringContaining('knapsack'));
    expect(eventsIn(folder).at(-1)).toMatchObject({ type: 'card', grade: 'hard' });
  });
});

describe('code to break', () => {
  const card = { kind: 'break-it', problem: 322 } as const;

  test('is run on valid inputs until one breaks it', async () => {
    const { folder, kata, ofKind } = learner(322);
    const { code } = (await kata.card(card)) as { code: string };
    expect(code).toMatch(/^function coinChange\(/);
    expect(code).not.toMatch(/largest|fewest/i);

    await expect(kata.answerCard(card, { input: '[0], 5' })).rejects.toThrow('constraint');
    expect(await kata.answerCard(card, { input: '[1,5], 6' })).toMatchObject({ kind: 'unbroken' });
    expect(eventsIn(folder)).toHaveLength(2);
    expect(await kata.answerCard(card, { input: '[1,3,4], 6' })).toMatchObject({
      isBroken: true,
      flaw: expect.stringContaining('largest coin'),
      trial: { texts: { expected: '2', actual: '3' } },
    });
    expect(await ofKind('break-it')).toEqual([]);
  });

  test('shows an input to one who gives up, and then turns to the next mistake', async () => {
    const { kata, clock } = learner(322);
    expect(await kata.answerCard(card, {})).toMatchObject({
      isBroken: false,
      trial: { reason: { kind: 'differs' } },
    });
    clock.days++;
    expect(await kata.card(card)).toHaveProperty('code', expect.stringContaining('break;'));
  });

  test('comes with the helpers that it uses, and fails as the mistake does', async () => {
    const { kata } = learner();
    const problem = kata.problem('146');
    const text = mistakeCode(await loadProblem(problem), 1);
    expect(text).toMatch(/^class Cache [^]*class LRUCache extends Cache/);
    expect(text).not.toMatch(/NoUse|Evicts|\/\*/);
    const { verdict } = await kata.judge({
      problem,
      source: { text, language: 'ts' },
      suspect: false,
    });
    expect(verdict).toBe((await loadMistakes(problem)).mistakes[1].verdict);
  });
});

test('the terminal takes answers line by line, and stops where they end', async () => {
  const { folder } = learner(322);
  const { stdout } = await folder.kata(['drill'], { stdin: '\nsoon\n3\n' });
  expect(stdout).toMatch(/Card 1 of 4 · recall[^]*Time O\(amount[^]*as a card[^]*Card 2 of 4/);
  expect(stdout).toContain('Today has 3 cards left');
});
