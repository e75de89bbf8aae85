import { readdirSync, renameSync, rmSync } from 'node:fs';
import { LOG, solved } from '../practice/learner';
import { shipped } from '../support/practice-folder';
import { Served } from './served';

const FILE = 'solutions/0052-n-queens-ii.ts';
const QUEENS = { problem: 52, language: 'ts' };
const RIGHT = shipped('0052-n-queens-ii/solution2.ts');
const ENDLESS = 'function totalNQueens(n: number): number {\n  for (;;);\n}\n';

const runsIn = (served: Served) => served.events().filter(({ type }) => type === 'run');

async function save(served: Served, text: string, subject = QUEENS) {
  const { version: base } = await served.call('read', subject);
  const { attempt } = await served.call('save', { ...subject, text, base });
  return { ...subject, version: attempt.version };
}

describe('saving', () => {
  test('looking makes no file, the first save starts the problem, and only Submit records a run', async () => {
    const served = await Served.with();
    await served.call('problem', { problem: 52 });
    expect((await served.call('read', QUEENS)).text).toBe(shipped('0052-n-queens-ii/stub.ts'));
    expect(served.has('solutions')).toBe(false);

    const wrong = await save(served, 'function totalNQueens(n: number): number { return 1; }');
    const trials = await served.call('run', { ...wrong, input: 'n = 4\nn = 1' });
    expect(trials.map(({ tone }: { tone: string }) => tone)).toEqual(['wrong', 'right']);
    expect(served.events().map(({ type }) => type)).toEqual(['start']);

    expect((await served.call('submit', await save(served, RIGHT))).title).toBe('Accepted');
    expect(served.read(FILE)).toBe(RIGHT);
    expect(runsIn(served)).toMatchObject([{ verdict: 'accepted', file: FILE }]);
  });

  test('a save from an old version writes nothing, and neither is that version judged', async () => {
    const served = await Served.with({ [FILE]: '// one\n' });
    const { version } = await served.call('read', QUEENS);
    served.write(FILE, RIGHT);
    const answer = await served.call('save', { ...QUEENS, text: '// two\n', base: version });
    expect(answer).toMatchObject({ isSaved: false, attempt: { text: RIGHT } });
    expect(served.read(FILE)).toBe(RIGHT);
    expect((await served.call('submit', { ...QUEENS, version })).error).toContain(
      'changed elsewhere',
    );
  });

  test('of saves from one version at one moment, only one is written', async () => {
    const served = await Served.with();
    const { version: base } = await served.call('read', QUEENS);
    const texts = ['// a', '// b', '// c'];
    const answers = await Promise.all(
      texts.map((text) => served.call('save', { ...QUEENS, text, base })),
    );
    expect(texts.filter((_, index) => answers[index].isSaved)).toEqual([served.read(FILE)]);
  });

  test("an attempt under the learner's own name is the one that is edited", async () => {
    const served = await Served.with({ 'solutions/hard/52.js': '// mine\n' });
    expect(await served.call('read', QUEENS)).toMatchObject({
      file: 'solutions/hard/52.js',
      language: 'js',
    });
    await save(served, '// more\n');
    expect([served.read('solutions/hard/52.js'), served.has(FILE)]).toEqual(['// more\n', false]);
  });

  test('each language has its own file, and only a clean stub is removed', async () => {
    const served = await Served.with({ [FILE]: RIGHT });
    const code = () => readdirSync(served.path('solutions')).filter((it) => it.startsWith('0052'));
    const { text } = await served.call('language', { problem: 52, language: 'js' });
    expect(text).toContain('function totalNQueens(n) {');
    expect(code()).toEqual(['0052-n-queens-ii.js', '0052-n-queens-ii.ts']);
    expect((await served.call('language', QUEENS)).text).toBe(RIGHT);
    expect(code()).toEqual(['0052-n-queens-ii.ts']);
  });
});

describe('judging', () => {
  test('the verdict comes before the suspect line, which is revealed only on request', async () => {
    const served = await Served.with();
    const source =
      'function climbStairs(n: number): number {\n  let [a, b] = [1, 1];\n  for (let i = 2; i < n; i++) [a, b] = [b, a + b];\n  return b;\n}\n';
    const attempt = await save(served, source, { problem: 70, language: 'ts' });
    const lines = await served.lines('submit', attempt);
    expect(lines[0]).toMatchObject({ title: 'Wrong answer', notes: [] });
    const { notes, canReveal } = lines.at(-1);
    expect([notes[0].kind, notes[0].lines, canReveal]).toEqual(['suspect', [3], true]);
    expect(JSON.stringify(lines)).not.toContain('let i =');
    expect((await served.call('submit', { ...attempt, reveal: true })).notes[0].diff).toMatch(
      /^\+ {2}for/m,
    );
  });

  test('a new run cancels the old one', async () => {
    const served = await Served.with({
      [FILE]: ENDLESS,
      'solutions/70.ts': shipped('0070-climbing-stairs/solution1.ts'),
    });
    const stairs = { problem: 70, language: 'ts' };
    const [slow, quick] = await Promise.all([QUEENS, stairs].map((it) => served.call('read', it)));
    const old = served.call('submit', { ...QUEENS, version: slow.version });
    await served.call('status');
    const trials = await served.call('run', { ...stairs, version: quick.version, input: '3' });
    expect(trials).toMatchObject([{ tone: 'right' }]);
    expect((await old).error).toContain('A newer run');
    expect(runsIn(served)).toEqual([]);
  });

  test('a run that is cancelled after its first answer ends with the reason', async () => {
    const served = await Served.with();
    const attempt = await save(served, 'function totalNQueens(n) { while (n > 1); return 1; }');
    const { origin, search } = served.url;
    const body = JSON.stringify({ ...attempt, input: 'n = 1\nn = 4' });
    const begun = await fetch(`${origin}/api/run${search}`, { method: 'POST', body });
    await served.call('run', { ...attempt, input: 'n = 1' });
    const lines = (await begun.text()).split('\n').map((line) => JSON.parse(line));
    expect(lines).toMatchObject([
      [{ tone: 'right' }],
      { error: expect.stringContaining('A newer run') },
    ]);
  });

  test('typing on while it is judged does not lose the pass', async () => {
    const served = await Served.with();
    const attempt = await save(served, RIGHT);
    const submitted = served.call('submit', attempt);
    await served.call('status');
    await save(served, ENDLESS);
    expect((await submitted).title).toBe('Accepted');
    expect([runsIn(served), served.read(FILE)]).toMatchObject([[{ verdict: 'accepted' }], ENDLESS]);
  });

  test('an explanation and a reference ask first', async () => {
    const served = await Served.with();
    expect(await served.call('explain', { problem: 52 })).toMatchObject({ wouldSpoil: true });
    expect(await served.call('trace', { ...QUEENS, solution: '1' })).toMatchObject({
      wouldSpoil: true,
    });
    const { markdown, references } = await served.call('explain', { problem: 52, spoil: true });
    expect(references.filter(({ code }: { code: string }) => markdown.includes(code))).toHaveLength(
      3,
    );
  });
});

test('a debrief waits for the end of the interview, and covers each of its problems', async () => {
  const served = await Served.with();
  const { problems } = await served.call('beginMock', { problems: '2', difficulty: 'easy' });
  expect((await served.call('debrief')).error).toMatch(/interview has .* left/);
  await served.call('endMock');
  expect(await served.call('debrief')).toMatchObject(
    problems.map(({ heading }: { heading: string }) => ({
      heading,
      report: { title: 'Not started' },
    })),
  );
});

test("TypeScript knows LeetCode's globals, the learner's helpers, and JavaScript", async () => {
  const served = await Served.with({ 'solutions/helper.ts': 'export const limit = 9;\n' });
  const ask = async (ask: string, text: string, language = 'ts') => {
    const facts = await served.call('types', {
      problem: 52,
      language,
      ask,
      text,
      offset: text.length,
    });
    return facts.map((it: { text: string }) => it.text);
  };
  expect(await ask('completions', 'new MinPriorityQueue().')).toContain('enqueue');
  expect(await ask('hover', 'new ListNode().next')).toEqual(['(property) ListNode.next: ListNode']);
  expect(
    await ask('errors', "import { limit } from './helper';\nconst s: string = limit;"),
  ).toEqual(["Type 'number' is not assignable to type 'string'."]);
  expect(await ask('errors', "let a = 1; a = 'one'; _.sum([a]);", 'js')).toEqual([]);
});

describe('a problem of your own', () => {
  const ADDED = { problem: 9001, language: 'ts' };

  test('one that is added while the server runs gets one file, and its pass is recorded', async () => {
    const served = await Served.with();
    served.copyProblem('0052-n-queens-ii');
    renameSync(served.path('problems/0052-n-queens-ii'), served.path('problems/9001-boards'));
    await served.call('problems');
    const { version } = await save(served, RIGHT, ADDED);
    await served.call('open', ADDED);
    await served.call('submit', { ...ADDED, version });
    expect(readdirSync(served.path('solutions'))).toEqual(['9001-boards.ts', 'progress.jsonl']);
    expect(runsIn(served)).toMatchObject([{ problem: 9001, verdict: 'accepted' }]);
  });

  test('one with no stub.ts opens', async () => {
    const served = new Served().copyProblem('0052-n-queens-ii');
    rmSync(served.path('problems/0052-n-queens-ii/stub.ts'));
    await served.start();
    expect((await served.call('read', { ...QUEENS, latest: true })).text).toContain('totalNQueens');
  });
});

test('a review whose file is deleted goes on in a new one, and never in the last solution', async () => {
  const served = await Served.with({ [FILE]: RIGHT, [LOG]: solved(52, 30) });
  await served.call('review', { problem: 52 });
  rmSync(served.path('solutions/0052-n-queens-ii.review.ts'));
  expect((await served.call('read', QUEENS)).text).toContain('Not implemented');
  await save(served, '// again\n');
  expect(served.read(FILE)).toBe(RIGHT);
  expect((await served.call('read', QUEENS)).text).toBe('// again\n');
});

test("an interview's problem shows no difficulty", async () => {
  const served = await Served.with();
  const [{ number }] = (await served.call('beginMock', { problems: '1' })).problems;
  expect(await served.call('problem', { problem: number })).not.toHaveProperty('difficulty');
  await served.call('endMock');
  expect(await served.call('problem', { problem: number })).toHaveProperty('difficulty');
});
