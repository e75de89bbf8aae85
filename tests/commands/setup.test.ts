import path from 'node:path';
import { PracticeFolder, REPO, runProcess, TUNED_NODE } from '../support/practice-folder';

describe('init', () => {
  test("adds what is missing, and keeps the folder's own files and scripts", async () => {
    const folder = new PracticeFolder({
      'package.json': '{ "type": "module", "scripts": { "test": "vitest" } }',
      'solutions/README.md': 'mine',
    });
    expect((await folder.kata(['init'])).stdout).toContain('Use "node kata test"');
    expect(JSON.parse(folder.read('package.json'))).toEqual({
      type: 'module',
      scripts: { test: 'vitest', start: 'node kata start', web: 'node kata web' },
      dependencies: { 'interview-kata': `file:${REPO}` },
    });
    expect(folder.read('solutions/README.md')).toBe('mine');
    expect((await folder.kata(['init'])).stdout).toContain('Nothing was missing.');
  });

  test.each([
    ['package.json', '{ broken', 'Correct it'],
    ['package.json', '{ "name": "interview-kata" }', 'a practice folder already'],
    ['kata.js', 'console.log("mine");', 'is in the way'],
  ])('refuses a %s of %s, and writes nothing', async (name, content, message) => {
    const folder = new PracticeFolder({ [name]: content });
    expect(await folder.kata(['init'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect([folder.read(name), folder.has('solutions')]).toEqual([content, false]);
  });
});

describe('index', () => {
  test('problems/README.md matches the problems', async () => {
    const ran = await new PracticeFolder().kata(['index', '--check'], { env: { KATA_HOME: REPO } });
    expect(ran).toMatchObject({ status: 0, stderr: '' });
  });

  test('drift is noticed', async () => {
    const folder = new PracticeFolder().copyProblem('0001-two-sum');
    await folder.kata(['index']);
    expect(folder.read('problems/README.md')).toContain('[Two Sum](0001-two-sum)');
    folder.copyProblem('0052-n-queens-ii');
    expect((await folder.kata(['index', '--check'])).status).toBe(1);
  });
});

test("in an editor, attempts see LeetCode's globals and never clash", async () => {
  const posix = (...parts) => path.join(REPO, ...parts).replaceAll(path.sep, '/');
  const folder = new PracticeFolder({
    'tsconfig.json': JSON.stringify({
      extends: posix('solutions', 'tsconfig.json'),
      compilerOptions: { typeRoots: [posix('node_modules', '@types')] },
      include: ['*.ts', posix('entries', 'practice.d.ts')],
    }),
    '48.ts':
      'function rotate(a: ListNode, b: Node) { new MinPriorityQueue<number>().enqueue(_.sum([1])); }',
    '189.ts':
      'class ListNode {}\nclass Queue {}\nfunction rotate(nums: number[]) { Object.groupBy(nums, String); }',
  });
  const tsc = path.join(REPO, 'node_modules', 'typescript', 'bin', 'tsc');
  expect(await runProcess(process.execPath, [TUNED_NODE, tsc], { cwd: folder.root })).toMatchObject(
    {
      status: 0,
      output: '',
    },
  );
});
