import { findProblem } from '../engine/library/lookup';
import { listProblems, type Problem } from '../engine/library/problem';
import type { Workspace } from '../engine/library/workspace';
import { displayPath } from '../support/files';
import { attemptsAt, lastSaved, type Survey, surveySolutions } from './attempts';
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
  survey(): Promise<Survey> {
    return surveySolutions(this.workspace, this.problems);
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
