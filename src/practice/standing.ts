import { statSync } from 'node:fs';
import { fsrs, type FSRSState, Rating } from 'ts-fsrs';
import type { Problem } from '../library/problem';
import { attemptsAt, type Survey } from './attempts';
import type { Desk } from './desk';
import { type History, historyAt, type ProblemHistory, type Solve } from './progress/history';
import { type Grade, gradeOf } from './progress/round';
import { daysBetween, startOfDay } from './time';

export const STATUSES = ['new', 'started', 'solved', 'due'] as const;
export type Status = (typeof STATUSES)[number];

/** Where the learner stands with one problem. */
export interface Standing extends ProblemHistory {
  problem: Problem;
  status: Status;
  /** It has an attempt that has not passed yet, as a first try or as a review. */
  isOpen: boolean;
  dueAt?: number;
}

export async function standingsAt(
  desk: Desk,
  history = desk.progress.history(),
): Promise<Standing[]> {
  return standingsOf(desk.problems, await desk.survey(), history, desk.progress.now());
}

export function standingsOf(
  problems: Problem[],
  survey: Survey,
  history: History,
  now: number,
): Standing[] {
  return problems.map((problem) => {
    const own = historyAt(history, problem);
    const files = attemptsAt(problem, survey);
    const dueAt = dueAfter(own.solves);
    const unsolved = files.length > 0 ? 'started' : 'new';
    return {
      ...own,
      problem,
      dueAt,
      status: dueAt === undefined ? unsolved : dueAt <= now ? 'due' : 'solved',
      isOpen: files.length > 0 && (own.round !== undefined || dueAt === undefined),
      // A file that the learner made, and has never judged, is not in the log.
      seenAt: own.seenAt ?? (files.length > 0 ? statSync(files[0]).mtimeMs : undefined),
    };
  });
}

/** The one that the learner touched last. */
export function latestOf(standings: Standing[]): Standing | undefined {
  const seen = standings.filter(({ seenAt }) => seenAt !== undefined);
  return seen.sort((a, b) => b.seenAt! - a.seenAt!)[0];
}

/** The longest overdue first. */
export function dueOf(standings: Standing[]): Standing[] {
  return standings.filter(({ status }) => status === 'due').sort((a, b) => a.dueAt! - b.dueAt!);
}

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

const SHOWN_TOPICS = 3;

export interface Weakness {
  topic: string;
  /** How many problems were a struggle the last time, out of those that can tell. */
  struggled: number;
  tried: number;
}

export function weakestTopics(standings: Standing[]): Weakness[] {
  const topics = new Map<string, Weakness>();
  for (const { problem, round, solves } of standings) {
    // A round under way can already show a struggle, but not yet a success.
    const grade = round && isStruggle(gradeOf(round)) ? gradeOf(round) : solves.at(-1)?.grade;
    if (!grade) continue;
    const { topic } = problem.details;
    const tally = topics.get(topic) ?? { topic, struggled: 0, tried: 0 };
    tally.tried++;
    if (isStruggle(grade)) tally.struggled++;
    topics.set(topic, tally);
  }
  // One more in the divisor ranks 3 of 4 above 1 of 1, which is thin evidence.
  const weight = ({ struggled, tried }: Weakness): number => struggled / (tried + 1);
  return [...topics.values()]
    .filter(({ struggled }) => struggled > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, SHOWN_TOPICS);
}

function isStruggle(grade: Grade): boolean {
  return grade === 'again' || grade === 'hard';
}
