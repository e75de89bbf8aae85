import { DIFFICULTIES, type Problem } from '../library/problem';
import { UserError } from '../support/errors';
import type { Desk } from './desk';
import { dueOf, latestOf, type Standing, standingsAt, STATUSES } from './standing';
import { daysBetween } from './time';

/** The shorter list, which fits six weeks. */
const DEFAULT_LIST = 'blind75';

export type Choice =
  | { reason: 'review' | 'unfinished'; problem: Problem }
  | { reason: 'new'; problem: Problem; list: string };

/** The attempt that a bare `npm start` goes back to. */
export function openAttempt(standings: Standing[]): Problem | undefined {
  return latestOf(standings.filter((it) => it.isOpen && it.parkedAt === undefined))?.problem;
}

export async function nextAt(desk: Desk): Promise<Choice | undefined> {
  const history = desk.progress.history();
  return chooseNext(await standingsAt(desk, history), history.studyList, desk.progress.now());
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

/** The study list that every problem is on. */
export const ALL = 'all';

/** As the learner typed them. */
export interface Filters {
  list?: string;
  topic?: string;
  difficulty?: string;
  status?: string;
}

export function studyLists(problems: Problem[]): string[] {
  return [...new Set(problems.flatMap(({ details }) => details.lists.map(String)))].sort();
}

export function findStudyList(problems: Problem[], typed: string): string {
  return choose('--list', typed, [...studyLists(problems), ALL]);
}

export function isOnList({ details }: Problem, list: string): boolean {
  return list === ALL || details.lists.map(String).includes(list);
}

export function applyFilters(standings: Standing[], filters: Filters): Standing[] {
  const problems = standings.map(({ problem }) => problem);
  const topics = [...new Set(problems.map(({ details }) => details.topic))].sort();
  const wanted = (name: keyof Filters, choices: readonly string[]): string | undefined =>
    filters[name] === undefined ? undefined : choose(`--${name}`, filters[name], choices);

  const list = findStudyList(problems, filters.list ?? ALL);
  const topic = wanted('topic', topics);
  const difficulty = wanted('difficulty', DIFFICULTIES);
  const status = wanted('status', STATUSES);
  return standings.filter(
    (it) =>
      isOnList(it.problem, list) &&
      (!topic || it.problem.details.topic === topic) &&
      (!difficulty || it.problem.details.difficulty === difficulty) &&
      (!status || it.status === status),
  );
}

/** An exact match wins, so that `graphs` is not also Advanced Graphs; else a unique part. */
function choose(flag: string, typed: string, choices: readonly string[]): string {
  const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const exact = choices.find((choice) => keyOf(choice) === keyOf(typed));
  const partial = choices.filter((choice) => keyOf(choice).includes(keyOf(typed)));
  if (exact !== undefined || partial.length === 1) return exact ?? partial[0];
  const offered = partial.length > 1 ? partial : choices;
  throw new UserError(`${flag} "${typed}" is not one of these: ${offered.join(', ')}.`);
}
