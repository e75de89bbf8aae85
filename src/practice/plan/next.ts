import type { Problem } from '../../library/problem';
import { daysBetween } from '../time';
import { ALL, isOnList } from './filter';
import { inStudyOrder } from './order';
import { dueOf, latestOf, type Standing } from './standing';

/** The shorter list, which fits six weeks. */
const DEFAULT_LIST = 'blind75';

export type Choice =
  | { reason: 'review' | 'unfinished'; problem: Problem }
  | { reason: 'new'; problem: Problem; list: string };

/** The attempt that a bare `npm start` goes back to. */
export function openAttempt(standings: Standing[]): Problem | undefined {
  return latestOf(standings.filter((it) => it.isOpen && it.parkedAt === undefined))?.problem;
}

/** A review that is due, else a new problem of the study list, else one that was left unsolved. */
export function chooseNext(
  standings: Standing[],
  studyList: string | undefined,
  now: number,
): Choice | undefined {
  const offered = standings.filter(
    ({ problem, parkedAt }) =>
      !problem.details.fault && (parkedAt === undefined || daysBetween(parkedAt, now) > 0),
  );
  const [due] = dueOf(offered);
  if (due) return { reason: 'review', problem: due.problem };

  const fresh = offered.filter(({ status }) => status === 'new').map(({ problem }) => problem);
  fresh.sort(inStudyOrder);
  for (const list of studyList === undefined ? [DEFAULT_LIST, ALL] : [studyList]) {
    const problem = fresh.find((it) => isOnList(it, list));
    if (problem) return { reason: 'new', problem, list };
  }

  const [oldest] = offered.filter(({ isOpen }) => isOpen).sort((a, b) => a.seenAt! - b.seenAt!);
  return oldest && { reason: 'unfinished', problem: oldest.problem };
}
