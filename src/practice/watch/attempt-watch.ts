import path from 'node:path';
import type { Assessment } from '../../feedback/assess';
import type { Problem } from '../../library/problem';
import { messageOf } from '../../support/errors';
import { isFile } from '../../support/files';
import { type Attempt, importsOf, solutionFiles } from '../attempts';
import type { Desk } from '../desk';
import { judgeAttempt } from '../judge-attempt';
import { isInMock } from '../mock/state';
import { savedCasesPath } from '../saved-cases';
import { SaveWatcher } from './save-watcher';
import { WarmRunner } from './warm-runner';

/** What the latest save came to. */
export type Outcome =
  | { kind: 'judged'; assessment: Assessment }
  | { kind: 'missing' }
  | { kind: 'failed'; message: string };

export interface WatchOptions {
  poll?: boolean;
  seed?: number;
  examplesOnly?: boolean;
  /** Which other attempts a save turns the watch to: any, those at this problem, or none. */
  follow: 'any' | 'problem' | 'none';
  /** Called when a run starts, and again when it has an outcome. */
  onUpdate(): void;
}

/** Judges one attempt at a time, on every save. */
export class AttemptWatch {
  outcome?: Outcome;
  isJudging = false;
  private imports: string[] = [];
  private isClosed = false;
  private readonly runner = new WarmRunner();
  private readonly saves: SaveWatcher;

  constructor(
    private readonly desk: Desk,
    public attempt: Attempt,
    private readonly options: WatchOptions,
  ) {
    const { solutions } = desk.workspace;
    this.saves = new SaveWatcher({
      roots: attempt.file.startsWith(solutions + path.sep)
        ? [solutions]
        : [solutions, attempt.file],
      files: () => [...solutionFiles(desk.workspace), ...this.ownFiles()],
      onChange: (changed) => void this.notice(changed),
      poll: options.poll,
    });
  }

  get isExamplesOnly(): boolean {
    return this.options.examplesOnly ?? false;
  }

  turnTo(attempt: Attempt): void {
    this.attempt = attempt;
    this.outcome = undefined;
    this.imports = [];
    void this.judge();
  }

  /** Drops the run under way, which is now out of date. */
  async judge(): Promise<void> {
    if (this.isClosed) return;
    const { workspace, progress } = this.desk;
    const { seed, examplesOnly } = this.options;
    const { problem, file } = this.attempt;
    this.isJudging = true;

    const running = this.runner.run(async (runner): Promise<Outcome> => {
      if (!isFile(file)) return { kind: 'missing' };
      // Only added to: a helper that does not compile hides the imports, and its repair must be seen.
      this.imports = [...new Set([...this.imports, ...(await importsOf(file))])];
      const request = { workspace, progress, problem, file, seed, examplesOnly, runner };
      return { kind: 'judged', assessment: await judgeAttempt(request) };
    });
    this.options.onUpdate();
    const outcome = await running.catch((error: unknown): Outcome => ({
      kind: 'failed',
      message: messageOf(error),
    }));
    if (!outcome) return;
    this.outcome = outcome;
    this.isJudging = false;
    this.options.onUpdate();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.runner.close();
    await this.saves.close();
  }

  private follows(problem: Problem): boolean {
    // An interview's problems get the examples only, and no other problem does.
    if (isInMock(this.desk.progress, problem) !== this.isExamplesOnly) return false;
    const { follow } = this.options;
    return follow === 'any' || (follow === 'problem' && problem === this.attempt.problem);
  }

  private ownFiles(): string[] {
    const { problem, file } = this.attempt;
    return [file, ...this.imports, savedCasesPath(this.desk.workspace, problem)];
  }

  private async notice(changed: string[]): Promise<void> {
    if (this.ownFiles().some((file) => changed.includes(file) && isFile(file))) return this.judge();

    // A file that vanishes during the survey fails it, and is then a change of its own.
    const { attempts } = await this.desk.survey().catch(() => ({ attempts: [] as Attempt[] }));
    const saved = attempts.filter(({ file }) => changed.includes(file));
    const followed = saved.find(({ problem }) => this.follows(problem));
    if (followed) return this.turnTo(followed);
    // What is left is a deletion, or a helper that the attempt may have been waiting for.
    if (saved.length < changed.length) return this.judge();
  }
}
