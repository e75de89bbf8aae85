import { statSync } from 'node:fs';
import type { Problem } from '../../library/problem';
import { attemptsAt, type Survey } from '../attempts';
import { type History, historyOf, type ProblemHistory } from '../progress/history';
import { dueAfter } from '../review/schedule';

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

export function standingsOf(
  problems: Problem[],
  survey: Survey,
  history: History,
  now: number,
): Standing[] {
  return problems.map((problem) => {
    const own = historyOf(history, problem.number);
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
