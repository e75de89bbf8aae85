import fs from 'node:fs';
import path from 'node:path';
import { manifest } from '#bootstrap/bundle';
import { workspaceAt } from '../../src/engine/library/workspace';
import { Desk } from '../../src/app/desk';
import { Passes } from '../../src/app/passes';
import { shortHash } from '../../src/support/files';
import {
  QUEENS,
  RIGHT,
  returning,
  statusOf,
  TWO_SUM,
  RIGHT_TWO_SUM,
  withPatch,
} from '../practice/learner';
import { PracticeFolder, REPO, shipped } from '../support/practice-folder';

const SKIPPED = 'unchanged since';
const PROBLEM = 'problems/0052-n-queens-ii';

test('a bare run skips what has passed, and puts failures last', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT, [TWO_SUM]: 'const twoSum = () => [];' });
  expect((await folder.kata(['test'])).output).toMatch(/Accepted · 52[^]*Wrong answer · 1\./);
  const second = await folder.kata(['test']);
  expect([second.status, second.output]).toEqual([
    1,
    expect.stringMatching(/^✓ 1 attempt is unchanged[^✓]*Wrong answer/),
  ]);

  folder.write(TWO_SUM, RIGHT_TWO_SUM);
  await folder.kata(['test']);
  expect(await folder.kata(['test'])).toMatchObject({
    status: 0,
    output: expect.stringMatching(/^✓ 2 attempts are unchanged.*\n\n$/),
  });
  for (const args of [['52'], ['--no-cache']]) {
    expect((await folder.kata(['test', ...args])).output).toMatch(/^[^]*Accepted · 52/);
  }
  folder.write(QUEENS, returning(2));
  expect((await folder.kata(['test'])).status).toBe(1);
});

test('a pass is judged again where the log or the cache has lost it', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT });
  await folder.kata(['test']);
  fs.rmSync(folder.path('solutions/progress.jsonl'));
  expect((await folder.kata(['test'])).output).not.toContain(SKIPPED);
  expect(await statusOf(folder, 52)).toBe('solved');

  const slot = path.join(manifest().cache, 'data', `${shortHash(folder.path(QUEENS))}.pass`);
  const sound = fs.readFileSync(slot);
  for (const damage of ['', sound.subarray(0, 10), Buffer.alloc(sound.length)]) {
    fs.writeFileSync(slot, damage);
    expect((await folder.kata(['test'])).output).not.toContain(SKIPPED);
  }
});

describe('the key of a pass', () => {
  const folderWithHelper = () =>
    new PracticeFolder({
      [QUEENS]: "import { count } from './count';\nexport const totalNQueens = count;",
      'solutions/count.js': 'export const count = () => 1;',
    }).copyProblem('0052-n-queens-ii');
  const keyIn = (folder, seed = 1) => {
    const desk = new Desk(workspaceAt(folder.root), Date.now);
    return new Passes(desk, seed).keyOf({ problem: desk.problem('52'), file: folder.path(QUEENS) });
  };

  test.each([
    [QUEENS, RIGHT],
    ['solutions/count.js', 'export const count = () => 2;'],
    ['solutions/count.ts', 'export const count = () => 3;'],
    ['solutions/52.cases.txt', 'n = 3'],
    [`${PROBLEM}/spec.ts`, shipped('0052-n-queens-ii/spec.ts').replace('352', '353')],
    [`${PROBLEM}/solution3.ts`, returning(1)],
    [`${PROBLEM}/solution4.ts`, returning(1)],
    [`${PROBLEM}/README.md`, `${shipped('0052-n-queens-ii/README.md')}\nMore.`],
  ])('changes with %s', async (name, content) => {
    const folder = folderWithHelper();
    const before = await keyIn(folder);
    expect([before, await keyIn(folder)]).toEqual([expect.any(String), before]);
    folder.write(name, content);
    expect([before, undefined]).not.toContain(await keyIn(folder));
  });

  test("changes with the seed, the limits and Node's version", async () => {
    const folder = folderWithHelper();
    const keys = [await keyIn(folder), await keyIn(folder, 2)];
    const env = jest.replaceProperty(process, 'env', { ...process.env, KATA_TIME_SCALE: '0.5' });
    keys.push(await keyIn(folder));
    env.restore();
    Object.defineProperty(process, 'version', { value: 'v99.0.0' });
    keys.push(await keyIn(folder));
    expect(new Set([...keys, undefined]).size).toBe(5);
  });

  test('does not exist for code that reads the world outside', async () => {
    const folder = new PracticeFolder({
      [QUEENS]: "const totalNQueens = (n) => require('fs').readFileSync('table')[n];",
    });
    expect(await keyIn(folder)).toBeUndefined();
  });
});

test('a changed tool or package remembers nothing', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT }).copyProblem('0052-n-queens-ii').copyTool();
  await folder.kata(['test']);
  expect((await folder.kata(['test'])).output).toContain(SKIPPED);
  folder.write(
    'src/engine/judge/limits.ts',
    `${folder.read('src/engine/judge/limits.ts')}\n// Changed.`,
  );
  expect((await folder.kata(['test'])).output).toContain('Accepted');
  const upgraded = withPatch(
    folder,
    `const { readFileSync } = fs;
    fs.readFileSync = (file, ...rest) => /core-js.package.json$/.test(file) ? Buffer.from('{"version":"9"}') : readFileSync(file, ...rest);`,
  );
  expect((await folder.kata(['test'], upgraded)).output).toContain('Accepted');
});

test("the documented test of a learner's own runs, and can fail", async () => {
  const [, source] = /### Your own tests[^]*?```ts\n([^]*?)```/.exec(
    fs.readFileSync(path.join(REPO, 'docs/commands.md'), 'utf8'),
  )!;
  const folder = new PracticeFolder({
    'solutions/0206-reverse-linked-list.ts': shipped(
      '0206-reverse-linked-list/solution2.ts',
    ).replace('export ', ''),
    'solutions/0206-reverse-linked-list.test.ts': `${source}
      test('has the globals', () => expect([toList([1]) instanceof ListNode, _.sum([1, 2]), new MinPriorityQueue().size()]).toEqual([true, 3, 0]));`,
    'solutions/other.test.js': "test('fails', () => expect(1).toBe(2));",
  });
  expect(await folder.kata(['test', '206'])).toMatchObject({
    status: 0,
    output: expect.stringMatching(/Accepted[^]*2 tests passed/),
  });
  expect(await folder.kata(['test'])).toMatchObject({
    status: 1,
    output: expect.stringMatching(/Failed · solutions\/other\.test\.js[^]*Expected: 2/),
  });
});

test('--coverage lists the lines of the attempt that no case reaches', async () => {
  const folder = new PracticeFolder({
    [QUEENS]: `function totalNQueens(n: number): number {
  if (n < 0) return -1;
  if (n > 9) {
    throw new Error('too large');
  }
  return [0, 1, 0, 0, 2, 10, 4, 40, 92, 352][n];
}`,
  });
  const { status, output } = await folder.kata(['test', '52', '--coverage']);
  expect([status, output.match(/\.ts:\d+ .*/g)]).toEqual([
    0,
    ['.ts:2  return -1;', ".ts:4  throw new Error('too large');"],
  ]);
  expect(output).not.toContain('bundles');
});

test('a draft that passes does not solve the shipped problem that it hides', async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': RIGHT }).copyProblem('0052-n-queens-ii');
  const draft = folder.path('problems/0052-count-queens');
  fs.cpSync(folder.path(PROBLEM), draft, { recursive: true });
  fs.writeFileSync(
    path.join(draft, 'README.md'),
    shipped('0052-n-queens-ii/README.md').replace('\n---', '\ndraft: true\n---'),
  );
  expect(await folder.json(['judge', '52'])).toMatchObject({
    problem: 'count-queens',
    notes: [
      {
        kind: 'hidden-problem',
        text: expect.stringContaining('move problems/0052-count-queens out'),
      },
    ],
  });
  expect(await statusOf(folder, 52)).toBe('solved');
  fs.rmSync(draft, { recursive: true });
  expect(await statusOf(folder, 52)).toBe('started');
  await folder.kata(['judge', '52']);
  expect(await statusOf(folder, 52)).toBe('solved');
});
