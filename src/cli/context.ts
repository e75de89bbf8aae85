import { SOURCE_FILE } from '../compile/compile';
import { findProblem } from '../library/lookup';
import { listProblems, type Problem } from '../library/problem';
import { findWorkspace, type Workspace } from '../library/workspace';
import { attemptsAt, lastSaved, type Survey, surveySolutions } from '../practice/attempts';
import { UserError } from '../support/errors';
import { displayPath } from '../support/files';
import { existingFile } from './arguments';

/** What most commands start from. */
export class Context {
  readonly workspace: Workspace = findWorkspace();
  readonly problems: Problem[] = listProblems(this.workspace);
  private surveyed?: Promise<Survey>;

  problem(query: string): Problem {
    return findProblem(this.problems, query);
  }

  survey(): Promise<Survey> {
    return (this.surveyed ??= surveySolutions(this.workspace, this.problems));
  }

  /** The file that the user named, or else the problem's attempts. */
  async files(problem: Problem, named?: string): Promise<string[]> {
    if (named === undefined) return attemptsAt(problem, await this.survey());
    const file = existingFile(named);
    if (SOURCE_FILE.test(file)) return [file];
    throw new UserError(`${named} is not TypeScript or JavaScript. Name a .ts or .js file.`);
  }

  /** For a command that takes one file: the named one, or else the attempt saved last. */
  async latestFile(problem: Problem, named?: string): Promise<string | undefined> {
    return lastSaved(await this.files(problem, named));
  }

  show(file: string): string {
    return displayPath(file, this.workspace.root);
  }

  /** One sentence for each file under `solutions/` that nothing judges. */
  async strayWarnings(): Promise<string[]> {
    return (await this.survey()).strays.map((file) => {
      const why = SOURCE_FILE.test(file)
        ? 'its name fits no single problem, and no attempt imports it. Name it like 52.ts'
        : 'only .ts and .js files can be. Rename it';
      return `${this.show(file)} was not judged: ${why}, or move it out of solutions/.`;
    });
  }
}
