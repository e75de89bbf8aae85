import { findProblem } from '../engine/library/lookup';
import { listProblems, type Problem } from '../engine/library/problem';
import type { Workspace } from '../engine/library/workspace';
import { displayPath } from '../support/files';
import {
  type Attempt,
  attemptsAt,
  hashOf,
  lastSaved,
  type Survey,
  surveySolutions,
} from './attempts';
import { Progress } from './progress/progress';
import type { Clock } from './time';
import { upgradePracticeFolder } from './upgrade';

/** What `Kata` works with: the library, the learner's files and their log. */
export class Desk {
  readonly problems: Problem[];
  readonly progress: Progress;

  constructor(
    readonly workspace: Workspace,
    now: Clock,
  ) {
    upgradePracticeFolder(workspace.root);
    this.problems = listProblems(workspace);
    this.progress = new Progress(workspace, now);
  }

  get root(): string {
    return this.workspace.root;
  }

  problem(query: string): Problem {
    return findProblem(this.problems, query);
  }

  /** The files under `solutions/` as they are now: commands move them, and a watch runs for hours. */
  async survey(): Promise<Survey> {
    const survey = await surveySolutions(this.workspace, this.problems);
    const attempts: Attempt[] = [];
    for (const it of survey.attempts) if (!(await this.isKept(it))) attempts.push(it);
    return { ...survey, attempts };
  }

  /** An earlier solution is no attempt during its review, unless the learner edits it. */
  private async isKept({ problem, file }: Attempt): Promise<boolean> {
    const hash = this.progress.of(problem).round?.kept?.[this.show(file)];
    return hash !== undefined && hash === (await hashOf(file));
  }

  async attempts(problem: Problem): Promise<string[]> {
    return attemptsAt(problem, await this.survey());
  }

  async latestAttempt(problem: Problem): Promise<string | undefined> {
    return lastSaved(await this.attempts(problem));
  }

  show(file: string): string {
    return displayPath(file, this.root);
  }
}
