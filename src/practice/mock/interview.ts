import type { Assessment } from '../../feedback/assess';
import { withRunner } from '../../judge/runner';
import { loadProblem } from '../../library/load';
import type { Problem } from '../../library/problem';
import { type Attempt, attemptPath, attemptsAt, lastSaved } from '../attempts';
import type { Desk } from '../desk';
import { judgeAttempt } from '../judge-attempt';
import type { Mock } from '../progress/history';
import { resetAttempt } from '../reset';
import { isOver, solvedAt } from './state';

/** Notes that would do a hint's work. */
const TELLING_NOTES = ['mistake', 'growth'];

/** How one problem of an interview went. */
export interface Debriefing {
  problem: Problem;
  submissions: Mock['submissions'];
  solvedAt?: number;
  /** The attempt as it is now, with its growth. */
  assessment: Assessment;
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
    for (const each of loaded) await resetAttempt(desk, each);
    const { progress } = desk;
    progress.record({ type: 'mock-start', problems: problems.map((it) => it.number), minutes });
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
    else this.mock.endedAt ??= this.desk.progress.now();
  }

  unsolved(): Problem[] {
    return this.problems.filter((problem) => solvedAt(this.mock, problem) === undefined);
  }

  async attemptAt(problem: Problem): Promise<Attempt> {
    const file = lastSaved(attemptsAt(problem, await this.desk.survey()));
    return { problem, file: file ?? attemptPath(this.desk.workspace, problem) };
  }

  /** Runs the full judge. Recording the run is what makes it a submission. */
  async submit(problem: Problem): Promise<Assessment> {
    const assessment = await this.judge(problem, false);
    const { result } = assessment;
    result.notes = result.notes.filter(({ kind }) => !TELLING_NOTES.includes(kind));
    this.refresh();
    return assessment;
  }

  end(): void {
    this.refresh();
    if (this.mock.endedAt === undefined) this.desk.progress.record({ type: 'mock-end' });
    this.refresh();
  }

  async debrief(problem: Problem): Promise<Debriefing> {
    return {
      problem,
      submissions: this.mock.submissions.filter((it) => it.problem === problem.number),
      solvedAt: solvedAt(this.mock, problem),
      assessment: await this.judge(problem, true),
    };
  }

  private async judge(problem: Problem, growth: boolean): Promise<Assessment> {
    const { workspace, progress } = this.desk;
    const file = lastSaved(attemptsAt(problem, await this.desk.survey()));
    return withRunner((runner) =>
      judgeAttempt({ workspace, progress, problem, file, runner, growth }),
    );
  }
}
