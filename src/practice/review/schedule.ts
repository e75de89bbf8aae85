import { fsrs, type FSRSState, Rating } from 'ts-fsrs';
import type { Solve } from '../progress/history';
import { daysBetween, startOfDay } from '../time';
import type { Grade } from './grade';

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
export function dueAfter(solves: Solve[]): number | undefined {
  if (solves.length === 0) return undefined;
  let memory: FSRSState | null = null;
  let lastAt = solves[0].at;
  for (const { at, grade } of solves) {
    memory = scheduler.next_state(memory, daysBetween(lastAt, at), RATINGS[grade]);
    lastAt = at;
  }
  return startOfDay(lastAt, scheduler.next_interval(memory!.stability, 0));
}
