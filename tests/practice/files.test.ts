import fs from 'node:fs';
import { commandLine } from '../../src/report/values';
import { array, int, spec, string } from '../../src/engine/spec';
import { parseInputs } from '../../src/engine/spec/pasted';
import { PracticeFolder, REPO, runProcess } from '../support/practice-folder';
import { QUEENS, RIGHT, RIGHT_TWO_SUM, STUB, withPatch } from './learner';

test("reset never replaces a file that may be another problem's", async () => {
  const others = {
    'solutions/01-matrix.js': 'var updateMatrix = (mat) => mat;',
    'solutions/1-bit-characters.js': 'module.exports = function isOneBit() {}; var helper;',
  };
  const folder = new PracticeFolder(others);
  expect((await folder.kata(['reset', '1'])).status).toBe(0);
  for (const [name, source] of Object.entries(others)) expect(folder.read(name)).toBe(source);
});

test('files for problems that are not shipped get one line, and fail nothing', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT });
  for (const number of [8001, 8002, 8003])
    folder.write(`solutions/${number}.some-slug.js`, 'var f;');
  const { status, output } = await folder.kata(['test']);
  expect([status, output.match(/some-slug.*/g)]).toEqual([
    0,
    [expect.stringContaining('kata new')],
  ]);
});

test('saved cases are named as attempts are', async () => {
  const folder = new PracticeFolder({
    'solutions/1.ts': RIGHT_TWO_SUM,
    'solutions/1.cases.txt': '[70,7], 77',
  });
  await folder.kata(['run', '1', '[80,8], 88', '--save']);
  const { cases } = await folder.json(['judge', '1']);
  expect(cases.filter(({ kind }) => kind === 'saved')).toHaveLength(2);
  expect(folder.has('solutions/0001-two-sum.cases.txt')).toBe(false);
});

describe('a reset', () => {
  // Windows lets only an administrator make a link to a file.
  (process.platform === 'win32' ? test.skip : test)(
    'keeps a link, and says what it changed',
    async () => {
      const folder = new PracticeFolder({ 'elsewhere.ts': RIGHT, 'solutions/README.md': '' });
      fs.symlinkSync(folder.path('elsewhere.ts'), folder.path(QUEENS));
      expect((await folder.kata(['reset', '52'])).stdout).toContain(
        'is a link, so this changed elsewhere.ts',
      );
      await folder.kata(['reset', '52', '--restore', '1']);
      expect([
        fs.lstatSync(folder.path(QUEENS)).isSymbolicLink(),
        folder.read('elsewhere.ts'),
      ]).toEqual([true, RIGHT]);
    },
  );

  test('restores a name that differs only in letter case', async () => {
    const folder = new PracticeFolder({ 'solutions/n-queens-ii.ts': RIGHT });
    await folder.kata(['reset', '52']);
    fs.renameSync(folder.path('solutions/n-queens-ii.ts'), folder.path('solutions/N-Queens-II.ts'));
    // On a disk that ignores case, removing either name removes both.
    const caseBlind = withPatch(
      folder,
      `const { rmSync } = fs;
      fs.rmSync = (file, options) => {
        rmSync(file, options);
        rmSync(file.replace('N-Queens-II', 'n-queens-ii'), { ...options, force: true });
      };`,
    );
    await folder.kata(['reset', '52', '--restore', '1'], caseBlind);
    expect(folder.read('solutions/n-queens-ii.ts')).toBe(RIGHT);
  });

  test.each([
    [3, 0, STUB, ''],
    [Infinity, 2, RIGHT, 'held open by another program'],
  ])('meets a file that is held for %d tries', async (tries, status, content, message) => {
    const folder = new PracticeFolder({ [QUEENS]: RIGHT });
    const scanner = withPatch(
      folder,
      `const { renameSync } = fs; let tries = 0;
      fs.renameSync = (from, to) => {
        if (to.endsWith('ii.ts') && tries++ < ${tries}) throw Object.assign(new Error(), { code: 'EBUSY' });
        renameSync(from, to);
      };`,
    );
    expect(await folder.kata(['reset', '52'], scanner)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
    expect(folder.read(QUEENS)).toBe(content);
  });

  (process.platform === 'win32' ? test.skip : test)(
    "syncs the archive's folders before it replaces anything",
    async () => {
      const folder = new PracticeFolder({ [QUEENS]: RIGHT });
      const spy = withPatch(
        folder,
        `const { fsyncSync } = fs;
      fs.fsyncSync = (descriptor) => {
        const isIntact = !fs.readFileSync('${QUEENS}', 'utf8').includes('Not implemented');
        if (fs.fstatSync(descriptor).isDirectory() && isIntact) console.log('synced');
        fsyncSync(descriptor);
      };`,
      );
      // The entry, its problem's folder, .archive and solutions.
      expect((await folder.kata(['reset', '52'], spy)).stdout.match(/synced/g)).toHaveLength(4);
    },
  );
});

describe('a pasted input', () => {
  const params = { words: array(string()), k: int() };
  const problem = spec({ entry: 'f', params, returns: int(), examples: [] });
  const one = { words: ['a'], k: 1 };

  test.each([
    ['Input: words = ["a"], k = 1', [one]],
    ['输入：words = ["a"], k = 1\n输出：2', [one]],
    ['["a"]\\n1', [one]],
    ['["a"]\n1\n["b"]\n2\n', [one, { words: ['b'], k: 2 }]],
    [
      "Example 1:\nInput: ['a'], 1\nOutput: 2\nExplanation: it's so.\nExample 2:\nInput: ['a'], 1",
      [one, one],
    ],
    ['["Input: \\n"] 1', [{ words: ['Input: \n'], k: 1 }]],
  ])('%j', (text, inputs) => {
    expect(parseInputs(problem, text)).toEqual(inputs);
  });

  test('may be left out, for the last failure', async () => {
    const folder = new PracticeFolder({
      [QUEENS]: 'const totalNQueens = (n) => (n === 4 ? 2 : 1);',
    });
    await folder.kata(['judge', '52', '--no-suspect']);
    expect(await folder.json(['run', '52'])).toMatchObject({
      input: 'n = 2',
      verdict: 'wrong-answer',
    });
  });
});

test('asking for help is no error', async () => {
  expect((await new PracticeFolder().kata(['help', 'judge'])).status).toBe(0);
});

test('a printed command holds nothing that a shell expands', () => {
  expect(commandLine(['run', '1', 'n = [1]', 'a b.ts', '$(x).ts'])).toBe(
    'node kata run 1 "n = [1]" "a b.ts" YOUR-FILE',
  );
});

test('no documented command needs && or a -- that PowerShell drops', () => {
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    'solutions/README.md',
    ...fs
      .readdirSync(`${REPO}/docs`)
      .filter((it) => it.endsWith('.md'))
      .map((it) => `docs/${it}`),
  ];
  const commands = pages.flatMap(
    (page) => fs.readFileSync(`${REPO}/${page}`, 'utf8').match(/(?:npm|node kata) [^`\n]*/g) ?? [],
  );
  expect(commands.length).toBeGreaterThan(20);
  expect(commands.filter((command) => /&&| -- /.test(command))).toEqual([]);
});

test('plain Jest with other reporters fails a run that judged nothing', async () => {
  const { env } = new PracticeFolder({ [QUEENS]: RIGHT });
  const args = [
    require.resolve('jest/bin/jest'),
    '--reporters=default',
    '--passWithNoTests',
    'no-such-problem',
  ];
  expect(await runProcess(process.execPath, args, { cwd: REPO, env })).toMatchObject({
    status: 1,
    output: expect.stringContaining('Nothing was judged'),
  });
});
