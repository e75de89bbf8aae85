import type { Verdict } from '../../engine/judge/result';
import type { Problem } from '../../engine/library/problem';
import { daysBetween, MINUTE_MS, parseDay } from '../time';
import { type CardKind, orderOf, type ProgressEvent, type Slip } from './events';
import { countFailedTry, type Graded, gradeOf, isTimed, type Round } from './round';

/** A longer silence is a break, not time spent on the problem. */
const BREAK_MS = 60 * MINUTE_MS;

export interface Solve extends Graded {
  file?: string;
  /** Of the approach that the learner used, where that was clear. */
  patterns?: string[];
  isDraft?: boolean;
  /** How long it took, where all of the round was seen. */
  minutes?: number;
  /** The log's first news of the problem was code that passes: it was written somewhere else. */
  isImported?: boolean;
}

export interface ProblemHistory {
  seenAt?: number;
  /** Where its last event stands in the log, which a wrong clock cannot change. */
  order?: number;
  /** Set while the last thing that the learner did with the problem was to skip it. */
  parkedAt?: number;
  /** The round under way. */
  round?: Round;
  /** The round of the last solve, if that had a shortfall. It goes on until the sitting ends. */
  mendable?: Round;
  solves: Solve[];
  hintsShown: number;
  approachHints?: { solution: number; hint: number }[];
  /** What each file held at its last recorded run. */
  hashes: Record<string, string>;
  /** The hash of each solution that a review has taken the place of. */
  kept?: Record<string, string>;
  /** Those met since the latest round began, by `slipKey`. */
  slips?: string[];
  /** When a pattern card last showed its statement. */
  shownAt?: number;
}

export interface Mock {
  /** Absent in older logs. */
  number?: number;
  startedAt: number;
  deadline: number;
  endedAt?: number;
  problems: number[];
  submissions: { problem: number; at: number; verdict: Verdict }[];
  answers: { problem: number; question: string; text: string }[];
}

/** What the learner told `kata plan`. */
export interface Plan {
  madeAt: number;
  /** The start of the interview's day. */
  by?: number;
  minutes: number;
}

/** All that the log says. */
export interface PracticeHistory {
  problems: Record<number, ProblemHistory>;
  /** The answers to each card, by `cardKey`. */
  cards?: Record<string, Graded[]>;
  /** By `slipKey`, with how many rounds of each problem met it. */
  slips?: Record<string, Slip & { rounds: Record<number, number> }>;
  /** The lessons that have been opened. */
  lessons?: string[];
  studyList?: string;
  plan?: Plan;
  /** The latest one. */
  mock?: Mock;
  latest?: { at: number; order: number; problem?: number };
}

type EventOf<Type> = Extract<ProgressEvent, { type: Type }>;
/** These happen beside the work on a problem, and neither start nor stop its clock. */
type Aside = EventOf<'slip' | 'lesson' | 'mock-answer'>;
type ProblemEvent = Exclude<Extract<ProgressEvent, { problem: number }>, Aside | EventOf<'card'>>;

/** `subject` is a pattern's name for a pattern card, and otherwise a problem's number. */
export function cardKey(kind: CardKind, subject: string | number): string {
  return `${kind} ${subject}`;
}

export function slipKey({ kind, name }: Slip): string {
  return `${kind} ${name}`;
}

export function historyOf(history: PracticeHistory, problem: number): ProblemHistory {
  return history.problems[problem] ?? { solves: [], hintsShown: 0, hashes: {} };
}

/** The same, less what was solved as a draft if the problem is now a finished one. */
export function historyAt(history: PracticeHistory, { number, details }: Problem): ProblemHistory {
  const own = historyOf(history, number);
  const hasDraftSolves = own.solves.some((it) => it.isDraft) && !details.draft;
  return hasDraftSolves ? { ...own, solves: own.solves.filter((it) => !it.isDraft) } : own;
}

/** Unchanged code is no news, unless it now passes, as it may under a longer time limit. */
export function isNews(
  { hashes, round, solves }: ProblemHistory,
  run: Pick<EventOf<'run'>, 'hash' | 'verdict' | 'draft'>,
): boolean {
  const isOpen = round !== undefined || (!run.draft && solves.some((it) => it.isDraft));
  return !Object.values(hashes).includes(run.hash) || (run.verdict === 'accepted' && isOpen);
}

/** Brings the history up to date with the next event in time. */
export function apply(history: PracticeHistory, event: ProgressEvent): void {
  if (event.type === 'slip' || event.type === 'lesson' || event.type === 'mock-answer') {
    history.latest = { at: event.at, ...history.latest, order: orderOf(event) };
    return applyAside(history, event);
  }
  const problem = 'problem' in event && event.type !== 'card' ? event.problem : undefined;
  if (history.latest && event.at - history.latest.at > BREAK_MS) {
    for (const own of Object.values(history.problems)) own.mendable = undefined;
  }
  // Until the learner turned to this problem, they were at work on the one before.
  const isArrival = event.type === 'start' || event.type === 'resume';
  const workedOn = isArrival ? history.latest?.problem : problem;
  if (history.latest && workedOn !== undefined) {
    spendTime(historyOf(history, workedOn), event.at - history.latest.at, event.at);
  }
  history.latest = { at: event.at, order: orderOf(event), problem };

  switch (event.type) {
    case 'card': {
      const { at, grade, kind, pattern } = event;
      const key = cardKey(kind, pattern ?? event.problem);
      ((history.cards ??= {})[key] ??= []).push({ at, grade });
      if (kind === 'pattern') entryFor(history, event.problem).shownAt = at;
      break;
    }
    case 'study':
      history.studyList = event.list;
      break;
    case 'plan':
      history.plan = { madeAt: event.at, by: parseDay(event.by ?? ''), minutes: event.minutes };
      break;
    case 'mock-start': {
      const { at, minutes, problems, mock: number } = event;
      if (history.mock?.number !== undefined && (number ?? 0) < history.mock.number) break;
      const deadline = at + minutes * MINUTE_MS;
      history.mock = { number, startedAt: at, deadline, problems, submissions: [], answers: [] };
      break;
    }
    case 'mock-end':
      if (history.mock && history.mock.number === event.mock) history.mock.endedAt ??= event.at;
      break;
    default:
      applyToProblem(entryFor(history, event.problem), event, history.mock);
  }
}

function entryFor(history: PracticeHistory, problem: number): ProblemHistory {
  return (history.problems[problem] ??= historyOf(history, problem));
}

function applyAside(history: PracticeHistory, event: Aside): void {
  if (event.type === 'lesson') {
    (history.lessons ??= []).push(event.name);
  } else if (event.type === 'mock-answer') {
    const { mock, problem, question, text } = event;
    if (history.mock?.number === mock) history.mock?.answers.push({ problem, question, text });
  } else {
    const { problem, kind, name } = event;
    const met = (entryFor(history, problem).slips ??= []);
    if (met.includes(slipKey(event))) return;
    met.push(slipKey(event));
    const { rounds } = ((history.slips ??= {})[slipKey(event)] ??= { kind, name, rounds: {} });
    rounds[problem] = (rounds[problem] ?? 0) + 1;
  }
}

function spendTime(own: ProblemHistory, gapMs: number, now: number): void {
  const { round = own.mendable, seenAt = 0 } = own;
  if (!round) return;
  if (gapMs > 0 && gapMs <= BREAK_MS) round.activeMs += gapMs;
  if (Math.abs(now - seenAt) > BREAK_MS) round.hadBreak = true;
}

function applyToProblem(own: ProblemHistory, event: ProblemEvent, mock?: Mock): void {
  // Two processes may judge one save, and both record it.
  if (event.type === 'run' && !isNews(own, event)) return;
  if (event.type === 'run' && !event.draft && own.solves.some((it) => it.isDraft)) {
    own.solves = own.solves.filter((it) => !it.isDraft);
  }
  own.seenAt = event.at;
  own.order = orderOf(event);
  own.parkedAt = event.type === 'park' ? event.at : undefined;

  // Polishing solved code is no review. And a reset in mid-round forgives nothing.
  if (!own.round && (event.type === 'start' || own.solves.length === 0)) {
    if (!own.mendable) own.slips = undefined;
    own.round = own.mendable ?? { startedAt: event.at, failedRuns: 0, hints: 0, activeMs: 0 };
    own.hintsShown = own.round.hints;
    if (!own.round.hadNudge) own.approachHints = undefined;
  }
  const { round = own.mendable } = own;
  if (round && event.isRetimed) round.hadBreak = true;

  switch (event.type) {
    case 'start':
      own.hashes = {};
      round!.difficulty = event.difficulty;
      if (event.kept) own.kept = { ...own.kept, ...event.kept };
      break;
    case 'hint':
      if (event.solution !== undefined) {
        const { solution, hint } = event;
        own.approachHints = [...(own.approachHints ?? []), { solution, hint }];
        if (round) round.hadNudge = true;
        break;
      }
      own.hintsShown = Math.max(own.hintsShown, event.hint);
      if (round) round.hints = own.hintsShown;
      break;
    case 'reveal':
      if (round) round.hadNudge = true;
      break;
    case 'explain':
      if (round) round.sawSolution = true;
      break;
    case 'restore':
      if (round && Date.parse(event.archived) <= round.startedAt) round.usedOldCode = true;
      break;
    case 'run':
      own.hashes[event.file] = event.hash;
      if (round) applyRun(own, round, event);
      if (mock && isSubmission(mock, event)) {
        const at = Math.min(event.at, mock.deadline);
        mock.submissions.push({ problem: event.problem, at, verdict: event.verdict });
      }
  }
}

function applyRun(own: ProblemHistory, round: Round, run: EventOf<'run'>): void {
  const { at, file, patterns, verdict, shortfalls, draft: isDraft } = run;
  // A half-typed line that was saved is not a wrong idea, and an unchecked answer may be right.
  if (verdict === 'compile-error' || verdict === 'unchecked') return;
  if (verdict !== 'accepted') {
    // A run from before `shortfalls` existed keeps the grade that it was given then.
    if (shortfalls) countFailedTry(round, at);
    else round.failedRuns++;
    return;
  }

  own.round = undefined;
  if (round.usedOldCode && own.solves.length > 0) return;
  if (own.mendable) own.solves.pop();
  const fallsShort = !!shortfalls?.length;
  own.solves.push({
    at,
    grade: fallsShort ? 'again' : gradeOf(round),
    file,
    patterns,
    isDraft,
    minutes: isTimed(round) ? round.activeMs / MINUTE_MS : undefined,
    isImported: round.difficulty === undefined && round.startedAt === at,
  });
  // Tidying code that still falls short is not one more try.
  if (fallsShort && !own.mendable) countFailedTry(round, at);
  own.mendable = fallsShort ? round : undefined;
}

/** The interview whose clock is running. */
export function runningMock({ mock }: PracticeHistory, now: number): Mock | undefined {
  return mock && mock.endedAt === undefined && now < mock.deadline ? mock : undefined;
}

/** Once the interview's day is over, only the daily time is left of a plan. */
export function activePlan(plan: Plan | undefined, now: number): Plan | undefined {
  return plan?.by !== undefined && daysBetween(now, plan.by) < 0
    ? { ...plan, by: undefined }
    : plan;
}

function isSubmission(mock: Mock, run: EventOf<'run'>): boolean {
  if (mock.number !== undefined) return run.mock === mock.number;
  return (
    mock.endedAt === undefined && run.at <= mock.deadline && mock.problems.includes(run.problem)
  );
}
