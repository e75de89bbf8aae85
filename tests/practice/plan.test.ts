import { listProblems } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';
import { chooseNext } from '../../src/app/choose';
import { CARD_MINUTES, dealCards } from '../../src/app/deck';
import { isOnList } from '../../src/app/filter';
import { forecast } from '../../src/app/forecast';
import { Kata } from '../../src/app/kata';
import { apply, type PracticeHistory } from '../../src/app/progress/history';
import { PAR_MINUTES } from '../../src/app/progress/round';
import { standingsOf } from '../../src/app/standing';
import { daysBetween, formatDay, MINUTE_MS, startOfDay } from '../../src/app/time';
import { PracticeFolder, REPO } from '../support/practice-folder';
import { drillFolder, eventsIn } from './learner';

const PROBLEMS = listProblems(workspaceAt(REPO));
const LIST = 'blind75';
const ON_LIST = PROBLEMS.filter((it) => isOnList(it, LIST));
const dayAt = (day: number) => new Date(2027, 2, 1 + day, 19).getTime();

/** Does what `next` says for the planned time each day, taking `pace` times par. */
function practise(days: number, minutes: number, pace: number) {
  const history: PracticeHistory = { problems: {} };
  let now = dayAt(0);
  const record = (action) => apply(history, { ...action, at: now });
  const standings = () => standingsOf(ON_LIST, () => [], history, now);
  record({ type: 'study', list: LIST });
  record({ type: 'plan', by: formatDay(dayAt(days)), minutes });

  const done: { day: number; reason: string; problem }[] = [];
  const forecasts = [];
  const recalled: { day: number; problem: number }[] = [];
  for (let day = 0, left = 0; day < days; day++) {
    now = dayAt(day);
    left = Math.min(left, 0) + minutes;
    const situation = { standings: standings(), history, now };
    const cards = dealCards(situation);
    // Only one forecast is compared with how it went. For today's work, one day is enough.
    const by = day === 14 ? history.plan!.by : dayAt(day + 1);
    forecasts.push(forecast(situation, { ...history.plan!, by }));
    // The last week has more cards than one drill holds.
    for (const { problem, status, comesAs } of situation.standings) {
      if (status !== 'due' || comesAs !== 'card') continue;
      record({ type: 'card', kind: 'recall', problem: problem.number, grade: 'good' });
      recalled.push({ day, problem: problem.number });
    }
    left -= cards.reduce((total, { kind }) => total + CARD_MINUTES[kind], 0);
    const mock = forecasts[day].today.find(({ kind }) => kind === 'mock');
    if (mock) {
      record({ type: 'mock-start', problems: [], minutes: mock.minutes });
      left -= mock.minutes;
    }
    for (let next; left > 0 && (next = chooseNext({ standings: standings(), history, now }));) {
      const { number: problem, details } = next.problem;
      const spent = PAR_MINUTES[details.difficulty] * pace * (next.reason === 'new' ? 1 : 0.5);
      record({ type: 'start', problem, difficulty: details.difficulty });
      now += spent * MINUTE_MS;
      left -= spent + (next.lesson ? 5 : 0);
      record({
        type: 'run',
        problem,
        file: 'a.ts',
        hash: `${day}`,
        verdict: 'accepted',
        shortfalls: [],
      });
      done.push({ day, ...next });
    }
  }
  return { done, recalled, forecasts, fresh: done.filter(({ reason }) => reason === 'new') };
}

describe('six weeks under a plan', () => {
  const quick = practise(42, 90, 0.7);
  const slow = practise(42, 45, 1.2);

  test('every pattern comes up before any comes up twice', () => {
    const patternOf = ({ details }) => details.patterns[0];
    const patterns = new Set(ON_LIST.map(patternOf));
    expect(new Set(quick.fresh.slice(0, patterns.size).map((it) => patternOf(it.problem)))).toEqual(
      patterns,
    );
  });

  test("each day's plan starts with what next opens", () => {
    for (const [day, { today }] of quick.forecasts.entries()) {
      expect(today[0]?.problem).toBe(quick.done.find((it) => it.day === day)?.problem);
    }
  });

  test('once every pattern is met, the topics take turns', () => {
    const topics = quick.fresh.slice(30, 40).map(({ problem }) => problem.details.topic);
    expect(new Set(topics).size).toBe(10);
  });

  test('a lesson comes just before a new pattern, a drill every day, and a mock every week', () => {
    expect(quick.forecasts[0].today.slice(0, 2)).toMatchObject([
      { kind: 'lesson', lesson: 'hash-map' },
      { kind: 'new', problem: { number: 1 } },
    ]);
    const daysWith = (kind: string) =>
      quick.forecasts.flatMap(({ today }, day) =>
        today.some((it) => it.kind === kind) ? day : [],
      );
    expect(daysWith('mock')).toEqual([7, 14, 21, 28, 35]);
    expect(daysWith('drill')).toHaveLength(41);
  });

  test("after two weeks, the forecast has learnt the learner's pace", () => {
    expect([quick.fresh.length, quick.forecasts[14].solvedByThen]).toEqual([75, 75]);
    expect(
      Math.abs(daysBetween(quick.forecasts[14].finishedAt!, dayAt(quick.fresh.at(-1)!.day))),
    ).toBeLessThanOrEqual(3);
    expect(slow.fresh.length).toBeLessThan(50);
    expect(Math.abs(slow.forecasts[14].solvedByThen - slow.fresh.length)).toBeLessThanOrEqual(4);
  });

  test('with time enough, everything is seen again in the last week', () => {
    const { done, recalled } = practise(42, 150, 0.7);
    const seen = [
      ...recalled,
      ...done.map(({ day, problem }) => ({ day, problem: problem.number })),
    ];
    expect(new Set(seen.filter(({ day }) => day >= 35).map((it) => it.problem)).size).toBe(75);
  });
});

test.each([
  [10, 10, 1],
  [105, 35, 3],
])('%i imported solutions fall due over %i days', (count, days, most) => {
  const history: PracticeHistory = { problems: {} };
  for (const [index, { number: problem }] of PROBLEMS.slice(0, count).entries()) {
    apply(history, {
      type: 'run',
      problem,
      file: 'a.js',
      hash: 'a',
      verdict: 'accepted',
      at: dayAt(0) + index * 300,
    });
  }
  const due = standingsOf(PROBLEMS, () => [], history, dayAt(0)).flatMap(
    ({ dueAt }) => dueAt ?? [],
  );
  expect(new Set(due).size).toBe(days);
  expect(
    Math.max(...due.map((at) => due.filter((other) => other === at).length)),
  ).toBeLessThanOrEqual(most + 1);
});

describe('the commands', () => {
  test('plan remembers its date and time, and a bad option changes nothing', async () => {
    const folder = new PracticeFolder();
    const by = formatDay(startOfDay(Date.now(), 30));
    await folder.kata(['plan', '--by', by, '--minutes', '45']);
    for (const bad of [
      ['--by', '2999-02-30'],
      ['--by', '2020-01-01'],
      ['--by', '9999-12-31'],
      ['--minutes', 'ten'],
    ]) {
      expect((await folder.kata(['plan', '--list', 'all', ...bad])).status).toBe(2);
    }
    expect(await folder.json(['plan'])).toMatchObject({ by, minutes: 45, list: LIST, fits: false });
    expect(eventsIn(folder)).toHaveLength(1);
  });

  test('plan, list, next and npm start agree, with and without an open attempt', async () => {
    const kata = new Kata(workspaceAt(new PracticeFolder().root));
    const choices = async () => [
      (await kata.overview()).next?.problem.number,
      (await kata.plan()).outlook.today[0].problem?.number,
      (await kata.next()).problem?.number,
    ];
    expect(await choices()).toEqual([1, 1, 1]);
    await kata.open(kata.problem('52'));
    expect(await choices()).toEqual([52, 52, 52]);
    expect((await kata.next({}, kata.problem('52'))).problem?.number).toBe(1);
  });

  test('plan and next say when the lesson solves the very problem', async () => {
    const folder = new PracticeFolder();
    const { today } = await folder.json(['plan']);
    expect(today.filter(({ kind }) => kind === 'lesson').slice(0, 2)).toMatchObject([
      { lesson: 'hash-map', number: 1, solvesProblem: true },
      { solvesProblem: false },
    ]);
    expect((await folder.kata(['plan'])).stdout.match(/lesson solves [^.]*\. [^.]*/g)).toEqual([
      'lesson solves 1. Two Sum',
    ]);
    expect((await folder.kata(['next'])).stdout).toContain('Its lesson solves this very problem');
    expect((await folder.kata(['next', '--skip'])).stdout).toContain('Read its lesson first');
  });

  test('next takes a pattern and a difficulty', async () => {
    const { stdout } = await new PracticeFolder().kata([
      'next',
      '--pattern',
      'trie',
      '--difficulty',
      'hard',
    ]);
    expect(stdout).toContain('212. Word Search II');
  });

  test('a bare list fits on two screens', async () => {
    expect((await new PracticeFolder().kata(['list'])).stdout.split('\n').length).toBeLessThan(48);
  });

  test('a lesson lists its problems, but is closed during a mock, whose debrief has the answers', async () => {
    const folder = drillFolder();
    const lesson = async () => (await folder.kata(['learn', 'Backtracking'])).stdout;
    expect(await lesson()).toMatch(/How to recognise it[^]*Subsets +medium[^]*N-Queens II +hard/);
    await folder.kata(['mock', '--list', 'drill', '--difficulty', 'easy', '--problems', '1']);
    // Each of them, or the one that is refused would name the pattern.
    for (const name of ['hash-map', 'heap']) {
      expect(await folder.kata(['learn', name])).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('node kata mock end'),
      });
    }
    expect((await folder.kata(['list', '--list', 'drill'])).stdout).not.toMatch(/ 1 +Two Sum/);
    expect((await folder.json(['list']))[0]).toMatchObject({ number: 1, patterns: [] });

    expect((await folder.kata(['mock', 'end'])).stdout).toMatch(
      /^(?![^]*Answer\n)[^]*kata learn hash-map[^]*Follow-ups/,
    );
    expect((await folder.kata(['learn', 'hash-map'])).stdout).toMatch(/ 1 +Two Sum/);
    expect((await folder.kata(['mock', 'debrief', '--answers'])).stdout).toMatch(
      /^(?![^]*<details>)[^]*Answer\n/,
    );
  });
});
