import { realpathSync } from 'node:fs';
import path from 'node:path';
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

  /** What a command's `<problem> [file]` means. An attempt's own path may stand for both. */
  async subject(query: string, named?: string): Promise<{ problem: Problem; file?: string }> {
    const isPath = SOURCE_FILE.test(query) && path.basename(query) !== 'spec.ts';
    if (named !== undefined || !isPath) {
      const problem = this.problem(query);
      return { problem, file: named === undefined ? undefined : sourceFile(named) };
    }
    const real = realpathSync.native(existingFile(query));
    const { attempts } = await this.survey();
    const attempt = attempts.find(({ file }) => realpathSync.native(file) === real);
    if (attempt) return attempt;
    throw new UserError(
      `${query} is not an attempt in solutions/. Name its problem before it, as in: 52 ${query}`,
    );
  }

  survey(): Promise<Survey> {
    return (this.surveyed ??= surveySolutions(this.workspace, this.problems));
  }

  /** The file that the user named, or else the problem's attempts. */
  async files(problem: Problem, named?: string): Promise<string[]> {
    return named === undefined ? attemptsAt(problem, await this.survey()) : [sourceFile(named)];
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
        ? 'its name is not that of an attempt, and no attempt imports it. Name it like 52.ts'
        : 'only .ts and .js files can be. Rename it';
      return `${this.show(file)} was not judged: ${why}, or move it out of solutions/.`;
    });
  }
}

function sourceFile(name: string): string {
  const file = existingFile(name);
  if (SOURCE_FILE.test(file)) return file;
  throw new UserError(`${name} is not TypeScript or JavaScript. Name a .ts or .js file.`);
}
