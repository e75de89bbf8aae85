import type { FeedbackOptions } from '../engine/pipeline';
import type { Result } from '../engine/judge/result';
import { Runner } from '../engine/judge/runner';
import type { Problem } from '../engine/library/problem';
import { messageOf } from '../support/errors';
import { isFile } from '../support/files';
import { type Attempt, importsOf, solutionFiles } from './attempts';
import type { Desk } from './desk';
import { judgeAttempt } from './judge-attempt';
import { SaveWatcher } from './save-watcher';

/** What the latest save came to. */
export type Save =
  { kind: 'judged'; result: Result } | { kind: 'missing' } | { kind: 'failed'; message: string };

export interface WatchOptions {
  seed?: number;
  examplesOnly?: boolean;
  /** Which other attempts a save turns the watch to: any, those at this problem, or none. */
  follow: 'any' | 'problem' | 'none';
  /** Called when a run starts, and again whenever there is more to show. */
  onUpdate(): void;
}

/** Judges one attempt at a time, on every save. */
export class AttemptWatch {
  latest?: Save;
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
    this.saves = new SaveWatcher({
      urgent: () => this.ownFiles(),
      others: () => solutionFiles(desk.workspace),
      onChange: (changed) => void this.notice(changed),
    });
  }

  get isExamplesOnly(): boolean {
    return this.options.examplesOnly ?? false;
  }

  turnTo(attempt: Attempt): void {
    this.attempt = attempt;
    this.latest = undefined;
    this.imports = [];
    this.saves.ignoreEarlier();
    void this.judge();
  }

  /** Drops the run under way, which is now out of date. */
  async judge({ growth }: FeedbackOptions = {}): Promise<void> {
    if (this.isClosed) return;
    const { seed, examplesOnly } = this.options;
    const { desk, attempt } = this;
    const { file } = attempt;
    this.isJudging = true;

    const running = this.runner.run(async (runner): Promise<Save> => {
      if (!isFile(file)) return { kind: 'missing' };
      // Only added to: a helper that does not compile hides the imports, and its repair must be seen.
      this.imports = [...new Set([...this.imports, ...(await importsOf(file))])];
      // The verdict is shown at once, and again when the search has added its note.
      const onFailure = (result: Result): void => {
        if (this.runner.isCurrent(runner)) this.show({ kind: 'judged', result });
      };
      const options = { seed, examplesOnly, growth, onFailure };
      return { kind: 'judged', result: await judgeAttempt(desk, attempt, runner, options) };
    });
    this.options.onUpdate();
    const save = await running.catch((error: unknown): Save => ({
      kind: 'failed',
      message: messageOf(error),
    }));
    if (save) this.show(save);
  }

  private show(save: Save): void {
    this.latest = save;
    this.isJudging = false;
    this.options.onUpdate();
  }

  close(): void {
    this.isClosed = true;
    this.runner.close();
    this.saves.close();
  }

  private follows(problem: Problem): boolean {
    // An interview's problems get the examples only, and no other problem does.
    if (this.desk.progress.isInMock(problem) !== this.isExamplesOnly) return false;
    const { follow } = this.options;
    return follow === 'any' || (follow === 'problem' && problem === this.attempt.problem);
  }

  private ownFiles(): string[] {
    return [this.attempt.file, ...this.imports];
  }

  private async notice(changed: string[]): Promise<void> {
    if (this.ownFiles().some((file) => changed.includes(file) && isFile(file))) return this.judge();

    // A file that vanishes during the survey fails it, and is then a change of its own.
    const { attempts } = await this.desk.survey().catch(() => ({ attempts: [] as Attempt[] }));
    const saved = attempts.filter(({ file }) => changed.includes(file));
    const followed = saved.find(({ problem }) => this.follows(problem));
    if (followed) return this.turnTo(followed);
    // What is left is a deletion, saved cases, or a helper that the attempt may have been waiting for.
    if (saved.length < changed.length) return this.judge();
  }
}

/** Keeps a judge's process started ahead of need, and lets only the newest run finish. */
class WarmRunner {
  private spare?: Runner = new Runner();
  private current?: Runner;

  /** Gives `undefined` if the run was dropped. */
  async run<T>(use: (runner: Runner) => Promise<T>): Promise<T | undefined> {
    this.drop();
    const runner = (this.current = this.spare ?? new Runner());
    this.spare = undefined;
    try {
      const value = await use(runner);
      return this.current === runner ? value : undefined;
    } catch (error) {
      if (this.current === runner) throw error;
      return undefined;
    } finally {
      runner.close();
      // Only now, so that its start-up takes no core from the run.
      if (this.current === runner) this.spare = new Runner();
    }
  }

  isCurrent(runner: Runner): boolean {
    return this.current === runner;
  }

  /** Stops the run under way, if there is one. */
  drop(): void {
    this.current?.close();
    this.current = undefined;
  }

  close(): void {
    this.drop();
    this.spare?.close();
    this.spare = undefined;
  }
}
