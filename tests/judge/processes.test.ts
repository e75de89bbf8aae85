import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { KATA, PracticeFolder } from '../support/practice-folder';

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // In a container with no init, an orphan that has ended stays listed as a zombie.
  const stat = `/proc/${pid}/stat`;
  return !(existsSync(stat) && / Z /.test(readFileSync(stat, 'utf8')));
}

async function until(condition: () => boolean) {
  for (const deadline = Date.now() + 60_000; !condition(); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}

/** An endless loop that first writes down which process it is in. */
function loopingAttempt() {
  const folder = new PracticeFolder();
  folder.write(
    'solutions/52.js',
    `function totalNQueens() {
      require('fs').writeFileSync(${JSON.stringify(folder.path('pid'))}, String(process.pid));
      for (;;) {}
    }`,
  );
  return { folder, pid: () => (folder.has('pid') ? Number(folder.read('pid')) : 0) };
}

test('a time limit leaves no process behind', async () => {
  const { folder, pid } = loopingAttempt();
  const env = { KATA_TIME_SCALE: '0.1' };
  const { status } = await folder.kataInNewProcess(['judge', '52', '--no-suspect'], { env });
  expect(status).toBe(1);
  expect(pid()).toBeGreaterThan(0);
  await until(() => !isRunning(pid()));
});

test("Jest's workers die with kata test", async () => {
  const { folder, pid } = loopingAttempt();
  folder.write('solutions/1.js', 'var twoSum = () => { for (;;); };');
  const env = { ...folder.env, KATA_TIME_SCALE: '1000' };
  const parent = spawn(process.execPath, [KATA, 'test', '-w', '2'], { env, stdio: 'ignore' });
  await until(() => pid() > 0);
  parent.kill('SIGKILL');
  await until(() => !isRunning(pid()));
});

test.each([
  ['judge', 'SIGINT'],
  ['judge', 'SIGKILL'],
  ['test', 'SIGKILL'],
] as const)('the attempt dies when kata %s gets %s', async (command, signal) => {
  const { folder, pid } = loopingAttempt();
  // So long a limit that only the parent's death can end the loop.
  const env = { ...folder.env, KATA_TIME_SCALE: '1000' };
  const parent = spawn(process.execPath, [KATA, command, '52'], { env, stdio: 'ignore' });
  await until(() => pid() > 0);
  expect(isRunning(pid())).toBe(true);
  parent.kill(signal);
  await until(() => !isRunning(pid()));
});

test("a reference's process serves the next call, and ends with kata", async () => {
  const folder = new PracticeFolder({ 'solutions/52.js': 'var totalNQueens = () => 2;' });
  const reference = 'problems/0052-n-queens-ii/solution3.ts';
  const note = `require('fs').appendFileSync(${JSON.stringify(folder.path('pids'))}, process.pid + ' ');`;
  folder.copyProblem('0052-n-queens-ii').write(reference, `${note}\n${folder.read(reference)}`);
  expect((await folder.kataInNewProcess(['judge', '52', '--no-suspect'])).status).toBe(1);
  const pids = folder.read('pids').trim().split(' ').map(Number);
  expect([pids.length > 1, new Set(pids).size]).toEqual([true, 1]);
  await until(() => !isRunning(pids[0]));
});
