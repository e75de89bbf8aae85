import { statSync } from 'node:fs';
import type { Problem } from '../engine/library/problem';
import { attemptsAt, type Survey } from './attempts';
import type { Desk } from './desk';
import {
  activePlan,
  type History,
  historyAt,
  isAsking,
  type ProblemHistory,
} from './progress/history';
import { type Grade, gradeOf } from './progress/round';
import { dueDate, importDelays } from './schedule';

export const STATUSES = ['new', 'started', 'solved', 'due'] as const;
export type Status = (typeof STATUSES)[number];

/** Where the learner stands with one problem. */
export interface Standing extends ProblemHistory {
  problem: Problem;
  /** The problem's own, but none while it is in a mock interview. */
  patterns: string[];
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
  const delays = importDelays(history);
  const { mock, plan } = history;
  return problems.map((problem) => {
    const { number, details } = problem;
    const own = historyAt(history, problem);
    const files = attemptsAt(problem, survey);
    const dueAt = dueDate(number, own.solves, delays.get(number) ?? 0, activePlan(plan, now));
    const unsolved = files.length > 0 ? 'started' : 'new';
    return {
      ...own,
      problem,
      patterns: isAsking(mock, number, now) ? [] : details.patterns,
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
  const lastLogged = Math.max(...standings.map(({ order = 0 }) => order));
  // A file that is not in the log has only its time.
  const seen = standings.filter(
    ({ seenAt, order = lastLogged }) => seenAt !== undefined && order === lastLogged,
  );
  return seen.sort((a, b) => b.seenAt! - a.seenAt!)[0];
}

/** The longest overdue first. */
export function dueOf(standings: Standing[]): Standing[] {
  return standings.filter(({ status }) => status === 'due').sort((a, b) => a.dueAt! - b.dueAt!);
}

const SHOWN_WEAKNESSES = 3;

export interface Weakness {
  /** Of a topic or a pattern. */
  name: string;
  /** How many problems were a struggle the last time, out of those that can tell. */
  struggled: number;
  tried: number;
}

export function weakest(standings: Standing[], groupsOf: (it: Standing) => string[]): Weakness[] {
  const groups = new Map<string, Weakness>();
  for (const standing of standings) {
    const { round, solves } = standing;
    // A round under way can already show a struggle, but not yet a success.
    const grade = round && isStruggle(gradeOf(round)) ? gradeOf(round) : solves.at(-1)?.grade;
    if (!grade) continue;
    for (const name of groupsOf(standing)) {
      const tally = groups.get(name) ?? { name, struggled: 0, tried: 0 };
      tally.tried++;
      if (isStruggle(grade)) tally.struggled++;
      groups.set(name, tally);
    }
  }
  // One more in the divisor ranks 3 of 4 above 1 of 1, which is thin evidence.
  const weight = ({ struggled, tried }: Weakness): number => struggled / (tried + 1);
  return [...groups.values()]
    .filter(({ struggled }) => struggled > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, SHOWN_WEAKNESSES);
}

function isStruggle(grade: Grade): boolean {
  return grade === 'again' || grade === 'hard';
}
