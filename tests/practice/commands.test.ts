import { DAY_MS } from '../../src/app/time';
import { PracticeFolder } from '../support/practice-folder';
import { Terminal } from '../support/terminal';
import {
  drillFolder,
  eventsIn,
  failingDisk,
  LOG,
  logOf,
  QUEENS,
  returning,
  RIGHT,
  RIGHT_TWO_SUM,
  solved,
  statusOf,
  STUB,
  TWO_SUM,
} from './learner';

describe('start and next', () => {
  test('a bare start resumes the open attempt, and else picks from the chosen list', async () => {
    const folder = drillFolder();
    expect((await folder.kata(['next', '--list', 'Drill'])).stdout).toContain('Next in drill: 1.');
    expect((await folder.kata(['start'])).stdout).toContain(`still in ${TWO_SUM}`);

    folder.write(TWO_SUM, RIGHT_TWO_SUM);
    await folder.kata(['judge', '1']);
    expect((await folder.kata(['start'])).stdout).toContain(`Write your solution in ${QUEENS}`);

    folder.write(QUEENS, RIGHT);
    await folder.kata(['judge', '52']);
    expect((await folder.kata(['start'])).stdout).toContain('drill has no new problem left');
  });

  test('a file that was never judged is an open attempt too', async () => {
    const folder = new PracticeFolder({ 'solutions/52.js': returning(1) });
    expect((await folder.kata(['start'])).stdout).toContain('still in solutions/52.js');
  });

  test('a full disk leaves no half of a stub', async () => {
    const folder = new PracticeFolder();
    expect((await folder.kata(['start', '52'], failingDisk(folder, 'ENOSPC', 9))).status).toBe(2);
    expect(folder.has(QUEENS)).toBe(false);
  });

  test('a review gets a stub of its own, once, and leaves the solution as it is', async () => {
    const struggle = logOf(101 * DAY_MS, { type: 'explain', problem: 52 });
    const folder = new PracticeFolder({ [QUEENS]: RIGHT, [LOG]: struggle + solved(52, 100) });
    const review = 'solutions/0052-n-queens-ii.review.ts';
    await folder.kata(['start', '52']);
    expect(folder.has(review)).toBe(false);

    expect((await folder.kata(['start'])).stdout).toContain('52. N-Queens II is due for review');
    expect([folder.read(QUEENS), folder.read(review)]).toEqual([RIGHT, STUB]);
    expect((await folder.json(['judge', '52'])).verdict).toBe('not-started');
    await folder.kata(['judge', '52', QUEENS]);
    expect(await statusOf(folder, 52)).toBe('due');

    folder.write(review, RIGHT);
    expect((await folder.kata(['next'])).stdout).toContain(`still in ${review}`);
    await folder.kata(['judge', '52']);
    expect(await statusOf(folder, 52)).toBe('solved');
  });
});

test('hint reveals one at a time, and records each once', async () => {
  const folder = new PracticeFolder({ [QUEENS]: STUB });
  const shown: unknown[] = [];
  for (let count = 0; count < 4; count++) {
    shown.push((await folder.kata(['hint'])).stdout.match(/(?<=Hint )\d(?= of 3)/g)?.join());
  }
  expect(shown).toEqual(['1', '2', '3', '1,2,3']);
  expect(eventsIn(folder).map(({ hint }) => hint)).toEqual([1, 2, 3]);
});

describe('explain', () => {
  test('shows nothing of an unsolved problem where it cannot ask', async () => {
    const folder = new PracticeFolder();
    expect(await folder.kata(['explain', '52'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--yes'),
    });
    expect(folder.has(LOG)).toBe(false);
  });

  test('asks on a terminal, and records only a yes', async () => {
    const folder = new PracticeFolder();
    const answer = async (keys: string) => {
      const terminal = new Terminal(folder, ['explain', '52'], { env: { FORCE_COLOR: '1' } });
      await terminal.shows('[y/N]');
      terminal.press(keys);
      await terminal.exited;
      return terminal;
    };
    expect((await answer('\r')).screen).not.toContain('The insight');
    expect(folder.has(LOG)).toBe(false);

    const terminal = await answer('y\r');
    await terminal.shows('Follow-ups');
    expect(terminal.raw).toContain('mfunction\x1b[');
    expect(eventsIn(folder)).toMatchObject([{ type: 'explain', problem: 52 }]);
  });

  test('of a solved problem puts each reference under its section, with no markup', async () => {
    const folder = new PracticeFolder({ [LOG]: solved(52, 1) });
    const { stdout } = await folder.kata(['explain', 'n', 'queens', 'ii']);
    const order = stdout.match(/^Solution \d:|function totalNQueens/gm)?.map((it) => it[0]);
    expect(order?.join('')).toBe('SfSfSf');
    expect(stdout).not.toMatch(/<details>|<summary>|\*\*time|```/);
    expect(stdout).not.toContain('\x1b');
  });
});

describe('list', () => {
  const struggle = logOf(101 * DAY_MS, { type: 'explain', problem: 52 });
  const folder = drillFolder({ [LOG]: struggle + solved(52, 100), [TWO_SUM]: '// soon' });
  const numbers = async (...filters: string[]) =>
    (await folder.json(['list', '--list', 'drill', ...filters])).map(({ number }) => number);

  test('--json gives the promised fields', async () => {
    const [first, second] = await folder.json(['list', '--list', 'drill']);
    expect(first).toEqual({
      number: 1,
      patterns: ['hash-map'],
      slug: 'two-sum',
      title: 'Two Sum',
      difficulty: 'easy',
      topic: 'Arrays & Hashing',
      lists: ['drill'],
      status: 'started',
      draft: false,
    });
    expect(Date.parse(second.due)).toBeLessThan(Date.now());
  });

  test('filters by topic, difficulty and status', async () => {
    expect(await numbers('--topic', 'backtrack')).toEqual([52]);
    expect(await numbers('--difficulty', 'EASY')).toEqual([1]);
    expect(await numbers('--status', 'due')).toEqual([52]);
    expect(await numbers('--status', 'new')).toEqual([]);
  });

  test('names the choices when a filter fits none', async () => {
    expect(await folder.kata(['list', '--difficulty', 'brutal'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('easy, medium, hard'),
    });
  });

  test('shows bars by topic and list, the weakest patterns and what is due', async () => {
    const { stdout } = await folder.kata(['list', '--list', 'drill']);
    expect(stdout).toMatch(/^Backtracking +█{20} 1\/1$/m);
    expect(stdout).toMatch(/^drill +█{10}░{10} 1\/2$/m);
    expect(stdout).toMatch(/Weakest patterns\n {2}backtracking: 1 of 1/);
    expect(stdout).toMatch(/Due for review\n {2}52. N-Queens II, due \d+ days ago/);
  });
});
