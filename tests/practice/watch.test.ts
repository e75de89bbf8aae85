import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { KATA, PracticeFolder } from '../support/practice-folder';
import { Terminal, until } from '../support/terminal';
import {
  drillFolder,
  eventsIn,
  LOG,
  logOf,
  QUEENS,
  returning,
  RIGHT,
  RIGHT_TWO_SUM,
  STUB,
  TWO_SUM,
  verdictsIn,
  withPatch,
} from './learner';

const got = (answer: number) => new RegExp(`got +${answer}\\b`);

/** An attempt that loops for ever, and first writes its process's id to a file. */
function endlessLoop(folder: PracticeFolder) {
  const marker = JSON.stringify(folder.path('pid'));
  return `function totalNQueens() {
    require('node:fs').writeFileSync(${marker}, String(process.pid));
    for (;;) {}
  }`;
}

async function loopingProcess(folder: PracticeFolder) {
  await until(
    () => folder.has('pid') && folder.read('pid') !== '',
    () => 'The loop never began.',
  );
  return Number(folder.read('pid'));
}

function ends(pid: number) {
  const isGone = () => {
    try {
      // Where nothing reaps orphans, one that has ended stays listed as a zombie.
      const stat = `/proc/${pid}/stat`;
      return (
        process.kill(pid, 0) && fs.existsSync(stat) && /\) Z/.test(fs.readFileSync(stat, 'utf8'))
      );
    } catch {
      return true;
    }
  };
  return until(isGone, () => `Process ${pid} is still running.`);
}

test('start shows the statement, judges each save and records it', async () => {
  const folder = new PracticeFolder();
  const terminal = new Terminal(folder, ['start', '52']);
  await terminal.shows(`Edit and save ${QUEENS}`);
  expect(terminal.screen).toContain('A chess queen');

  folder.write(QUEENS, returning(7));
  await terminal.shows(got(7));
  folder.write(QUEENS, RIGHT);
  await terminal.shows('Its review is due');
  terminal.press('q');

  expect(await terminal.exited).toBe(0);
  await terminal.shows('✓ Accepted');
  expect(terminal.isFullScreen).toBe(false);
  // An editor's save may be seen half done.
  expect(verdictsIn(folder).filter((it) => it !== 'compile-error')).toEqual([
    'wrong-answer',
    'accepted',
  ]);
});

test('survives saves by rename, and deletions', async () => {
  const folder = new PracticeFolder({ [QUEENS]: returning(7) });
  const terminal = new Terminal(folder, ['watch', '52']);
  await terminal.shows(got(7));

  for (const answer of [8, 9]) {
    fs.renameSync(folder.write('solutions/.swap', returning(answer)), folder.path(QUEENS));
    await terminal.shows(got(answer));
  }
  fs.rmSync(folder.path('solutions'), { recursive: true });
  await terminal.shows(`${QUEENS} is gone`);
  folder.write(QUEENS, returning(10));
  await terminal.shows(got(10));
});

test('a newer save drops an endless loop, and quitting leaves no process', async () => {
  const folder = new PracticeFolder();
  folder.write(QUEENS, endlessLoop(folder));
  const terminal = new Terminal(folder, ['watch'], { env: { KATA_TIME_SCALE: '1000' } });
  const first = await loopingProcess(folder);

  folder.write(QUEENS, returning(7));
  await terminal.shows(got(7));
  await ends(first);
  expect(verdictsIn(folder)).not.toContain('time-limit');

  fs.rmSync(folder.path('pid'));
  folder.write(QUEENS, endlessLoop(folder));
  const second = await loopingProcess(folder);
  terminal.press('\x03');
  expect(await terminal.exited).toBe(0);
  await ends(second);
});

test('an endless loop that is left alone gets its verdict, and the watch goes on', async () => {
  const folder = new PracticeFolder({ [QUEENS]: 'function totalNQueens() { for (;;) {} }' });
  const terminal = new Terminal(folder, ['watch'], { env: { KATA_TIME_SCALE: '0.2' } });
  await terminal.shows('✗ Time limit');
  folder.write(QUEENS, returning(7));
  await terminal.shows(got(7));
});

test('sees a helper, a second attempt, and with no problem named, any attempt', async () => {
  const folder = new PracticeFolder({ [QUEENS]: "export { totalNQueens } from './search';" });
  const terminal = new Terminal(folder, ['test', '--watch']);
  await terminal.shows('✗ Compile error');
  for (const answer of [7, 8]) {
    folder.write('solutions/search.ts', `export ${returning(answer)}`);
    await terminal.shows(got(answer));
  }
  folder.write('solutions/52.js', returning(9));
  await terminal.shows(got(9));
  folder.write(TWO_SUM, 'function twoSum() { return []; }');
  await terminal.shows('✗ Wrong answer · 1. Two Sum');
});

test('r reruns where no change can be seen', async () => {
  const folder = new PracticeFolder({ [QUEENS]: returning(7) });
  const frozenStamps = withPatch(
    folder,
    `const { statSync } = fs;
    fs.statSync = (file, options) => {
      const stats = statSync(file, options);
      const isAttempt = String(file).startsWith(process.env.KATA_HOME);
      return stats && Object.assign(stats, isAttempt && { size: 1, mtimeMs: 1, ctimeMs: 1 });
    };`,
  );
  const terminal = new Terminal(folder, ['watch', '52'], frozenStamps);
  await terminal.shows(got(7));
  folder.write(QUEENS, returning(8));
  terminal.press('r');
  await terminal.shows(got(8));
});

test('has keys for a hint, the explanation and the next problem', async () => {
  const folder = drillFolder({ [LOG]: logOf(1000, { type: 'study', list: 'drill' }) });
  const terminal = new Terminal(folder, ['start', '52']);
  await terminal.shows('Edit and save');
  terminal.press('hh');
  await terminal.shows('Hint 2 of 3');
  expect(terminal.screen).not.toContain('Hint 3');

  terminal.press('e');
  await terminal.shows('Show it?');
  terminal.press('n');
  await terminal.shows('h hint');
  terminal.press('ey');
  await terminal.shows(/N-Queens II, explained[^]*Hint 3/);

  terminal.press('n');
  await terminal.shows(`Edit and save ${TWO_SUM}`);
  expect(folder.read(QUEENS)).toBe(STUB);
  const types = eventsIn(folder).map(({ type }) => type);
  expect(types).toEqual(['study', 'start', 'hint', 'hint', 'explain', 'park', 'start']);
});

test('a small terminal scrolls, and is redrawn when it is resized', async () => {
  const terminal = new Terminal(new PracticeFolder(), ['start', '52'], { rows: 12 });
  await terminal.shows('Edit and save');
  expect(terminal.screen).not.toContain('Constraints');
  terminal.press('     ');
  await terminal.shows('Constraints');
  terminal.resize(60, 70);
  await terminal.shows(/A chess queen[^]*Constraints/);
});

(process.platform === 'win32' ? test.skip : test)('a signal restores the terminal', async () => {
  const terminal = new Terminal(new PracticeFolder(), ['start', '52']);
  await terminal.shows('Edit and save');
  expect(await terminal.kill('SIGTERM')).toBe(143);
  await until(
    () => !terminal.isFullScreen,
    () => terminal.screen,
  );
  expect(terminal.raw).toContain('\x1b[?25h');
});

test('with no terminal, it prints one verdict after another', async () => {
  const folder = new PracticeFolder({ 'mine.ts': returning(7) });
  const args = [KATA, 'test', '52', 'mine.ts', '--watchAll'];
  const child = spawn(process.execPath, args, { cwd: folder.root, env: folder.env });
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  try {
    await until(
      () => got(7).test(output),
      () => output,
    );
    folder.write('mine.ts', RIGHT);
    await until(
      () => output.includes('✓ Accepted'),
      () => output,
    );
  } finally {
    child.kill();
  }
  expect(output).not.toContain('\x1b');
  expect(folder.has(LOG)).toBe(false);
});

test('keys open an editor, run an input of your own, and show the growth', async () => {
  const folder = new PracticeFolder({ [TWO_SUM]: 'const twoSum = () => [0, 1];' });
  const terminal = new Terminal(folder, ['watch', '1'], {
    env: { LAUNCH_EDITOR: 'no-such-editor' },
    rows: 90,
  });
  await terminal.shows('Wrong answer');
  terminal.press('i');
  await terminal.shows('Type an input, such as nums =');
  terminal.press('[5,70,7], 77\r');
  await terminal.shows(/expected +\[1,2\]\s+got +\[0,1\][^]*q quit/);
  terminal.press('o');
  await terminal.shows('No editor was found');
  folder.write(TWO_SUM, RIGHT_TWO_SUM);
  await terminal.shows('Accepted');
  terminal.press('g');
  await terminal.shows('yours  ○ reference');
});
