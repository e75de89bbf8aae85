// When each solved problem comes back.
import { fsrs, type FSRSState, Rating } from 'ts-fsrs';
import type { History, Plan, Solve } from './progress/history';
import type { Grade } from './progress/round';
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

const scheduler = fsrs({
  // A review costs a quarter of an hour, not a flash card's seconds. At the usual 0.9, reviews
  // would crowd new problems out of an hour a day.
  request_retention: 0.85,
  maximum_interval: 180,
  enable_short_term: false,
});

/** The start of the day on which a problem is next due, given its solves in order. */
function dueAfter(solves: Solve[]): number | undefined {
  if (solves.length === 0) return undefined;
  let memory: FSRSState | null = null;
  let lastAt = solves[0].at;
  for (const { at, grade } of solves) {
    memory = scheduler.next_state(memory, daysBetween(lastAt, at), RATINGS[grade]);
    lastAt = at;
  }
  return startOfDay(lastAt, scheduler.next_interval(memory!.stability, 0));
}

/** The start of the day on which a problem is next due. `delay` is from `importDelays`. */
export function dueDate(
  number: number,
  solves: Solve[],
  delay: number,
  plan?: Plan,
): number | undefined {
  const usual = dueAfter(solves);
  if (usual === undefined) return undefined;
  const due = solves.length === 1 ? startOfDay(usual, delay) : usual;
  if (plan?.by === undefined || due < plan.by) return due;

  const days = Math.min(LAST_DAYS, daysBetween(plan.madeAt, plan.by));
  const first = startOfDay(plan.by, -days);
  // By number, which spreads them out and gives each the same day whenever it is asked.
  return days > 0 && solves.at(-1)!.at < first ? startOfDay(first, number % days) : due;
}

/** By how many days each imported solution's first review is put off, so that they do not pile up. */
export function importDelays({ problems }: History): Map<number, number> {
  const imports = Object.entries(problems)
    .flatMap(
      ([
        number,
        {
          solves: [first],
        },
      ]) => (first?.isImported ? [{ number: Number(number), at: first.at }] : []),
    )
    .sort((a, b) => a.at - b.at);
  const folders: number[][] = [];
  for (const [index, { number, at }] of imports.entries()) {
    if (index === 0 || at - imports[index - 1].at > SAME_FOLDER_MS) folders.push([]);
    folders.at(-1)!.push(number);
  }
  return new Map(
    folders.flatMap((numbers) =>
      numbers.map((number, index) => [
        number,
        Math.floor(index * Math.min(1, SPREAD_DAYS / numbers.length)),
      ]),
    ),
  );
}
