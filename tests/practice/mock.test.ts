import { Kata } from '../../src/app/kata';
import { MINUTE_MS } from '../../src/app/time';
import { workspaceAt } from '../../src/engine/library/workspace';
import { scoreText } from '../../src/report/debrief';
import { PracticeFolder } from '../support/practice-folder';
import { Terminal } from '../support/terminal';
import {
  contentsOf,
  drillFolder,
  eventsIn,
  EXAMPLES_ONLY,
  LOG,
  logOf,
  QUEENS,
  RIGHT,
  RIGHT_TWO_SUM,
  STUB,
  TWO_SUM,
  verdictsIn,
} from './learner';

const QUADRATIC = `function twoSum(nums, target) {
  for (let i = 0; i < nums.length; i++)
    for (let j = 0; j < i; j++) if (nums[i] + nums[j] === target) return [i, j];
}`;

/** An interview on problem 1 alone, which began some time ago. */
function begun(minutesAgo: number, minutes: number, attempt: string) {
  const log = logOf(minutesAgo * MINUTE_MS, { type: 'mock-start', problems: [1], minutes });
  return new PracticeFolder({ [TWO_SUM]: attempt, [LOG]: log });
}

test('saves run the examples, s runs the judge, and a closed terminal loses nothing', async () => {
  const folder = drillFolder({ [QUEENS]: RIGHT });
  const first = new Terminal(folder, ['mock', '--list', 'drill']);
  await first.shows('How will you solve it?');
  first.press('all pairs\r');
  await first.shows('worth testing');
  first.press('[3,3], 6\r');
  await first.shows('Name another');
  first.press('\r');
  await first.shows(/4\d:\d\d left · \[1\] 2 · Edit and save/);
  expect(folder.read(QUEENS)).toBe(STUB);
  expect(contentsOf(folder, 'solutions/.archive')).toEqual([RIGHT]);

  first.press('hen');
  await first.shows(/A chess queen[^]*How will you solve it/);
  first.press('\x03');
  await first.shows('1 [2]');
  folder.write(QUEENS, EXAMPLES_ONLY);
  await first.shows('Passed 2 examples');
  expect(verdictsIn(folder)).toEqual([]);
  first.press('s');
  await first.shows('✗ Wrong answer');
  expect(first.raw).not.toMatch(/Backtracking|Hashing|\b(easy|hard)\b|Hint|Accepted/);
  await first.kill('SIGHUP');

  const second = new Terminal(folder, ['start']);
  await second.shows(/left · \[1\] 2/);
  expect(folder.read(QUEENS)).toBe(EXAMPLES_ONLY);
  folder.write(TWO_SUM, QUADRATIC);
  await second.shows('Examples pass');
  second.press('s');
  await second.shows('✓ Accepted');
  expect(second.screen).not.toContain('O(n');

  second.press('fy');
  await second.shows('time complexity');
  second.press('O(n)\r');
  await second.shows('extra space');
  second.press('constant\r');
  await second.shows(/N-Queens II[^]*time complexity/);
  second.press('\x03');
  expect(await second.exited).toBe(0);
  await second.shows(/N-Queens II[^]*Follow-ups/);
  expect(second.screen).toMatch(/Solved 1 of 2 in \d+:\d\d of 45:00/);
  expect(second.screen).toMatch(/Two Sum · Arrays & Hashing · easy\n\n {2}time +solved at/);
  expect(second.screen).toMatch(/Your approach: all pairs[^]*Your inputs: \[3,3\], 6\n/);
  expect(second.screen).toMatch(/you said: O\(n\)\. Measured: .*O\(n²\).*\sThey\sdiffer/);
  expect(second.screen).toMatch(/you said: constant\. Measured: O\(1\).*\sThey\sagree/);
  expect(second.screen).toMatch(/growth +slower than the target/);
  expect(second.screen).toMatch(/submissions +1: Wrong answer at/);
});

test('the clock ends it', async () => {
  const folder = drillFolder();
  const terminal = new Terminal(folder, ['mock', '--list', 'drill', '--minutes', '0.02']);
  await terminal.shows('How will you solve it?');
  terminal.press('\x03');
  expect(await terminal.exited).toBe(0);
  await terminal.shows('Time is up. Solved 0 of 2');
  expect(eventsIn(folder).at(-1).type).toBe('mock-end');
});

test('leaving it keeps the clock running, and hints stay hidden until it ends', async () => {
  const folder = begun(10, 45, '// thinking');
  const terminal = new Terminal(folder, ['watch', '1']);
  await terminal.shows('How will you solve it?');
  terminal.press('\r\r\r');
  await terminal.shows(/3\d:\d\d left/);
  terminal.press('q');
  await terminal.shows('Go back with: npm start');

  for (const args of [['hint'], ['explain', '1', '--yes'], ['mock', 'debrief']]) {
    expect(await folder.kata(args)).toMatchObject({ status: 2, stdout: '' });
  }
  await folder.kata(['mock', 'end']);
  expect((await folder.kata(['hint'])).stdout).toContain('Hint 1 of 3');
});

test('with no terminal, it prints the questions and takes submissions', async () => {
  const folder = begun(10, 45, 'function twoSum() { return [0, 1]; }');
  expect((await folder.kata(['mock'])).stdout).toContain('node kata mock submit 1');
  expect((await folder.kata(['mock', 'submit'])).status).toBe(1);

  folder.write(TWO_SUM, RIGHT_TWO_SUM);
  const { status, stdout } = await folder.kata(['mock', 'submit', '1']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/submissions +2: Wrong answer at 1\d:\d\d, Accepted at/);
});

test('a solution that comes after the time is up does not count', async () => {
  const folder = begun(50, 45, RIGHT_TWO_SUM);
  const { status, stdout } = await folder.kata(['mock', 'submit']);
  expect(status).toBe(1);
  expect(stdout).toContain('Time is up. Solved 0 of 1 in 45:00 of 45:00');
  expect(stdout).toMatch(/your file +Accepted as it stands/);
});

test.each([
  [['--minutes', 'soon'], '--minutes takes a number'],
  [['--problems', '0'], '--problems takes a whole number'],
  [['--problems', '3', '--list', 'drill'], 'only 2 problems'],
  [['52'], 'picks its own problems'],
  [['submit'], 'No mock interview is under way'],
])('mock %j is refused, and touches nothing', async (args, message) => {
  const folder = drillFolder();
  const { status, stderr } = await folder.kata(['mock', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(folder.has('solutions')).toBe(false);
});

test('an interview works after the clock is set back', async () => {
  const folder = drillFolder();
  const later = new Kata(workspaceAt(folder.root), () => Date.now() + 120 * MINUTE_MS);
  (await later.beginInterview({ list: 'drill' })).interview.end();

  expect((await folder.kata(['mock', '--list', 'drill'])).stdout).toMatch(/has 4[45]:\d\d left/);
  folder.write(QUEENS, RIGHT);
  await folder.kata(['mock', 'submit', '52']);
  const interview = (await new Kata(later.workspace).openInterview())!;
  interview.end();
  expect(scoreText(interview)).toContain('Solved 1 of 2');
});
