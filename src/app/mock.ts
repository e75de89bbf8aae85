import type { Result } from '../engine/judge/result';
import { cancellable } from '../engine/judge/runner';
import { writtenCases } from '../engine/judge/suite';
import { type Approach, readApproaches, readExplanation } from '../engine/library/explanation';
import { loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { isUntouchedFile } from '../engine/library/untouched';
import type { GrowthClass } from '../engine/spec/spec';
import { UserError } from '../support/errors';
import { plural } from '../support/words';
import { type Attempt, attemptPath } from './attempts';
import { byDifficulty } from './choose';
import type { Control, Desk } from './desk';
import { applyFilters, type Filters } from './filter';
import { judgeAttempt, type JudgeEvent, type JudgeRequest } from './judge-attempt';
import type { Mock } from './progress/history';
import { situationAt, type Standing } from './standing';
import { beginReview, isReviewable, resetAttempt } from './start';
import { DAY_MINUTES, DAY_MS, minutesAndSeconds } from './time';
import { AttemptWatch } from './watch';

/** What an interviewer asks before the code, and before the debrief. */
const QUESTIONS = {
  before: ['approach', 'first-input', 'second-input'],
  after: ['time', 'space'],
} as const;

export type MockQuestion = (typeof QUESTIONS)[keyof typeof QUESTIONS][number];

/** How one problem of an interview went. */
export interface Debriefing {
  problem: Problem;
  /** Of the interview. */
  startedAt: number;
  submissions: Mock['submissions'];
  solvedAt?: number;
  /** The attempt as it is now, with its growth. */
  result: Result;
  target?: GrowthClass;
  /** In the learner's own words. A skipped question has none. */
  answers: Partial<Record<MockQuestion, string>>;
  /** To compare those with: the best reference, and the names of the edge cases. */
  best?: Approach;
  edges: string[];
  /** As Markdown, with each answer folded. */
  followUps: string;
}

/** The latest mock interview. All its state is in the log, so any process can carry it on. */
export class Interview {
  readonly problems: Problem[];

  constructor(
    private readonly desk: Desk,
    private mock: Mock,
  ) {
    this.problems = mock.problems.flatMap((it) =>
      desk.problems.filter(({ number }) => number === it),
    );
  }

  /** With all that has been recorded, here or in another terminal. */
  get state(): Mock {
    const { mock } = this.desk.progress.history();
    if (mock && mock.number === this.mock.number) this.mock = mock;
    else this.mock = { ...this.mock, endedAt: this.mock.endedAt ?? this.desk.now() };
    return this.mock;
  }

  get msLeft(): number {
    return this.mock.deadline - this.desk.now();
  }

  get isOver(): boolean {
    return this.state.endedAt !== undefined || this.msLeft <= 0 || this.unsolved().length === 0;
  }

  unsolved(): Problem[] {
    return this.problems.filter((problem) => this.solvedAt(problem) === undefined);
  }

  async attemptAt(problem: Problem): Promise<Attempt> {
    const file = await this.desk.latestAttempt(problem);
    return { problem, file: file ?? attemptPath(this.desk.workspace, problem) };
  }

  /** Notes that the learner has turned to one of the problems. */
  turnTo(problem: Problem): Promise<Attempt> {
    this.desk.progress.record({ type: 'resume', problem: problem.number });
    return this.attemptAt(problem);
  }

  /** In an interview, a save runs only the examples. */
  watch(attempt: Attempt, onUpdate: () => void): AttemptWatch {
    return new AttemptWatch(this.desk, attempt, { follow: 'any', onUpdate }, true);
  }

  /** What is still to be asked. There is nothing to say of the cost of code that was not written. */
  async questions(problem: Problem, when: keyof typeof QUESTIONS): Promise<MockQuestion[]> {
    const file = await this.desk.latestAttempt(problem);
    const hasCode = file !== undefined && !isUntouchedFile(file);
    if (when === 'before' ? hasCode || this.isOver : !hasCode) return [];
    const answers = this.answersTo(problem);
    return QUESTIONS[when].filter((question) => !answers.some((it) => it.question === question));
  }

  /** Empty text skips the question. */
  answer({ number: problem }: Problem, question: MockQuestion, text: string): void {
    const { number: mock } = this.mock;
    this.desk.progress.record({ type: 'mock-answer', mock, problem, question, text: text.trim() });
  }

  /** Runs the full judge. Recording the run is what makes it a submission. */
  async submit(problem: Problem, control?: Control<JudgeEvent>): Promise<Result> {
    if (!this.problems.includes(problem)) {
      const asked = this.problems.map(({ heading }) => heading).join(', ');
      throw new UserError(`${problem.heading} is not in this interview. Submit one of: ${asked}`);
    }
    return this.judge({ problem }, control);
  }

  end(): void {
    const { endedAt, number } = this.state;
    if (endedAt === undefined) this.desk.progress.record({ type: 'mock-end', mock: number });
  }

  /** A debrief tells what the interview hides. */
  refuseUntilOver(): void {
    if (this.isOver) return;
    throw new UserError(
      `The mock interview has ${minutesAndSeconds(this.msLeft)} left. To stop early: node kata mock end`,
    );
  }

  /** It ends the interview, which would otherwise hide the notes and count the run as a submission. */
  async debrief(problem: Problem, control?: Control): Promise<Debriefing> {
    this.refuseUntilOver();
    this.end();
    const { spec } = await loadProblem(problem);
    const answers = this.answersTo(problem).filter(({ text }) => text !== '');
    const result = await this.judge({ problem, growth: true }, { signal: control?.signal });
    return {
      problem,
      startedAt: this.state.startedAt,
      submissions: this.state.submissions.filter((it) => it.problem === problem.number),
      solvedAt: this.solvedAt(problem),
      // The debrief says itself why growth was not measured.
      result: { ...result, notes: result.notes.filter(({ kind }) => kind !== 'no-growth') },
      target: spec.definition.growth?.target,
      answers: Object.fromEntries(answers.map(({ question, text }) => [question, text])),
      best: readApproaches(problem).at(-1),
      edges: writtenCases(spec).flatMap(({ kind, name }) => (kind === 'edge' ? name : [])),
      followUps: readExplanation(problem).followUps ?? '',
    };
  }

  private async judge(asked: JudgeRequest, control?: Control<JudgeEvent>): Promise<Result> {
    const request = { ...asked, file: await this.desk.latestAttempt(asked.problem) };
    return cancellable(control?.signal, () => judgeAttempt(this.desk, request, control));
  }

  private answersTo({ number }: Problem): Mock['answers'] {
    return this.state.answers.filter(({ problem }) => problem === number);
  }

  /** When the problem was first accepted in the interview. */
  private solvedAt({ number }: Problem): number | undefined {
    return this.state.submissions.find((it) => it.problem === number && it.verdict === 'accepted')
      ?.at;
  }
}

/** The latest interview, finished or not. */
export function lastInterview(desk: Desk): Interview | undefined {
  const { mock } = desk.progress.history();
  return mock && new Interview(desk, mock);
}

/** The one to go back to. With no problem named, its time may be up, if it has had no debrief. */
export function openInterview(desk: Desk, named?: Problem): Interview | undefined {
  const last = lastInterview(desk);
  const isOpen = named ? desk.progress.isInMock(named) : last?.state.endedAt === undefined;
  return isOpen ? last : undefined;
}

const DEFAULT_MINUTES = 45;
const DEFAULT_PROBLEMS = 2;

/** As the learner typed them. */
export interface MockSettings extends Filters {
  minutes?: string;
  problems?: string;
}

/**
 * Gives each problem a clean stub, and only then starts the clock. `archived` are those that had an
 * unfinished attempt. An interview that is open is never replaced, but returned.
 */
export async function beginInterview(
  desk: Desk,
  options: MockSettings,
): Promise<{ interview: Interview; archived: Problem[] }> {
  const open = openInterview(desk);
  if (open) return { interview: open, archived: [] };
  const minutes = Number(options.minutes ?? DEFAULT_MINUTES);
  if (!(minutes > 0 && minutes <= DAY_MINUTES)) {
    throw new UserError(
      `--minutes takes a number above 0 and up to ${DAY_MINUTES}, not "${options.minutes}".`,
    );
  }
  const count = Number(options.problems ?? DEFAULT_PROBLEMS);
  if (!Number.isInteger(count) || count < 1) {
    throw new UserError(`--problems takes a whole number above 0, not "${options.problems}".`);
  }
  const pool = applyFilters((await situationAt(desk)).standings, options);
  const problems = chooseMockProblems(pool, count, desk.now());
  const archived = problems.filter((it) => pool.some((own) => own.problem === it && own.isOpen));
  // First, so that a broken problem changes nothing.
  await Promise.all(problems.map(loadProblem));
  for (const problem of problems) {
    await ((await isReviewable(desk, problem)) ? beginReview : resetAttempt)(desk, problem);
  }
  const { progress } = desk;
  const numbers = problems.map(({ number }) => number);
  const mock = (progress.history().mock?.number ?? 0) + 1;
  progress.record({ type: 'mock-start', problems: numbers, minutes, mock });
  progress.record({ type: 'resume', problem: numbers[0] });
  return { interview: lastInterview(desk)!, archived };
}

const LATELY_MS = 14 * DAY_MS;

/** Draws problems not seen lately, and failing that the longest unseen. The easiest comes first. */
export function chooseMockProblems(standings: Standing[], count: number, now: number): Problem[] {
  const usable = standings.filter(
    ({ problem }) => !problem.details.draft && !problem.details.fault,
  );
  if (usable.length < count) {
    throw new UserError(
      `There ${usable.length === 1 ? 'is' : 'are'} only ${plural(usable.length, 'problem')} to draw from. Ask for fewer with --problems, or drop a filter.`,
    );
  }
  const recency = ({ shownAt = 0, seenAt = shownAt }: Standing): number =>
    now - seenAt < LATELY_MS ? seenAt : 0;
  const lots = new Map(usable.map((it) => [it, Math.random()]));
  const pool = usable.sort((a, b) => recency(a) - recency(b) || lots.get(a)! - lots.get(b)!);

  const chosen: Problem[] = [];
  while (chosen.length < count) {
    const varied = pool.findIndex((it) => recency(it) === 0 && addsVariety(it.problem, chosen));
    chosen.push(pool.splice(Math.max(varied, 0), 1)[0].problem);
  }
  return chosen.sort(byDifficulty);
}

/** An interviewer would ask neither one topic twice nor two hard problems. */
function addsVariety({ details }: Problem, chosen: Problem[]): boolean {
  return chosen.every(
    ({ details: other }) =>
      other.topic !== details.topic &&
      !(other.difficulty === 'hard' && details.difficulty === 'hard'),
  );
}
