import { withPatch } from '../practice/learner';
import { PracticeFolder, shipped } from '../support/practice-folder';

const RIGHT = shipped('0052-n-queens-ii/solution2.ts');
const SQRT = shipped('0069-sqrtx/solution2.ts');

test('the JSON has the documented fields', async () => {
  const folder = new PracticeFolder({
    'solutions/0052-n-queens-ii.ts': 'const totalNQueens = () => 2;',
  });
  const { status, stdout } = await folder.kataInNewProcess(['judge', '52', '--json']);
  const result = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(result).toMatchObject({
    problem: 'n-queens-ii',
    file: 'solutions/0052-n-queens-ii.ts',
    verdict: 'wrong-answer',
    passed: 1,
    total: 9,
    seed: 1,
    failure: { input: 'n = 1', expected: '1', actual: '2', replay: 'node kata run 52 "n = 1"' },
    notes: [],
  });
  expect(result.cases[0]).toMatchObject({ name: 'n = 4', verdict: 'accepted' });
});

test('with two attempts, the JSON is the one that fails', async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': RIGHT, 'solutions/n-queens-ii.js': '' });
  expect(await folder.json(['judge', '52'])).toMatchObject({
    file: 'solutions/n-queens-ii.js',
    verdict: 'compile-error',
    notes: [{ kind: 'other-attempt', text: 'solutions/52.ts: accepted' }],
  });
});

test('one seed gives the same cases, and another gives others', async () => {
  const folder = new PracticeFolder({ 'solutions/69.ts': SQRT });
  const casesOf = async (...flags) => (await folder.json(['judge', '69', ...flags])).cases;
  const first = await casesOf();
  expect(await casesOf('--seed', '2')).not.toEqual(first);
  expect(await casesOf()).toEqual(first);
});

test('an attempt that uses Math.random gets the same result every time', async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': 'const totalNQueens = Math.random;' });
  expect(await folder.json(['judge', '52'])).toEqual(await folder.json(['judge', '52']));
});

test("a wrong answer to an unfinished spec says that the fault may be the spec's", async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': 'const totalNQueens = () => 2;' });
  const spec = 'problems/0052-n-queens-ii/spec.ts';
  folder.copyProblem('0052-n-queens-ii');
  folder.write(spec, folder.read(spec).replace('returns:', "todo: ['Check the API.'], returns:"));
  expect((await folder.json(['judge', '52'])).notes).toEqual([
    { kind: 'unfinished-spec', text: expect.stringContaining('Check the API.') },
  ]);
});

test('an edit to the spec or the reference is never judged from the cache', async () => {
  const folder = new PracticeFolder({ 'solutions/69.ts': SQRT });
  folder.copyProblem('0069-sqrtx');
  const edit = (name, from, to) => {
    const file = `problems/0069-sqrtx/${name}`;
    folder.write(file, folder.read(file).replace(from, to));
  };
  expect((await folder.json(['judge', '69'])).verdict).toBe('accepted');
  edit('spec.ts', 'just below a square', 'renamed');
  expect((await folder.json(['judge', '69'])).cases.map((it) => it.name)).toContain('renamed');
  edit('solution2.ts', 'return low', 'return x > 99 && x < 1e9 ? 0 : low');
  expect((await folder.json(['judge', '69', '--no-suspect'])).verdict).toBe('wrong-answer');
});

test.each([
  [['judge'], {}, 'missing required argument'],
  [['judge', 'n-quens-ii'], {}, 'Did you mean'],
  [['judge', '52', 'gone.ts'], {}, 'There is no file at'],
  [['judge', '52', 'notes.md'], {}, 'Name a .ts or .js file'],
  [['judge', '52', '--seed', 'x'], {}, 'whole number'],
  [['judge', '52'], { KATA_TIME_SCALE: 'slow' }, 'Set it to a number'],
  [['jugde', '52'], {}, 'Did you mean judge'],
])('%j is a wrong call', async (args, env, message) => {
  const folder = new PracticeFolder({ 'solutions/52.ts': RIGHT, 'notes.md': '' });
  const { status, stdout, stderr } = await folder.kata([...args, '--json'], { env });
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(JSON.parse(stdout)).toHaveProperty('error');
});

test('--types adds what LeetCode would refuse, and keeps the verdict', async () => {
  const typed = `const nullable: ListNode = null;\nconst text: string = _.sum([1]);\n${RIGHT}`;
  const result = await new PracticeFolder({ 'solutions/52.ts': typed }).json([
    'judge',
    '52',
    '--types',
  ]);
  expect(result.verdict).toBe('accepted');
  expect(result.notes).toEqual([
    { kind: 'type-error', text: expect.stringContaining('solutions/52.ts:2:7 TS2322') },
  ]);
});

test('an accepted run loads no lodash, whose many files would take a tenth of its time', async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': RIGHT });
  await folder.kata(['judge', '52']);
  const patch = `if (process.argv[2] === 'judge')
    process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));`;
  const { status, stderr } = await folder.kata(['judge', '52'], withPatch(folder, patch));
  expect([status, stderr]).toEqual([0, expect.stringContaining('kata.js')]);
  expect(stderr).not.toContain('lodash');
});
