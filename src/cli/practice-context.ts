import type { Problem } from '../library/problem';
import { type Survey, surveySolutions } from '../practice/attempts';
import type { Desk } from '../practice/desk';
import { type Choice, chooseNext } from '../practice/plan/next';
import { latestOf, type Standing, standingsOf } from '../practice/plan/standing';
import { Progress } from '../practice/progress/progress';
import { UserError } from '../support/errors';
import { Context } from './context';
import { warn } from './output';

/** What the commands of the practice loop start from. */
export class PracticeContext extends Context implements Desk {
  readonly progress = new Progress(this.workspace);

  /** Never remembered: these commands move files, and a watch outlives any survey. */
  override survey(): Promise<Survey> {
    return surveySolutions(this.workspace, this.problems);
  }

  async standings(history = this.progress.history()): Promise<Standing[]> {
    return standingsOf(this.problems, await this.survey(), history, this.progress.now());
  }

  async next(): Promise<Choice | undefined> {
    const history = this.progress.history();
    return chooseNext(await this.standings(history), history.studyList, this.progress.now());
  }

  /** The problem that the user named, or else the one that they touched last. */
  async problemOrLatest(words: string[], command: string): Promise<Problem> {
    if (words.length > 0) return this.problem(words.join(' '));
    const latest = latestOf(await this.standings());
    if (latest) return latest.problem;
    throw new UserError(
      `You have no attempt yet. Begin with "npm start", or name a problem: node kata ${command} 52`,
    );
  }

  warnIfUnsaved(): void {
    if (this.progress.fault) warn(this.progress.fault);
  }
}
