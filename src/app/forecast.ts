// Plays the coming days through at the learner's own pace, choosing as `kata next` does.
import type { Problem } from '../engine/library/problem';
import { range, repeated } from '../engine/spec/generators/arrays';
import { Agenda, type Offer, DEFAULT_LIST, DEFAULT_MINUTES } from './choose';
import { CARD_MINUTES, dealCards } from './deck';
import { isOnList } from './filter';
import { isSolvedIn } from './lessons';
import type { Plan } from './progress/history';
import { type Grade, GRADES, PAR_MINUTES } from './progress/round';
import { comebackOf } from './schedule';
import { dueOf, type Score, scoreOf, type Situation, type Standing } from './standing';
import { daysBetween, startOfDay } from './time';

/** A review is of a problem that one has solved before, so it is taken to be quicker than par. */
const USUAL_PACE = { first: 1, review: 0.5 };
/** The usual pace counts as this many solves, so that one quick day does not move the forecast. */
const USUAL_WEIGHT = 3;
/** The forecast looks no further. */
export const MAX_DAYS = 730;
const LESSON_MINUTES = 5;
/** What a drill is taken to cost on the days whose cards are not known yet. */
const DRILL_MINUTES = 5;
const ROUTINE_SHARE = 3 / 4;
const DAYS_BETWEEN_MOCKS = 7;
const SOLVES_BEFORE_A_MOCK = 5;
/** A short day has room for an interview of one problem only. */
const MOCKS = { short: { problems: 1, minutes: 25 }, full: { problems: 2, minutes: 45 } };

export type Task = { minutes: number } & (
  | { kind: Offer['reason']; problem: Problem }
  /** It comes just before the first `problem` of its pattern, and may work through that very one. */
  | { kind: 'lesson'; lesson: string; problem: Problem; solvesProblem: boolean }
  | { kind: 'drill'; cards: number; problem?: undefined }
  | { kind: 'mock'; problems: number; problem?: undefined }
);

/** Its score is the study list's. */
export interface Forecast extends Score {
  /** What is left of today's work. */
  today: Task[];
  spentToday: number;
  /** All that is due by today, whether or not it fits. */
  backlog: { reviews: number; cards: number; minutes: number };
  /** How much of the list will be solved by the date. */
  solvedByThen: number;
  /** The day on which the list's last problem is solved, if that is in time. */
  finishedAt?: number;
  /** How many timed solves the pace rests on. */
  samples: number;
}

export function forecast(situation: Situation, plan: Plan): Forecast {
  const { standings, history, now } = situation;
  const cards = dealCards(situation);
  const { cost, grade, samples } = habitsOf(standings);
  const agenda = new Agenda({ ...situation, history: { ...history, plan } });
  const spentToday = agenda.spent.first + agenda.spent.review;
  const [reviews, recalls] = [dueOf(standings, 'solve').length, dueOf(standings, 'card').length];
  const reviewMinutes = sum(agenda.reviews.map(({ problem }) => cost(problem, 'review')));
  const backlog = {
    reviews,
    cards: recalls,
    minutes: reviewMinutes + recalls * CARD_MINUTES.recall,
  };

  const members = standings.filter((it) => isOnList(it.problem, history.studyList ?? DEFAULT_LIST));
  const unsolved = new Set(members.filter((it) => it.solves.length === 0).map((it) => it.problem));
  // Copies, whose solves and due dates move on as the days do.
  const copies = new Map(standings.map((it) => [it.problem, { ...it }]));
  const firstSolves = standings.flatMap(({ solves }) => solves[0]?.at ?? []);
  let learnt = firstSolves.length;
  let lastMockAt = history.mock?.startedAt ?? Math.min(now, ...firstSolves);

  const today: Task[] = [];
  let finishedAt: number | undefined;
  let minutesLeft = -Math.min(spentToday, plan.minutes);
  const days = Math.min(MAX_DAYS, plan.by === undefined ? Infinity : daysBetween(now, plan.by));
  for (let day = 0; day < days && (day === 0 || unsolved.size > 0); day++) {
    const at = day === 0 ? now : startOfDay(now, day);
    if (day > 0) {
      agenda.spent = { first: 0, review: 0 };
      agenda.reviews = [...copies.values()]
        .filter(({ comesAs, dueAt }) => comesAs === 'solve' && dueAt! <= at)
        .sort((a, b) => a.dueAt! - b.dueAt!);
    }
    const routine: Task[] = [];
    if (learnt > 0 && (day > 0 || cards.length > 0)) {
      const minutes = day > 0 ? DRILL_MINUTES : sum(cards.map(({ kind }) => CARD_MINUTES[kind]));
      routine.push({ kind: 'drill', cards: cards.length, minutes });
    }
    if (learnt >= SOLVES_BEFORE_A_MOCK && daysBetween(lastMockAt, at) >= DAYS_BETWEEN_MOCKS) {
      routine.push({ kind: 'mock', ...MOCKS[plan.minutes > DEFAULT_MINUTES ? 'full' : 'short'] });
      lastMockAt = at;
    }

    // A problem that runs over takes its time from the next day. Spare time is not kept.
    minutesLeft = Math.min(minutesLeft, 0) + plan.minutes;
    // However short the day, its routine leaves room to begin a problem.
    minutesLeft -= Math.min(sum(routine.map((it) => it.minutes)), plan.minutes * ROUTINE_SHARE);
    for (let choice; minutesLeft > 0 && (choice = agenda.take());) {
      const { problem, reason, lesson } = choice;
      const copy = copies.get(problem)!;
      const kind = copy.solves.length > 0 ? 'review' : 'first';
      const minutes = cost(problem, kind);
      // A problem that lies mostly in the next day is not listed for this one.
      if (day === 0 && (today.length === 0 || minutesLeft >= minutes / 2)) {
        if (lesson) {
          const solvesProblem = isSolvedIn(lesson, problem);
          today.push({ kind: 'lesson', lesson, problem, solvesProblem, minutes: LESSON_MINUTES });
        }
        today.push({ kind: reason, problem, minutes });
      }
      minutesLeft -= minutes + (lesson ? LESSON_MINUTES : 0);
      agenda.spent[kind] += minutes;

      copy.solves = [...copy.solves, { at, grade: kind === 'review' ? 'good' : grade }];
      Object.assign(copy, comebackOf(problem.number, copy, plan));
      if (kind === 'first') learnt++;
      if (unsolved.delete(problem) && unsolved.size === 0) finishedAt = at;
    }
    if (day === 0) today.push(...routine);
  }
  const { solved, total } = scoreOf(members);
  const solvedByThen = total - unsolved.size;
  return { today, spentToday, backlog, total, solved, solvedByThen, finishedAt, samples };
}

/** The least daily time, in steps of a quarter of an hour, at which the list fits. */
export function minutesNeeded(situation: Situation, plan: Plan): number | undefined {
  const choices = range(4 * 12, 15, 15).filter((minutes) => minutes > plan.minutes);
  return choices.find((minutes) => forecast(situation, { ...plan, minutes }).finishedAt);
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
    grade: GRADES[Math.round(sum(grades) / grades.length)],
    samples: shares.first.length + shares.review.length,
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, it) => total + it, 0);
}
