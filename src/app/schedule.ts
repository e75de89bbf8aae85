// When each solved problem and each card comes back.
import { type FSRS, fsrs, type FSRSState, Rating } from 'ts-fsrs';
import type { Problem } from '../engine/library/problem';
import {
  activePlan,
  cardKey,
  type PracticeHistory,
  historyAt,
  type Plan,
} from './progress/history';
import { type Grade, type Graded, isStruggle } from './progress/round';
import { daysBetween, MINUTE_MS, startOfDay } from './time';

/** The days before an interview in which everything older is reviewed once more. */
const LAST_DAYS = 7;
/** Old solutions that are judged this close together arrived as one folder. */
const SAME_FOLDER_MS = 5 * MINUTE_MS;
const SPREAD_DAYS = 35;

const RATINGS: Record<Grade, Rating> = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
};

const SETTINGS = { maximum_interval: 180, enable_short_term: false };
// Solving again costs a quarter of an hour. At a card's 0.9, it would crowd new problems out.
const SOLVING = fsrs({ ...SETTINGS, request_retention: 0.85 });
const CARDS = fsrs({ ...SETTINGS, request_retention: 0.9 });

function dueAfter(scheduler: FSRS, grades: Graded[]): number {
  let memory: FSRSState | null = null;
  let lastAt = grades[0].at;
  for (const { at, grade } of grades) {
    memory = SOLVING.next_state(memory, Math.max(0, daysBetween(lastAt, at)), RATINGS[grade]);
    lastAt = at;
  }
  return startOfDay(lastAt, scheduler.next_interval(memory!.stability, 0));
}

/** The start of the day on which a card is next due. One that was never answered has none. */
export function cardDue(
  history: PracticeHistory,
  ...card: Parameters<typeof cardKey>
): number | undefined {
  const answers = history.cards?.[cardKey(...card)];
  return answers && dueAfter(CARDS, answers);
}

/** When a solved problem comes back, and whether to be solved again or as a recall card. */
export interface Comeback {
  dueAt: number;
  comesAs: 'solve' | 'card';
}

export function comebackAt(
  history: PracticeHistory,
  problem: Problem,
  now: number,
  delays = importDelays(history),
): Comeback | undefined {
  const { number } = problem;
  const { solves } = historyAt(history, problem);
  const past = { solves, recalls: history.cards?.[cardKey('recall', number)] };
  return comebackOf(number, { ...past, delay: delays.get(number) }, activePlan(history.plan, now));
}

/** `recalls` are the answers to its recall card. `delay` is from `importDelays`. */
export function comebackOf(
  number: number,
  { solves, recalls = [], delay = 0 }: { solves: Graded[]; recalls?: Graded[]; delay?: number },
  plan?: Plan,
): Comeback | undefined {
  const solve = solves.at(-1);
  if (!solve) return undefined;
  const since = recalls.filter(({ at }) => at > solve.at);
  const last = since.at(-1) ?? solve;
  // An idea that is forgotten has to be found again.
  if (since.length > 0 && last.grade === 'again') {
    return { dueAt: startOfDay(last.at, 1), comesAs: 'solve' };
  }
  const usual =
    since.length > 0
      ? dueAfter(CARDS, [...solves, ...since])
      : startOfDay(dueAfter(SOLVING, solves), solves.length === 1 ? delay : 0);
  const comesAs = isStruggle(solve.grade) ? 'solve' : 'card';
  return { dueAt: beforeInterview(number, usual, last.at, plan), comesAs };
}

function beforeInterview(number: number, due: number, lastAt: number, plan?: Plan): number {
  if (plan?.by === undefined || due < plan.by) return due;

  const days = Math.min(LAST_DAYS, daysBetween(plan.madeAt, plan.by));
  const first = startOfDay(plan.by, -days);
  // By number, which spreads them out and gives each the same day whenever it is asked.
  return days > 0 && lastAt < first ? startOfDay(first, number % days) : due;
}

/** By how many days each imported solution's first review is put off, so that they do not pile up. */
export function importDelays({ problems }: PracticeHistory): Map<number, number> {
  const imports = Object.entries(problems)
    .filter(([, { solves }]) => solves[0]?.isImported)
    .map(([number, { solves }]) => ({ number: Number(number), at: solves[0].at }))
    .sort((a, b) => a.at - b.at);
  const folders: number[][] = [];
  for (const [index, { number, at }] of imports.entries()) {
    if (index === 0 || at - imports[index - 1].at > SAME_FOLDER_MS) folders.push([]);
    folders.at(-1)!.push(number);
  }
  const delays = new Map<number, number>();
  for (const numbers of folders) {
    const daysEach = Math.min(1, SPREAD_DAYS / numbers.length);
    numbers.forEach((number, index) => delays.set(number, Math.floor(index * daysEach)));
  }
  return delays;
}
