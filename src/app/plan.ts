// Where the learner stands, as the list shows it, and where that leads, as the plan does.
import type { Problem } from '../engine/library/problem';
import { UserError } from '../support/errors';
import { type Offer, chooseNext, DEFAULT_LIST, DEFAULT_MINUTES, inStudyOrder } from './choose';
import type { Desk } from './desk';
import { ALL, applyFilters, type Filters, findStudyList, isOnList, studyLists } from './filter';
import { forecast, type Forecast, MAX_DAYS, minutesNeeded } from './forecast';
import { activePlan, type Plan } from './progress/history';
import { type CommonSlip, commonestSlips } from './slips';
import {
  dueOf,
  type Score,
  scoreOf,
  type Situation,
  situationAt,
  type Standing,
  weakest,
  type Weakness,
} from './standing';
import { DAY_MINUTES, daysBetween, formatDay, parseDay, startOfDay } from './time';

const NO_DATE = 'none';

/** What the list and the plan both end with. */
export interface Advice {
  weaknesses: Weakness[];
  slips: CommonSlip[];
  /** What `next` opens: the day's first problem, or one beyond the day's time. */
  next?: Offer;
}

function adviceOn(situation: Situation, counted = situation.standings): Advice {
  const slips = commonestSlips(situation.history, counted);
  return { weaknesses: weakest(counted), slips, next: chooseNext(situation) };
}

export interface Overview extends Advice {
  /** The problems that fit the filters, by number. */
  matching: Standing[];
  /** The same in the order of study, less an interview's: a row would tell their topic. */
  rows: Standing[];
  /** Over the problems that fit, whatever their status. The topics are in the order of study. */
  topics: (Score & { name: string })[];
  lists: Overview['topics'];
  due: Standing[];
  /** A sentence for each kind of line in the log that did not count. */
  skipped: string[];
}

export async function overviewAt(desk: Desk, filters: Filters = {}): Promise<Overview> {
  const situation = await situationAt(desk);
  const matching = applyFilters(situation.standings, filters);
  const counted = applyFilters(situation.standings, { ...filters, status: undefined });
  const ordered = counted.toSorted((a, b) => inStudyOrder(a.problem, b.problem));
  const scores = (
    names: string[],
    has: (problem: Problem, name: string) => boolean,
  ): Overview['topics'] =>
    [...new Set(names)]
      .map((name) => ({ name, ...scoreOf(counted.filter(({ problem }) => has(problem, name))) }))
      .filter(({ total }) => total > 0);
  const topics = ordered.map(({ problem }) => problem.details.topic);
  return {
    ...adviceOn(situation, counted),
    matching,
    rows: ordered.filter((it) => matching.includes(it) && !it.isInMock),
    topics: scores(topics, ({ details }, name) => details.topic === name),
    lists: scores([...studyLists(desk.problems), ALL], isOnList),
    due: dueOf(counted),
    skipped: desk.progress.skipped(),
  };
}

/** As the learner typed them. What is left out stays as it was. */
export interface PlanSettings {
  by?: string;
  minutes?: string;
  list?: string;
}

export interface Planned extends Advice {
  plan: Plan;
  list: string;
  outlook: Forecast;
  fits: boolean;
  /** The daily minutes at which the list would fit, where it does not. */
  needed?: number;
}

export async function makePlan(desk: Desk, settings: PlanSettings = {}): Promise<Planned> {
  remember(desk, settings, desk.now());
  const situation = await situationAt(desk);
  const { history, now } = situation;
  const plan = activePlan(history.plan, now)!;
  const list = history.studyList ?? DEFAULT_LIST;
  const outlook = forecast(situation, plan);
  const fits = outlook.solvedByThen === outlook.total;
  const needed = fits || plan.by === undefined ? undefined : minutesNeeded(situation, plan);
  return { ...adviceOn(situation), plan, list, outlook, fits, needed };
}

/** Checks every option first, so that a bad one changes nothing. */
function remember({ progress, problems }: Desk, options: PlanSettings, now: number): void {
  const before = activePlan(progress.history().plan, now);
  const minutes = Number(options.minutes ?? before?.minutes ?? DEFAULT_MINUTES);
  if (!Number.isInteger(minutes) || minutes < 1 || minutes > DAY_MINUTES) {
    throw new UserError(
      `--minutes takes a whole number from 1 to ${DAY_MINUTES}, such as 60, not "${options.minutes}".`,
    );
  }
  const by = options.by === undefined ? before?.by : readDate(options.by, now);
  if (options.list !== undefined)
    progress.record({ type: 'study', list: findStudyList(problems, options.list) });
  if (before && by === before.by && minutes === before.minutes) return;
  progress.record({ type: 'plan', by: by === undefined ? undefined : formatDay(by), minutes });
}

function readDate(text: string, now: number): number | undefined {
  if (text === NO_DATE) return undefined;
  const day = parseDay(text);
  const example = formatDay(startOfDay(now, 42));
  if (day === undefined) {
    throw new UserError(
      `--by takes a date as year-month-day, such as ${example}, or "${NO_DATE}". "${text}" is not one.`,
    );
  }
  const days = daysBetween(now, day);
  if (days >= 0 && days <= MAX_DAYS) return day;
  const fault = days < 0 ? 'has passed' : 'is more than two years away';
  throw new UserError(
    `${formatDay(day)} ${fault}. Give the day of your interview, such as ${example}.`,
  );
}
