import { findProblem } from '../engine/library/lookup';
import { listProblems, type Problem } from '../engine/library/problem';
import type { Workspace } from '../engine/library/workspace';
import { displayPath, isFile } from '../support/files';
import { textHash } from './archive';
import {
  type Attempt,
  attemptsAt,
  lastSaved,
  type FolderSurvey,
  surveySolutions,
} from './attempts';
import { upgradePracticeFolder } from './init';
import { ProgressLog } from './progress/progress';
import type { Clock } from './time';

/** An abort stops the call's processes, and rejects it. Work on files is never left half done. */
export interface Control<Event = never> {
  signal?: AbortSignal;
  onEvent?(event: Event): void;
}

/** Code to run in place of a file. It is never the learner's attempt, so nothing is recorded. */
export interface SourceText {
  source?: { text: string; language: 'ts' | 'js' };
}

/** What `Kata` works with: the library, the learner's files and their log. */
export class Desk {
  problems: Problem[];
  readonly progress: ProgressLog;

  constructor(
    readonly workspace: Workspace,
    readonly now: Clock,
  ) {
    upgradePracticeFolder(workspace.root);
    this.problems = listProblems(workspace);
    this.progress = new ProgressLog(workspace, now);
  }

  problem(query: string): Problem {
    return findProblem(this.problems, query);
  }

  /** The files under `solutions/` as they are now: commands move them, and a watch runs for hours. */
  async survey(): Promise<FolderSurvey> {
    const survey = await surveySolutions(this.workspace, this.problems);
    const current = survey.attempts.filter((it) => !this.isKept(it));
    // Where the review's file was deleted after it passed, the earlier solution is all there is.
    const standsIn = ({ problem }: Attempt): boolean =>
      !current.some((it) => it.problem === problem) && !this.progress.of(problem).round;
    const attempts = survey.attempts.filter((it) => current.includes(it) || standsIn(it));
    return { ...survey, attempts };
  }

  /** A solution from before a review is no attempt any more, unless the learner edits that very file. */
  isKept({ problem, file }: Attempt): boolean {
    const hash = this.progress.of(problem).kept?.[this.show(file)];
    return hash !== undefined && isFile(file) && hash === textHash(file);
  }

  async attempts(problem: Problem): Promise<string[]> {
    return attemptsAt(problem, await this.survey());
  }

  async latestAttempt(problem: Problem): Promise<string | undefined> {
    return lastSaved(await this.attempts(problem));
  }

  show(file: string): string {
    return displayPath(file, this.workspace.root);
  }
}
