import { DIFFICULTIES, type Problem } from '../engine/library/problem';
import { UserError } from '../support/errors';
import { type Standing, STATUSES } from './standing';

/** The study list that every problem is on. */
export const ALL = 'all';

/** As the learner typed them. */
export interface Filters {
  list?: string;
  topic?: string;
  pattern?: string;
  difficulty?: string;
  status?: string;
}

export function studyLists(problems: Problem[]): string[] {
  return [...new Set(problems.flatMap(({ details }) => details.lists.map(String)))].sort();
}

export function findStudyList(problems: Problem[], typed: string): string {
  return findChoice('--list', typed, [...studyLists(problems), ALL]);
}

export function isOnList({ details }: Problem, list: string): boolean {
  return list === ALL || details.lists.map(String).includes(list);
}

export function applyFilters(standings: Standing[], filters: Filters): Standing[] {
  const problems = standings.map(({ problem }) => problem);
  const topics = [...new Set(problems.map(({ details }) => details.topic))].sort();
  const wanted = (name: keyof Filters, choices: readonly string[]): string | undefined =>
    filters[name] === undefined ? undefined : findChoice(`--${name}`, filters[name], choices);

  const list = findStudyList(problems, filters.list ?? ALL);
  const topic = wanted('topic', topics);
  const pattern = wanted(
    'pattern',
    [...new Set(problems.flatMap(({ details }) => details.patterns))].sort(),
  );
  const difficulty = wanted('difficulty', DIFFICULTIES);
  const status = wanted('status', STATUSES);
  return standings.filter(
    (it) =>
      isOnList(it.problem, list) &&
      (!topic || it.problem.details.topic === topic) &&
      (!pattern || it.patterns.includes(pattern)) &&
      (!difficulty || it.problem.details.difficulty === difficulty) &&
      (!status || it.status === status),
  );
}

/** An exact match wins, so that `graphs` is not also Advanced Graphs; else a unique part. */
export function findChoice(flag: string, typed: string, choices: readonly string[]): string {
  const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const exact = choices.find((choice) => keyOf(choice) === keyOf(typed));
  const partial = choices.filter((choice) => keyOf(choice).includes(keyOf(typed)));
  if (exact !== undefined || partial.length === 1) return exact ?? partial[0];
  const offered = partial.length > 1 ? partial : choices;
  throw new UserError(`${flag} "${typed}" is not one of these: ${offered.join(', ')}.`);
}
