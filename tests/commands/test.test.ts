import path from 'node:path';
import { SPEC_PATTERN } from '../../src/front/jest/config';
import { PracticeFolder, REPO, runProcess, shipped } from '../support/practice-folder';

const RIGHT = shipped('0052-n-queens-ii/solution2.ts');
const WRONG = 'const totalNQueens = () => 2;';
const STUB = shipped('0052-n-queens-ii/stub.ts');
const JEST = path.join(REPO, 'node_modules', 'jest', 'bin', 'jest.js');
const OWN_STUB = 'problems/0052-n-queens-ii/stub.ts';

test('with no attempt it runs the references, and says so', async () => {
  const { status, output } = await new PracticeFolder().kataInNewProcess(['test']);
  expect(status).toBe(0);
  expect(output).toMatch(/Tests: +27 passed/);
  expect(output).toContain('These were the reference solutions, not your code.');
  expect(output).toContain('npm start 52');
});

test('start, then not-started, then accepted', async () => {
  const folder = new PracticeFolder();
  expect(await folder.kata(['test', '52'])).toMatchObject({
    status: 1,
    output: expect.stringContaining('Not started'),
  });
  expect((await folder.kata(['start', '52'])).stdout).toContain('solutions/0052-n-queens-ii.ts');
  expect(folder.read('solutions/0052-n-queens-ii.ts')).toBe(STUB);
  expect(await folder.kata(['test'])).toMatchObject({
    status: 1,
    output: expect.stringContaining('Not started'),
  });

  folder.write('solutions/0052-n-queens-ii.ts', RIGHT);
  await folder.kata(['start', '52']);
  const { status, output } = await folder.kata(['test']);
  expect(status).toBe(0);
  expect(output).toContain('✓ Accepted · 52. N-Queens II · solutions/0052-n-queens-ii.ts');
  expect(output).toMatch(/Tests: +9 passed/);
});

test('a failure leads with the input, and shows none of our stack', async () => {
  // The answers of a search that checks one diagonal. To repair such a search would take seconds.
  const mistaken = 'const totalNQueens = (n) => [0, 1, 1, 3, 7, 23, 83, 405, 2113, 12657][n];';
  const { status, output } = await new PracticeFolder({ 'solutions/52.ts': mistaken }).kata([
    'test',
  ]);
  expect(status).toBe(1);
  expect(output).toMatch(/Wrong answer.*solutions\/52\.ts\n\n {2}input +n = 4\n {2}expected +2\n/);
  expect(output).toContain('checks only one of the two diagonals');
  expect(output).not.toMatch(/^\s+at |bundles/m);
});

test('every attempt is judged, two at one problem included', async () => {
  const { status, output } = await new PracticeFolder({
    'solutions/52.n-queens-ii.ts': RIGHT,
    'solutions/old/N 皇后 II.ts': WRONG,
    'solutions/twoSum.ts': shipped('0001-two-sum/solution2.ts'),
  }).kata(['test']);
  expect(status).toBe(1);
  expect(output).toContain('Accepted · 52. N-Queens II · solutions/52.n-queens-ii.ts');
  expect(output).toContain('Wrong answer · 52. N-Queens II · solutions/old/N 皇后 II.ts');
  expect(output).toContain('Accepted · 1. Two Sum · solutions/twoSum.ts');
});

test('a named file is judged in place of the attempt, relative to the caller', async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': RIGHT, 'else where/mine.ts': WRONG });
  const env = { INIT_CWD: folder.path('else where'), npm_lifecycle_script: 'node kata test' };
  const { status, output } = await folder.kata(['test', '52', 'mine.ts'], { env });
  expect(status).toBe(1);
  expect(output).toContain('Wrong answer · 52. N-Queens II · else where/mine.ts');
  expect(output).not.toContain('solutions/52.ts');
});

test.each([[{}], [{ 'solutions/52.ts': RIGHT }]])(
  'a stray file fails a bare run',
  async (files) => {
    const folder = new PracticeFolder({ ...files, 'solutions/mine.ts': RIGHT });
    const { status, output } = await folder.kata(['test']);
    expect(status).toBe(1);
    expect(output).toContain('solutions/mine.ts was not judged');
    expect(output).not.toContain('reference solutions');
  },
);

test('an answer in stub.ts is judged, then moved without loss', async () => {
  const folder = new PracticeFolder({ 'solutions/0052-n-queens-ii.ts': RIGHT });
  folder.copyProblem('0052-n-queens-ii').write(OWN_STUB, WRONG);
  const { status, output } = await folder.kata(['test']);
  expect(status).toBe(1);
  expect(output).toContain(`Wrong answer · 52. N-Queens II · ${OWN_STUB}`);
  expect(output).toContain("the problem's own stub.ts");

  await folder.kata(['start', '52']);
  expect(folder.read(OWN_STUB)).toBe(STUB);
  expect(folder.read('solutions/0052-n-queens-ii.ts')).toBe(RIGHT);
  expect(folder.read('solutions/0052-n-queens-ii.2.ts')).toBe(WRONG);
});

test('an answer in stub.ts takes the place of an untouched attempt', async () => {
  const folder = new PracticeFolder({ 'solutions/0052-n-queens-ii.ts': STUB });
  folder.copyProblem('0052-n-queens-ii').write(OWN_STUB, RIGHT);
  await folder.kata(['start', '52']);
  expect(folder.read('solutions/0052-n-queens-ii.ts')).toBe(RIGHT);
  expect((await folder.kata(['judge', '52'])).status).toBe(0);
});

test("a broken spec fails its own problem and not another's", async () => {
  const folder = new PracticeFolder({
    'problems/9001-broken/spec.ts': 'export default spec(',
    'solutions/9001.ts': RIGHT,
    'solutions/52.ts': RIGHT,
  });
  const { status, output } = await folder.kata(['test']);
  expect(status).toBe(1);
  expect(output).toContain('The problem itself is broken');
  expect(output).toContain('Accepted · 52.');
});

test('an attempt at a problem with no spec fails the run', async () => {
  const folder = new PracticeFolder({
    'problems/9001-bare/README.md': '',
    'solutions/9001.ts': RIGHT,
    'solutions/52.ts': RIGHT,
  });
  expect(await folder.kata(['test'])).toMatchObject({
    status: 1,
    output: expect.stringContaining('9001. bare was not judged'),
  });
});

test('each failing attempt counts as one failed test', async () => {
  const files = { 'solutions/52.ts': WRONG, 'solutions/1.ts': 'const twoSum = () => [];' };
  expect((await new PracticeFolder(files).kata(['test'])).output).toMatch(/Tests: +2 failed/);
});

test('an own test that never ends is stopped, and an .mjs test may import', async () => {
  const folder = new PracticeFolder({
    'solutions/spin.js': 'function spin(n) { while (n > 0); return n; }',
    'solutions/a.test.mjs': `import { spin } from './spin.js';\ntest('ends', () => expect(spin(0)).toBe(0));`,
    'solutions/b.test.js': `require('./spin').spin(1);`,
  });
  expect((await folder.kata(['test', 'solutions/a.test.mjs'])).status).toBe(0);
  const env = { KATA_TIME_SCALE: '0.1' };
  expect(await folder.kata(['test', 'solutions/b.test.js'], { env })).toMatchObject({
    status: 1,
    output: expect.stringContaining('It was stopped after 2 s'),
  });
});

test('a file of skipped tests says so, and is not green', async () => {
  const folder = new PracticeFolder({ 'solutions/a.test.js': `test.todo('later');` });
  expect(await folder.kata(['test'])).toMatchObject({
    status: 1,
    output: expect.stringContaining('marked test.skip or test.todo'),
  });
});

describe('flags', () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': RIGHT });

  test.each(['nums = [2', 'nums = [2,7,11,15]'])('-t %s matches as plain text', async (name) => {
    const sums = new PracticeFolder({ 'solutions/1.ts': shipped('0001-two-sum/solution2.ts') });
    const { stdout } = await sums.kata(['test', '1', '-t', name, '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 1 });
  });

  test("Jest's own pass through", async () => {
    const { status, stdout } = await folder.kata(['test', '52', '-t', 'six', '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 1, numPendingTests: 8 });
  });

  test('--references and --seed', async () => {
    const { status, output } = await folder.kata(['test', '69', '--references', '--seed', '7']);
    expect(status).toBe(0);
    expect(output).toContain('Accepted · 69. Sqrt(x)');
    expect(output).toContain('(seed 7)');
  });

  test.each([[[]], [['--reporters', 'default']]])(
    'a -t that matches nothing fails %j',
    async (more) => {
      expect((await folder.kata(['test', '52', '-t', 'no such case', ...more])).status).toBe(1);
    },
  );

  test('a case that was never reached does not pass under -t', async () => {
    const exits = new PracticeFolder({
      'solutions/52.ts': 'const totalNQueens = () => { for (;;); }',
    });
    const env = { KATA_TIME_SCALE: '0.1' };
    expect((await exits.kata(['test', '52', '-t', 'six'], { env })).status).toBe(1);
  });

  test.each(['-o', '--passWithNoTests', '--listTests', '--onlyFailures', '--growth', '--nonsense'])(
    '%s is refused',
    async (flag) => {
      expect((await folder.kata(['test', flag])).status).toBe(2);
    },
  );

  test('one that npm swallowed is noticed', async () => {
    const env = { npm_lifecycle_script: 'node kata test', npm_config_t: 'true' };
    expect(await folder.kata(['test', '52', 'six'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('node kata test 52 -t'),
    });
  });
});

test("an attempt's path stands for its problem", async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': RIGHT, 'solutions/52-next.ts': WRONG });
  expect((await folder.kata(['test', 'solutions/52.ts'])).status).toBe(0);
  expect((await folder.json(['judge', 'solutions/52-next.ts'])).verdict).toBe('wrong-answer');
});

test('the pattern for specs survives the way that Jest rewrites it on Windows', () => {
  jest.isolateModules(() => {
    jest.doMock('path', () => path.win32);
    const { replacePathSepForRegex } = jest.requireActual('jest-regex-util');
    jest.dontMock('path');
    const pattern = new RegExp(replacePathSepForRegex(SPEC_PATTERN));
    expect('C:\\kata\\problems\\0052-n-queens-ii\\spec.ts').toMatch(pattern);
    expect('C:\\kata\\problems\\0052-n-queens-ii\\stub.ts').not.toMatch(pattern);
  });
});

test('plain Jest fails when it finds nothing to judge', async () => {
  const { env } = new PracticeFolder({ 'solutions/52.ts': WRONG });
  const args = [JEST, '--findRelatedTests', 'README.md', '--passWithNoTests'];
  expect(await runProcess(process.execPath, args, { cwd: REPO, env })).toMatchObject({
    status: 1,
    output: expect.stringContaining('Nothing was judged'),
  });
});

test.each([
  [RIGHT, 0],
  [WRONG, 1],
])('plain Jest, as an editor runs it, judges the attempt %#', async (source, status) => {
  const { env } = new PracticeFolder({ 'solutions/52.ts': source });
  const args = [JEST, 'problems/0052-n-queens-ii', '--reporters', 'default'];
  expect(await runProcess(process.execPath, args, { cwd: REPO, env })).toMatchObject({
    status,
    output: expect.stringContaining('solutions/52.ts'),
  });
});
