import { UserError } from '../support/errors';
import { type Choice, chooseNext, DEFAULT_LIST, DEFAULT_MINUTES } from './choose';
import { dealCards } from './deck';
import type { Desk } from './desk';
import { findStudyList, isOnList } from './filter';
import { forecast, type Forecast, MAX_DAYS, minutesNeeded } from './forecast';
import { activePlan, type Plan } from './progress/history';
import { type CommonSlip, commonestSlips } from './slips';
import { type Standing, standingsAt, weakest, type Weakness } from './standing';
import { daysBetween, formatDay, parseDay, startOfDay } from './time';

const MAX_MINUTES = 24 * 60;
const NO_DATE = 'none';

/** As the learner typed them. What is left out stays as it was. */
export interface PlanSettings {
  by?: string;
  minutes?: string;
  list?: string;
}

export interface Planned {
  plan: Plan;
  list: string;
  members: Standing[];
  outlook: Forecast;
  fits: boolean;
  /** The daily minutes at which the list would fit, where it does not. */
  needed?: number;
  weaknesses: Weakness[];
  slips: CommonSlip[];
  /** What `next` opens: the day's first problem, or one beyond the day's time. */
  next?: Choice;
}

export async function makePlan(desk: Desk, settings: PlanSettings): Promise<Planned> {
  remember(desk, settings);
  const now = desk.progress.now();
  const history = desk.progress.history();
  const plan = activePlan(history.plan, now)!;
  const list = history.studyList ?? DEFAULT_LIST;
  const standings = await standingsAt(desk, history);
  const situation = { standings, history, now, cards: dealCards(standings, history, now) };
  const outlook = forecast(situation, plan);
  const fits = outlook.solvedByThen === outlook.total;
  return {
    plan,
    list,
    members: standings.filter(({ problem }) => isOnList(problem, list)),
    outlook,
    fits,
    needed: fits || plan.by === undefined ? undefined : minutesNeeded(situation, plan),
    weaknesses: weakest(standings),
    slips: commonestSlips(history, standings),
    next: chooseNext(standings, history, now),
  };
}

/** Checks every option first, so that a bad one changes nothing. */
function remember({ progress, problems }: Desk, options: PlanSettings): void {
  const now = progress.now();
  const before = activePlan(progress.history().plan, now);
  const minutes = Number(options.minutes ?? before?.minutes ?? DEFAULT_MINUTES);
  if (!Number.isInteger(minutes) || minutes < 1 || minutes > MAX_MINUTES) {
    throw new UserError(
      `--minutes takes a whole number from 1 to ${MAX_MINUTES}, such as 60, not "${options.minutes}".`,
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
