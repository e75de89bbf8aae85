import { DIFFICULTIES, type Problem } from '../engine/library/problem';
import { ALL, isOnList } from './filter';
import type { History } from './progress/history';
import { dueOf, latestOf, type Standing } from './standing';
import { daysBetween } from './time';

/** The shorter list, which fits six weeks. */
export const DEFAULT_LIST = 'blind75';

/** What the learner has chosen to work towards. */
export type Course = Pick<History, 'studyList' | 'plan'>;

export type Choice =
  | { reason: 'review' | 'unfinished'; problem: Problem }
  | { reason: 'new'; problem: Problem; list: string };

/** The attempt that a bare `npm start` goes back to. */
export function openAttempt(standings: Standing[]): Problem | undefined {
  return latestOf(standings.filter((it) => it.isOpen && it.parkedAt === undefined))?.problem;
}

/** A review that is due, else a new problem of the study list, else one that was left unsolved. */
export function chooseNext(standings: Standing[], course: Course, now: number): Choice | undefined {
  const offered = standings.filter((it) => isOffered(it, now));
  const [due] = dueOf(offered);
  if (due) return { reason: 'review', problem: due.problem };

  for (const list of course.studyList === undefined ? [DEFAULT_LIST, ALL] : [course.studyList]) {
    const [next] = newInOrder(standings, list, course.plan !== undefined).filter((it) =>
      isOffered(it, now),
    );
    if (next) return { reason: 'new', problem: next.problem, list };
  }

  const [oldest] = offered.filter(({ isOpen }) => isOpen).sort((a, b) => a.seenAt! - b.seenAt!);
  return oldest && { reason: 'unfinished', problem: oldest.problem };
}

export function isOffered({ problem, parkedAt }: Standing, now: number): boolean {
  return !problem.details.fault && (parkedAt === undefined || daysBetween(parkedAt, now) > 0);
}

/**
 * The list's new problems. Under a plan, time may run out, so every pattern gets its first problem
 * before any gets its second.
 */
export function newInOrder(standings: Standing[], list: string, isPlanned: boolean): Standing[] {
  const fresh = standings
    .filter(({ status, problem }) => status === 'new' && isOnList(problem, list))
    .sort((a, b) => inStudyOrder(a.problem, b.problem));
  if (!isPlanned) return fresh;

  const groupOf = ({ problem: { details } }: Standing): string =>
    details.patterns[0] ?? details.topic;
  const counts = new Map<string, number>();
  const take = (standing: Standing): number => {
    const count = counts.get(groupOf(standing)) ?? 0;
    counts.set(groupOf(standing), count + 1);
    return count;
  };
  standings.filter(({ status }) => status !== 'new').forEach(take);
  const easiestFirst = fresh.toSorted((a, b) => byDifficulty(a.problem, b.problem));
  const turns = new Map(easiestFirst.map((standing) => [standing, take(standing)]));
  return fresh.sort((a, b) => turns.get(a)! - turns.get(b)!);
}

/** Each topic leans on those before it. A topic that is not here comes after them all. */
const TOPICS = [
  'Arrays & Hashing',
  'Two Pointers',
  'Sliding Window',
  'Stack',
  'Binary Search',
  'Linked List',
  'Trees',
  'Tries',
  'Heap / Priority Queue',
  'Backtracking',
  'Graphs',
  'Advanced Graphs',
  '1-D Dynamic Programming',
  '2-D Dynamic Programming',
  'Greedy',
  'Intervals',
  'Math & Geometry',
  'Bit Manipulation',
];

function topicRank({ details }: Problem): number {
  return TOPICS.includes(details.topic) ? TOPICS.indexOf(details.topic) : TOPICS.length;
}

export function byDifficulty(a: Problem, b: Problem): number {
  return DIFFICULTIES.indexOf(a.details.difficulty) - DIFFICULTIES.indexOf(b.details.difficulty);
}

/** Topic by topic, and the easier problems first within each. */
export function inStudyOrder(a: Problem, b: Problem): number {
  const [first, second] = [a.details.topic, b.details.topic];
  return (
    topicRank(a) - topicRank(b) ||
    Number(first > second) - Number(first < second) ||
    byDifficulty(a, b) ||
    a.number - b.number
  );
}
