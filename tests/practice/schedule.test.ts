import { listProblems } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';
import { chooseNext } from '../../src/app/choose';
import { chooseMockProblems } from '../../src/app/mock';
import { ProgressLog } from '../../src/app/progress/progress';
import { latestOf, standingsOf, weakest } from '../../src/app/standing';
import { daysBetween, MINUTE_MS } from '../../src/app/time';
import { PracticeFolder } from '../support/practice-folder';

const LIBRARY = [
  [10, 'Trees', 'hard'],
  [11, 'Trees', 'easy'],
  [12, 'Trees', 'medium'],
  [13, 'Stack', 'medium'],
  [14, 'Stack', 'easy'],
  [15, 'Puzzles', 'hard'],
] as const;

/** A learner with a small library and a clock that the test moves. */
class Simulation {
  now = 0;
  private runs = 0;
  private readonly attempts = new Set<number>();
  private readonly folder = new PracticeFolder();
  readonly progress = new ProgressLog(workspaceAt(this.folder.root), () => this.now);
  readonly problems;

  constructor() {
    for (const [number, topic, difficulty] of LIBRARY) {
      const lists = topic === 'Trees' ? '[woods]' : '[]';
      const fields = `title: P${number}\ndifficulty: ${difficulty}\ntopic: ${topic}\nlists: ${lists}\npatterns: [${topic}, other]`;
      this.folder.write(`problems/${number}-p/README.md`, `---\n${fields}\n---\n`);
    }
    const problemFolders = [this.folder.path('problems')];
    this.problems = listProblems({ ...workspaceAt(this.folder.root), problemFolders });
    this.goToDay(0);
  }

  /** The weeks run through the start of summer time, where there is one. */
  goToDay(day: number, hour = 19) {
    this.now = new Date(2026, 2, 1 + day, hour).getTime();
  }

  wait(minutes: number) {
    this.now += minutes * MINUTE_MS;
  }

  start(number: number) {
    this.attempts.add(number);
    const [, , difficulty] = LIBRARY.find((it) => it[0] === number)!;
    this.progress.record({ type: 'start', problem: number, difficulty });
  }

  run(problem: number, verdict, hash = String(this.runs++)) {
    this.progress.record({ type: 'run', problem, file: 'attempt.ts', hash, verdict });
  }

  /** A run as it is recorded today. `run` leaves `shortfalls` out, as older logs do. */
  save(problem: number, verdict, ...shortfalls: string[]) {
    const hash = String(this.runs++);
    this.progress.record({ type: 'run', problem, file: 'attempt.ts', hash, verdict, shortfalls });
  }

  solve(problem: number, { minutes = 5, failures = 0, hints = 0, peek = false } = {}) {
    this.start(problem);
    for (let hint = 1; hint <= hints; hint++) this.progress.record({ type: 'hint', problem, hint });
    if (peek) this.progress.record({ type: 'explain', problem });
    for (let count = 0; count < failures; count++) this.run(problem, 'wrong-answer');
    this.wait(minutes);
    this.run(problem, 'accepted');
  }

  recall(problem: number, grade) {
    this.wait(1);
    this.progress.record({ type: 'card', kind: 'recall', problem, grade });
  }

  get standings() {
    const filesOf = (it) => (this.attempts.has(it.number) ? [it.file('README.md')] : []);
    return standingsOf(this.problems, filesOf, this.progress.history(), this.now);
  }

  of(number: number) {
    return this.standings.find(({ problem }) => problem.number === number)!;
  }

  grades(number: number) {
    return this.of(number).solves.map(({ grade }) => grade);
  }

  next(list?: string) {
    const history = { problems: {}, studyList: list };
    const choice = chooseNext({ standings: this.standings, history, now: this.now });
    return choice && ([choice.reason, choice.problem.number] as const);
  }
}

describe('saves in quick succession are one try', () => {
  test.each([
    [0.5, 'good'],
    [1.5, 'hard'],
  ])('four failures %d minutes apart are %s', (minutes, grade) => {
    const learner = new Simulation();
    learner.start(11);
    for (let count = 0; count < 4; count++) {
      learner.save(11, 'wrong-answer');
      learner.wait(minutes);
    }
    learner.save(11, 'accepted');
    expect(learner.grades(11)).toEqual([grade]);
  });
});

describe('a solve with a shortfall', () => {
  function fallShort(learner = new Simulation(), kind = 'growth') {
    learner.start(11);
    learner.wait(2);
    learner.save(11, 'accepted', kind);
    learner.wait(2);
    return learner;
  }

  test.each(['growth', 'space', 'rule'])('of %s comes back the next day', (kind) => {
    const learner = fallShort(new Simulation(), kind);
    expect(learner.of(11).status).toBe('solved');
    expect(daysBetween(learner.now, learner.of(11).dueAt!)).toBe(1);
  });

  test.each<[string, string, (learner: Simulation) => void]>([
    ['at once', 'good', () => {}],
    ['after more tidying', 'good', (it) => it.save(11, 'accepted', 'growth')],
    ['from a clean stub', 'good', (it) => it.start(11)],
    ['after another problem', 'good', (it) => it.solve(12, { minutes: 59 })],
    ['past par', 'hard', (it) => it.wait(20)],
    ['with a hint', 'hard', (it) => it.progress.record({ type: 'hint', problem: 11, hint: 1 })],
    ['from the explanation', 'again', (it) => it.progress.record({ type: 'explain', problem: 11 })],
    ['after a break', 'again', (it) => it.wait(61)],
  ])('that is mended %s is %s', (_, grade, meanwhile) => {
    const learner = fallShort();
    meanwhile(learner);
    learner.save(11, 'accepted');
    expect(learner.grades(11)).toEqual([grade]);
  });

  test('at a review brings the problem back sooner, and leaves earlier solves alone', () => {
    const learner = new Simulation();
    learner.solve(11);
    learner.goToDay(16);
    fallShort(learner);
    expect(daysBetween(learner.now, learner.of(11).dueAt!)).toBeLessThan(5);
    learner.save(11, 'accepted');
    expect(learner.grades(11)).toEqual(['easy', 'good']);
  });

  test('costs nothing when it is an experiment with solved code', () => {
    const learner = new Simulation();
    learner.solve(11);
    learner.save(11, 'accepted', 'growth');
    expect(learner.grades(11)).toEqual(['easy']);
  });
});

describe('a grade comes from what happened', () => {
  test.each([
    ['easy', 16, { minutes: 5 }],
    ['good', 4, { minutes: 10 }],
    ['good', 4, { failures: 3 }],
    ['hard', 2, { failures: 4 }],
    ['hard', 2, { hints: 1 }],
    ['hard', 2, { minutes: 16 }],
    ['again', 1, { hints: 3 }],
    ['again', 1, { peek: true }],
  ])('%s, and due in %i days, after %j', (grade, days, how) => {
    const learner = new Simulation();
    learner.solve(11, how);
    expect(learner.grades(11)).toEqual([grade]);
    expect(daysBetween(learner.now, learner.of(11).dueAt!)).toBe(days);
  });

  test('a hard problem is allowed more time', () => {
    const learner = new Simulation();
    learner.solve(10, { minutes: 16 });
    expect(learner.grades(10)).toEqual(['easy']);
  });

  test('syntax errors, and one run recorded many times, are not many failures', () => {
    const learner = new Simulation();
    learner.start(11);
    for (let count = 0; count < 9; count++) learner.run(11, 'compile-error');
    for (let count = 0; count < 9; count++) learner.run(11, 'wrong-answer', 'same');
    expect(learner.of(11).round?.failedRuns).toBe(1);
  });

  test("a night's sleep is neither slow nor quick", () => {
    const learner = new Simulation();
    learner.start(11);
    learner.goToDay(1);
    learner.run(11, 'accepted');
    expect(learner.grades(11)).toEqual(['good']);
  });

  test('time spent on another problem does not count', () => {
    const learner = new Simulation();
    learner.start(11);
    learner.solve(12, { minutes: 24 });
    learner.wait(3);
    learner.run(11, 'accepted');
    expect(learner.grades(11)).toEqual(['easy']);
  });

  test('a reset in mid-round does not wipe out a hint', () => {
    const learner = new Simulation();
    learner.progress.record({ type: 'hint', problem: 11, hint: 1 });
    learner.solve(11);
    expect(learner.grades(11)).toEqual(['hard']);
  });

  test('polishing solved code, or reading the answer after it, is no review', () => {
    const learner = new Simulation();
    learner.solve(11);
    learner.progress.record({ type: 'explain', problem: 11 });
    learner.run(11, 'wrong-answer');
    learner.run(11, 'accepted');
    expect(learner.grades(11)).toEqual(['easy']);
  });

  test.each([8 * 60, 365 * 24 * 60])('a clock that was %d minutes fast leaves no mark', (fast) => {
    const [learner, steady] = [new Simulation(), new Simulation()];
    learner.wait(fast);
    learner.start(11);
    learner.wait(-fast);
    steady.start(11);
    for (const each of [learner, steady]) {
      each.wait(10);
      each.run(11, 'accepted');
      each.wait(1);
      each.start(13);
    }
    expect(learner.standings.map(({ dueAt }) => dueAt)).toEqual(
      steady.standings.map(({ dueAt }) => dueAt),
    );
    expect(latestOf(learner.standings)?.number).toBe(13);
    learner.wait(fast + 60);
    expect(latestOf(learner.standings)?.number).toBe(13);
  });

  test('a clock that is put back does not put a run before its start', () => {
    const learner = new Simulation();
    learner.solve(11);
    learner.goToDay(20);
    learner.start(11);
    learner.wait(-90);
    learner.run(11, 'accepted');
    expect(learner.grades(11)).toHaveLength(2);
  });
});

describe('next', () => {
  function newProblems(list?: string) {
    const learner = new Simulation();
    const order: number[] = [];
    for (let next = learner.next(list); next; next = learner.next(list)) {
      order.push(next[1]);
      learner.solve(next[1]);
    }
    return order;
  }

  test('meets each topic, and then mixes them, with easier problems first', () => {
    expect(newProblems()).toEqual([14, 11, 15, 13, 12, 10]);
  });

  test('keeps to the chosen list', () => {
    expect(newProblems('woods')).toEqual([11, 12, 10]);
  });

  test('offers a review from the start of its day, the longest overdue first', () => {
    const learner = new Simulation();
    learner.solve(10, { hints: 1 });
    learner.solve(12, { peek: true });
    learner.goToDay(0, 23);
    expect(learner.next()).toEqual(['new', 14]);
    learner.goToDay(1, 6);
    expect(learner.next()).toEqual(['review', 12]);
    learner.goToDay(9);
    expect(learner.next()).toEqual(['review', 12]);
  });

  test('does not offer at 00:05 what was solved at 23:55', () => {
    const learner = new Simulation();
    learner.goToDay(0, 23);
    learner.solve(12, { peek: true, minutes: 55 });
    learner.wait(10);
    expect(learner.of(12).status).toBe('solved');
    learner.goToDay(1, 4);
    expect(learner.of(12).status).toBe('due');
  });

  test('gives a backlog half of the day, and then a new problem', () => {
    const learner = new Simulation();
    for (const number of [10, 11, 12]) learner.solve(number, { peek: true });
    learner.goToDay(1);
    learner.solve(10, { minutes: 20 });
    expect(learner.next()).toEqual(['review', 11]);
    learner.solve(11, { minutes: 12 });
    expect(learner.next()).toEqual(['new', 14]);
    learner.solve(14, { minutes: 35 });
    expect(learner.next()).toEqual(['review', 12]);
  });

  test('a skipped review waits for tomorrow, and is not resumed', () => {
    const learner = new Simulation();
    learner.solve(12, { peek: true });
    learner.goToDay(1);
    learner.start(12);
    expect(learner.next()).toEqual(['unfinished', 12]);
    learner.progress.record({ type: 'park', problem: 12 });
    expect(learner.next()).toEqual(['new', 14]);
    learner.goToDay(2);
    expect(learner.next()).toEqual(['review', 12]);
  });

  test('comes back to unfinished problems when no new one is left', () => {
    const learner = new Simulation();
    for (const number of [12, 11, 10]) {
      learner.start(number);
      learner.progress.record({ type: 'park', problem: number });
      learner.wait(1);
    }
    learner.goToDay(1);
    expect(learner.next('woods')).toEqual(['unfinished', 12]);
  });
});

test('over twelve weeks, what is remembered comes back ever later, and what is not, soon', () => {
  const learner = new Simulation();
  const days: Record<number, number[]> = {};
  for (let day = 0; day < 12 * 7; day++) {
    learner.goToDay(day);
    for (const { problem, status, comesAs } of learner.standings) {
      if (status !== 'due' || comesAs !== 'card') continue;
      days[problem.number].push(day);
      learner.recall(problem.number, 'good');
    }
    for (let sitting = 0; sitting < 2; sitting++) {
      const [, number] = learner.next() ?? [];
      if (number === undefined) break;
      (days[number] ??= []).push(day);
      learner.solve(number, { failures: 1, peek: number === 12 && day < 14 });
    }
  }
  const gapsOf = (number: number) => days[number].slice(1).map((day, i) => day - days[number][i]);

  expect(Object.keys(days)).toHaveLength(LIBRARY.length);
  for (const number of [10, 11, 13, 14, 15]) {
    const [first, second] = gapsOf(number);
    expect(first).toBeLessThan(14);
    expect(second).toBeGreaterThan(2 * first);
  }
  expect(days[12].filter((day) => day < 14).length).toBeGreaterThanOrEqual(10);
  expect(gapsOf(12).at(-1)).toBeGreaterThan(3);
  expect(learner.standings.map(({ status }) => status)).not.toContain('due');
});

test('what went well comes back as a card, and is solved again once it is forgotten', () => {
  const learner = new Simulation();
  learner.solve(11, { minutes: 10 });
  learner.solve(12, { hints: 1 });
  learner.goToDay(4);
  expect(learner.of(11)).toMatchObject({ status: 'due', comesAs: 'card' });
  expect(learner.of(12)).toMatchObject({ status: 'due', comesAs: 'solve' });
  learner.solve(12);
  expect(learner.next()).toEqual(['new', 14]);

  learner.recall(11, 'again');
  learner.goToDay(5);
  expect(learner.next()).toEqual(['review', 11]);
  learner.solve(11);
  expect(learner.of(11)).toMatchObject({ status: 'solved', comesAs: 'card' });
});

test('a lapse brings a well-known problem back within days', () => {
  const learner = new Simulation();
  learner.solve(11);
  learner.goToDay(16);
  learner.solve(11, { peek: true });
  expect(daysBetween(learner.now, learner.of(11).dueAt!)).toBeLessThan(5);
});

test('the weakest pattern is the one with most struggles, solved or not', () => {
  const learner = new Simulation();
  learner.solve(13, { hints: 1 });
  learner.solve(14);
  learner.solve(15);
  learner.solve(11, { peek: true });
  learner.progress.record({ type: 'hint', problem: 10, hint: 1 });
  expect(weakest(learner.standings)).toEqual([
    { name: 'Trees', struggled: 2, tried: 2 },
    { name: 'Stack', struggled: 1, tried: 2 },
  ]);
});

test('a struggle counts against the approach that was used', () => {
  const learner = new Simulation();
  learner.progress.record({ type: 'hint', problem: 11, hint: 1 });
  const run = { problem: 11, file: 'attempt.ts', hash: 'a', verdict: 'accepted' } as const;
  learner.progress.record({ type: 'run', ...run, patterns: ['bfs'] });
  expect(weakest(learner.standings)).toEqual([{ name: 'bfs', struggled: 1, tried: 1 }]);
});

describe('a mock interview draws', () => {
  const draws = (learner: Simulation, count: number) => {
    const { standings, now } = learner;
    return Array.from({ length: 50 }, () => chooseMockProblems(standings, count, now));
  };

  test('two topics, and at most one hard problem', () => {
    for (const [first, second] of draws(new Simulation(), 2)) {
      expect(first.details.topic).not.toBe(second.details.topic);
      expect(first.details.difficulty).not.toBe('hard');
    }
  });

  test('what was not seen lately, and then what was seen longest ago', () => {
    const learner = new Simulation();
    learner.solve(11);
    learner.goToDay(20);
    for (const number of [13, 10, 12, 14]) learner.solve(number);
    for (const drawn of draws(learner, 3)) {
      expect(drawn.map(({ number }) => number)).toEqual([11, 13, 15]);
    }
  });
});
