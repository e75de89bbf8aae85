// Simulated learners follow the plan for two weeks. Only their clock and their luck are invented.
import { Kata } from '../src/app/kata';
import type { Action } from '../src/app/progress/events';
import { ProgressLog } from '../src/app/progress/progress';
import { PAR_MINUTES } from '../src/app/progress/round';
import { CARD_MINUTES } from '../src/app/deck';
import { MINUTE_MS } from '../src/app/time';
import type { Problem } from '../src/engine/library/problem';
import { workspaceAt } from '../src/engine/library/workspace';
import { Random } from '../src/engine/spec/random';
import { scratchFolder } from './support';

const DAYS = 14;
const DAILY_MINUTES = 45;
const SEEDS = [1, 2, 3];
/** In how many of 100 first solves the learner needs help. In a review, it is a third as many. */
const STRUGGLES = [20, 50, 80];
const FORGOTTEN_CARDS = 10;

type Minutes = Record<'new' | 'review' | 'drill' | 'lesson' | 'mock', number>;

export async function benchTwoWeeks(): Promise<void> {
  for (const struggles of STRUGGLES) {
    const spent: Minutes = { new: 0, review: 0, drill: 0, lesson: 0, mock: 0 };
    for (const seed of SEEDS) await practise(struggles, new Random(seed), spent);
    const total = Object.values(spent).reduce((sum, it) => sum + it);
    const shares = Object.entries(spent).map(
      ([kind, minutes]) => `${kind} ${Math.round((100 * minutes) / total)}%`,
    );
    console.log(`Needs help with ${struggles}% of new problems: ${shares.join(', ')}`);
  }
}

async function practise(struggles: number, random: Random, spent: Minutes): Promise<void> {
  const workspace = workspaceAt(scratchFolder());
  let now = new Date(2027, 2, 1, 19).getTime();
  let left = 0;
  const kata = new Kata(workspace, () => now);
  const progress = new ProgressLog(workspace, () => now);
  const record = (action: Action): void => progress.record(action);
  const happens = (percent: number): boolean => random.int(1, 100) <= percent;
  const spend = (kind: keyof Minutes, minutes: number): void => {
    now += minutes * MINUTE_MS;
    left -= minutes;
    spent[kind] += minutes;
  };

  function solve({ number: problem, details }: Problem, kind: 'new' | 'review'): void {
    record({ type: 'start', problem, difficulty: details.difficulty });
    const needsHelp = happens(kind === 'new' ? struggles : struggles / 3);
    if (needsHelp) record({ type: 'hint', problem, hint: happens(50) ? 1 : 3 });
    const pace = (needsHelp ? 1 : 0.7) * (kind === 'new' ? 1 : 0.75);
    spend(kind, PAR_MINUTES[details.difficulty] * pace);
    record({ type: 'run', problem, file: 'a.ts', hash: 'a', verdict: 'accepted', shortfalls: [] });
  }

  for (let day = 0; day < DAYS; day++) {
    now = new Date(2027, 2, 1 + day, 19).getTime();
    // A problem that runs over takes its time from the next day.
    left = Math.min(left, 0) + DAILY_MINUTES;
    const { today } = (await kata.plan({ minutes: String(DAILY_MINUTES) })).outlook;
    for (const { kind, problem } of today.some((it) => it.kind === 'drill')
      ? await kata.drill()
      : []) {
      spend('drill', CARD_MINUTES[kind]);
      const [pattern] = kind === 'pattern' ? kata.problem(String(problem)).details.patterns : [];
      const grade = happens(FORGOTTEN_CARDS) ? 'again' : 'good';
      record({ type: 'card', kind, problem, grade, pattern });
    }
    const mock = today.find(({ kind }) => kind === 'mock');
    if (mock) {
      record({ type: 'mock-start', problems: [], minutes: mock.minutes });
      spend('mock', mock.minutes);
    }
    while (left > 0) {
      const { problem, reason, lesson } = (await kata.overview()).next!;
      if (lesson) spend('lesson', 5);
      solve(problem, reason === 'review' ? 'review' : 'new');
    }
  }
}
