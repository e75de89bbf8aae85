import shuffle from 'lodash/shuffle';
import type { Result } from '../engine/judge/result';
import { writtenCases } from '../engine/judge/suite';
import { type Approach, readApproaches } from '../engine/library/explanation';
import { loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { isUntouchedFile } from '../engine/library/untouched';
import type { GrowthClass } from '../engine/spec/spec';
import { UserError } from '../support/errors';
import { plural } from '../support/words';
import { type Attempt, attemptPath } from './attempts';
import { byDifficulty } from './choose';
import type { Desk } from './desk';
import { applyFilters, type Filters } from './filter';
import { judgeAttempt, type JudgeListener } from './judge-attempt';
import type { Mock } from './progress/history';
import { type Standing, standingsAt } from './standing';
import { beginReview, resetAttempt } from './start';
import { DAY_MS } from './time';

/** What an interviewer asks before the code, and before the debrief. */
const QUESTIONS = {
  before: ['approach', 'first-input', 'second-input'],
  after: ['time', 'space'],
} as const;

export type MockQuestion = (typeof QUESTIONS)[keyof typeof QUESTIONS][number];

/** How one problem of an interview went. */
export interface Debriefing {
  problem: Problem;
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
}

/** The latest mock interview. All its state is in the log, so any process can carry it on. */
export class Interview {
  readonly problems: Problem[];

  constructor(
    private readonly desk: Desk,
    private mock: Mock,
  ) {
    this.problems = mock.problems.flatMap((number) =>
      desk.problems.filter((problem) => problem.number === number),
    );
  }

  /** Gives each problem a clean stub, and only then starts the clock. */
  static async begin(desk: Desk, problems: Problem[], minutes: number): Promise<Interview> {
    const loaded = await Promise.all(problems.map(loadProblem));
    const { progress } = desk;
    for (const each of loaded) {
      const { solves, round } = progress.of(each.problem);
      const hasSolution = solves.length > 0 && !round && (await desk.latestAttempt(each.problem));
      await (hasSolution ? beginReview : resetAttempt)(desk, each);
    }
    const mock = (progress.history().mock?.number ?? 0) + 1;
    progress.record({
      type: 'mock-start',
      problems: problems.map((it) => it.number),
      minutes,
      mock,
    });
    progress.record({ type: 'resume', problem: problems[0].number });
    return new Interview(desk, progress.history().mock!);
  }

  /** As of the last `refresh`. */
  get state(): Mock {
    return this.mock;
  }

  get msLeft(): number {
    return this.mock.deadline - this.desk.progress.now();
  }

  get isOver(): boolean {
    return isOver(this.mock, this.problems, this.desk.progress.now());
  }

  /** Takes in what has been recorded since, here or in another terminal. */
  refresh(): void {
    const { mock } = this.desk.progress.history();
    if (mock?.startedAt === this.mock.startedAt) this.mock = mock;
    else this.mock = { ...this.mock, endedAt: this.mock.endedAt ?? this.desk.progress.now() };
  }

  unsolved(): Problem[] {
    return this.problems.filter((problem) => solvedAt(this.mock, problem) === undefined);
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

  /** What is still to be asked. There is nothing to say of the cost of code that was not written. */
  async questions(problem: Problem, when: keyof typeof QUESTIONS): Promise<MockQuestion[]> {
    this.refresh();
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
    this.refresh();
  }

  private answersTo({ number }: Problem): Mock['answers'] {
    return this.mock.answers.filter(({ problem }) => problem === number);
  }

  /** Runs the full judge. Recording the run is what makes it a submission. */
  async submit(problem: Problem, onEvent?: JudgeListener): Promise<Result> {
    if (!this.problems.includes(problem)) {
      const asked = this.problems.map(({ heading }) => heading).join(', ');
      throw new UserError(`${problem.heading} is not in this interview. Submit one of: ${asked}`);
    }
    const result = await this.judge(problem, false, onEvent);
    this.refresh();
    return result;
  }

  end(): void {
    this.refresh();
    if (this.mock.endedAt === undefined)
      this.desk.progress.record({ type: 'mock-end', mock: this.mock.number });
    this.refresh();
  }

  async debrief(problem: Problem): Promise<Debriefing> {
    const { spec } = await loadProblem(problem);
    const answers = this.answersTo(problem).filter(({ text }) => text !== '');
    return {
      problem,
      submissions: this.mock.submissions.filter((it) => it.problem === problem.number),
      solvedAt: solvedAt(this.mock, problem),
      result: await this.judge(problem, true),
      target: spec.definition.growth?.target,
      answers: Object.fromEntries(answers.map(({ question, text }) => [question, text])),
      best: readApproaches(problem).at(-1),
      edges: writtenCases(spec).flatMap(({ kind, name }) => (kind === 'edge' ? name : [])),
    };
  }

  private async judge(problem: Problem, growth: boolean, onEvent?: JudgeListener): Promise<Result> {
    const file = await this.desk.latestAttempt(problem);
    return judgeAttempt(this.desk, { problem, file }, { growth }, onEvent);
  }
}

const DEFAULT_MINUTES = 45;
const DEFAULT_PROBLEMS = 2;
const MAX_MINUTES = 24 * 60;

/** As the learner typed them. */
export interface MockSettings extends Filters {
  minutes?: string;
  problems?: string;
}

/** `archived` are the problems that had an unfinished attempt, which has made way for a stub. */
export async function beginInterview(
  desk: Desk,
  options: MockSettings,
): Promise<{ interview: Interview; archived: Problem[] }> {
  const minutes = Number(options.minutes ?? DEFAULT_MINUTES);
  if (!(minutes > 0 && minutes <= MAX_MINUTES)) {
    throw new UserError(
      `--minutes takes a number above 0 and up to ${MAX_MINUTES}, not "${options.minutes}".`,
    );
  }
  const count = Number(options.problems ?? DEFAULT_PROBLEMS);
  if (!Number.isInteger(count) || count < 1) {
    throw new UserError(`--problems takes a whole number above 0, not "${options.problems}".`);
  }
  const pool = applyFilters(await standingsAt(desk), options);
  const problems = chooseMockProblems(pool, count, desk.progress.now());
  const archived = problems.filter((it) =>
    pool.some(({ problem, isOpen }) => problem === it && isOpen),
  );
  return { interview: await Interview.begin(desk, problems, minutes), archived };
}

/** When the problem was first accepted in the interview. */
function solvedAt({ submissions }: Mock, { number }: Problem): number | undefined {
  return submissions.find((it) => it.problem === number && it.verdict === 'accepted')?.at;
}

function isOver(mock: Mock, problems: Problem[], now: number): boolean {
  const areAllSolved = problems.every((problem) => solvedAt(mock, problem) !== undefined);
  return mock.endedAt !== undefined || now >= mock.deadline || areAllSolved;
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
  const pool = shuffle(usable).sort((a, b) => recency(a) - recency(b));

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
