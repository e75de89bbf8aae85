import { statSync } from 'node:fs';
import type { Problem } from '../engine/library/problem';
import { attemptsAt } from './attempts';
import type { Desk } from './desk';
import {
  type PracticeHistory,
  historyAt,
  type ProblemHistory,
  runningMock,
} from './progress/history';
import { gradeOf, isStruggle } from './progress/round';
import { type Comeback, comebackAt, importDelays } from './schedule';

export const STATUSES = ['new', 'started', 'solved', 'due'] as const;

/** Where the learner stands with one problem. */
export interface Standing extends ProblemHistory, Partial<Comeback> {
  problem: Problem;
  /** The problem's own, but none while it is in a mock interview. */
  patterns: string[];
  isInMock: boolean;
  status: (typeof STATUSES)[number];
  /** It has an attempt that has not passed yet, as a first try or as a review. */
  isOpen: boolean;
  /** It is due to be solved again, and its attempt is still the last solution. */
  awaitsReview: boolean;
}

/** What every choice and forecast starts from. */
export interface Situation {
  standings: Standing[];
  history: PracticeHistory;
  now: number;
}

export async function situationAt(desk: Desk, problems = desk.problems): Promise<Situation> {
  const [survey, history, now] = [await desk.survey(), desk.progress.history(), desk.now()];
  const standings = standingsOf(problems, (it) => attemptsAt(it, survey), history, now);
  return { standings, history, now };
}

export async function standingAt(desk: Desk, problem: Problem): Promise<Standing> {
  return (await situationAt(desk, [problem])).standings[0];
}

export function standingsOf(
  problems: Problem[],
  filesOf: (problem: Problem) => string[],
  history: PracticeHistory,
  now: number,
): Standing[] {
  const delays = importDelays(history);
  return problems.map((problem) => {
    const { number, details } = problem;
    const own = historyAt(history, problem);
    const files = filesOf(problem);
    const { dueAt, comesAs } = comebackAt(history, problem, now, delays) ?? {};
    const isInMock = runningMock(history, now)?.problems.includes(number) ?? false;
    const unsolved = files.length > 0 ? 'started' : 'new';
    const status = dueAt === undefined ? unsolved : dueAt <= now ? 'due' : 'solved';
    return {
      ...own,
      problem,
      patterns: isInMock ? [] : details.patterns,
      isInMock,
      dueAt,
      comesAs,
      status,
      isOpen: files.length > 0 && (own.round !== undefined || dueAt === undefined),
      awaitsReview: files.length > 0 && status === 'due' && comesAs === 'solve' && !own.round,
      // A file that the learner made, and has never judged, is not in the log.
      seenAt: own.seenAt ?? (files.length > 0 ? statSync(files[0]).mtimeMs : undefined),
    };
  });
}

export interface Score {
  solved: number;
  total: number;
}

export function scoreOf(standings: Standing[]): Score {
  const solved = standings.filter(({ solves }) => solves.length > 0);
  return { solved: solved.length, total: standings.length };
}

/** The one that the learner touched last. */
export function latestOf(standings: Standing[]): Problem | undefined {
  const lastLogged = Math.max(...standings.map(({ order = 0 }) => order));
  // A file that is not in the log has only its time.
  const seen = standings.filter(
    ({ seenAt, order = lastLogged }) => seenAt !== undefined && order === lastLogged,
  );
  return seen.sort((a, b) => b.seenAt! - a.seenAt!)[0]?.problem;
}

/** The longest overdue first. With `as`, only those that come back in that form. */
export function dueOf(standings: Standing[], as?: Comeback['comesAs']): Standing[] {
  return standings
    .filter(({ status, comesAs }) => status === 'due' && (!as || comesAs === as))
    .sort((a, b) => a.dueAt! - b.dueAt!);
}

const SHOWN_WEAKNESSES = 3;

export interface Weakness {
  /** Of a pattern. */
  name: string;
  /** How many problems were a struggle the last time, out of those that can tell. */
  struggled: number;
  tried: number;
}

/** A problem counts for the patterns that the learner used, or else for its main one. */
export function weakest(standings: Standing[]): Weakness[] {
  const groups = new Map<string, Weakness>();
  for (const { round, solves, patterns } of standings) {
    // A round under way can already show a struggle, but not yet a success.
    const sofar = round && gradeOf(round);
    const latest = sofar && isStruggle(sofar) ? { grade: sofar, patterns: [] } : solves.at(-1);
    if (!latest || patterns.length === 0) continue;
    for (const name of latest.patterns?.length ? latest.patterns : [patterns[0]]) {
      const tally = groups.get(name) ?? { name, struggled: 0, tried: 0 };
      tally.tried++;
      if (isStruggle(latest.grade)) tally.struggled++;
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
