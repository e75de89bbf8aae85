// Plays the coming days through at the learner's own pace, choosing as `kata next` does.
import mean from 'lodash/mean';
import sum from 'lodash/sum';
import type { Problem } from '../engine/library/problem';
import { range, repeated } from '../engine/spec/generators/arrays';
import { isOffered, newInOrder } from './choose';
import { isOnList } from './filter';
import type { Plan, Solve } from './progress/history';
import { type Grade, PAR_MINUTES } from './progress/round';
import { dueDate } from './schedule';
import type { Standing } from './standing';
import { daysBetween, startOfDay } from './time';

/** A review is of a problem that one has solved before, so it is taken to be quicker than par. */
const USUAL_PACE = { first: 1, review: 0.5 };
/** The usual pace counts as this many solves, so that one quick day does not move the forecast. */
const USUAL_WEIGHT = 3;
/** The forecast looks no further. */
export const MAX_DAYS = 730;
const GRADES: Grade[] = ['again', 'hard', 'good', 'easy'];

export interface Task {
  problem: Problem;
  kind: 'unfinished' | 'review' | 'new';
  minutes: number;
}

export interface Forecast {
  /** What is left of today's work. */
  today: Task[];
  spentToday: number;
  /** The list's size, and how much of it is solved now and will be by the date. */
  total: number;
  solved: number;
  solvedByThen: number;
  /** The day on which the list's last problem is solved, if that is in time. */
  finishedAt?: number;
  /** How many timed solves the pace rests on. */
  samples: number;
}

export function forecast(standings: Standing[], list: string, plan: Plan, now: number): Forecast {
  const { cost, grade, samples } = habitsOf(standings);
  const isToday = ({ at }: Solve): boolean => daysBetween(at, now) === 0;
  const spentToday = sum(
    standings.flatMap(({ solves }) => solves.filter(isToday).map(({ minutes = 0 }) => minutes)),
  );
  const members = standings.filter(({ problem }) => isOnList(problem, list));
  const started = members.filter(({ status }) => status === 'started');
  const unsolved = [
    ...started.filter((it) => isOffered(it, now)),
    ...newInOrder(standings, list, true),
    ...started.filter((it) => !isOffered(it, now)),
  ];
  const solved = members.length - unsolved.length;
  // Copies, whose solves and due dates move on as the days do.
  const learnt = standings.filter(({ dueAt }) => dueAt !== undefined).map((it) => ({ ...it }));

  const today: Task[] = [];
  let finishedAt: number | undefined;
  let minutesLeft = -Math.min(spentToday, plan.minutes);
  const days = Math.min(MAX_DAYS, plan.by === undefined ? Infinity : daysBetween(now, plan.by));
  for (let day = 0; day < days && (day === 0 || unsolved.length > 0); day++) {
    const at = day === 0 ? now : startOfDay(now, day);
    // A problem that runs over takes its time from the next day. Spare time is not kept.
    minutesLeft = Math.min(minutesLeft, 0) + plan.minutes;
    const due = learnt
      .filter((it) => it.dueAt! <= at && isOffered(it, at))
      .sort((a, b) => a.dueAt! - b.dueAt!);
    while (minutesLeft > 0 && due.length + unsolved.length > 0) {
      const isReview = due.length > 0;
      const next = due.shift() ?? { ...unsolved.shift()! };
      const minutes = cost(next.problem, isReview ? 'review' : 'first');
      minutesLeft -= minutes;
      if (day === 0)
        today.push({
          problem: next.problem,
          kind: isReview ? 'review' : next.isOpen ? 'unfinished' : 'new',
          minutes,
        });
      next.solves = [...next.solves, { at, grade: isReview ? 'good' : grade }];
      next.dueAt = dueDate(next.problem.number, next.solves, 0, plan);
      if (!isReview) learnt.push(next);
      if (!isReview && unsolved.length === 0) finishedAt = at;
    }
  }
  const total = members.length;
  return {
    today,
    spentToday,
    total,
    solved,
    solvedByThen: total - unsolved.length,
    finishedAt,
    samples,
  };
}

/** The least daily time, in steps of a quarter of an hour, at which the list fits. */
export function minutesNeeded(
  standings: Standing[],
  list: string,
  plan: Plan,
  now: number,
): number | undefined {
  const choices = range(4 * 12, 15, 15).filter((minutes) => minutes > plan.minutes);
  return choices.find((minutes) => forecast(standings, list, { ...plan, minutes }, now).finishedAt);
}

interface Habits {
  cost(problem: Problem, kind: keyof typeof USUAL_PACE): number;
  /** What a first solve usually earns. */
  grade: Grade;
  samples: number;
}

function habitsOf(standings: Standing[]): Habits {
  const parOf = ({ details }: Problem): number => PAR_MINUTES[details.difficulty];
  const shares = { first: [] as number[], review: [] as number[] };
  const grades = repeated(USUAL_WEIGHT, GRADES.indexOf('good'));
  for (const { problem, solves } of standings) {
    for (const [index, { minutes = 0, grade, isImported }] of solves.entries()) {
      // Under a minute, the code was pasted.
      if (minutes >= 1) shares[index === 0 ? 'first' : 'review'].push(minutes / parOf(problem));
      if (index === 0 && !isImported) grades.push(GRADES.indexOf(grade));
    }
  }
  const paceOf = (kind: keyof typeof USUAL_PACE): number =>
    (sum(shares[kind]) + USUAL_PACE[kind] * USUAL_WEIGHT) / (shares[kind].length + USUAL_WEIGHT);
  const pace = { first: paceOf('first'), review: paceOf('review') };
  return {
    cost: (problem, kind) => parOf(problem) * pace[kind],
    grade: GRADES[Math.round(mean(grades))],
    samples: shares.first.length + shares.review.length,
  };
}
