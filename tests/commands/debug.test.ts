import path from 'node:path';
import { KATA, PracticeFolder, REPO, runProcess } from '../support/practice-folder';

// The interface vanishes when compiled, so the lines match only through the source map.
const ATTEMPT = `interface Unused {
  field: number;
}

function totalNQueens(n: number): number {
  const doubled: number = n * 2;
  return doubled / 4;
}`;

test("a breakpoint in the learner's own file is hit", async () => {
  const folder = new PracticeFolder();
  const file = folder.write('solutions/52-first try.ts', ATTEMPT);
  const debuggerScript = path.join(REPO, 'tests', 'fixtures', 'breakpoint.js');
  // As the launch configuration calls it: with the open file in place of the problem.
  const args = ['--require', debuggerScript, KATA, 'debug', file, 'n = 7'];
  const env = { ...folder.env, BREAK_AT: `${file}:7` };
  const { status, stdout } = await runProcess(process.execPath, args, { env });
  expect(status).toBe(0);
  expect(stdout).toContain('paused with doubled = 14');
});

test('with no input it takes the first example, and later the last failure', async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': ATTEMPT.replace('/ 4', '/ n') });
  expect((await folder.kata(['debug', '52', ''])).stdout).toMatch(/first example[^]*n = 4/);
  await folder.kata(['judge', '52', '--no-suspect']);
  expect((await folder.kata(['debug', '52'])).stdout).toMatch(
    /last failing input[^]*n = 1\n +got +2/,
  );
});

test("a crash names the learner's line", async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': ATTEMPT.replace('n * 2', 'n.a.b') });
  expect(await folder.kata(['debug', '52'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('solutions/52.ts:6:'),
  });
});
