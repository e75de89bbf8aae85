import type { ExplainOptions, Stage } from '../engine/pipeline';
import { cancellable, coolDown, warmUp } from '../engine/judge/runner';
import type { Problem } from '../engine/library/problem';
import { messageOf, UserError } from '../support/errors';
import { isFile } from '../support/files';
import { type Attempt, importsOf, solutionFiles } from './attempts';
import type { Desk } from './desk';
import { repairNote, revealRepair } from './help';
import { judgeAttempt } from './judge-attempt';
import { SaveWatcher } from './save-watcher';
import type { Judged } from './summary';

/** What the latest save came to: a result, or the `trouble` that kept it from having one. */
export interface Save {
  result?: Judged;
  /** While there is one, more explanations may follow. */
  stage?: Stage;
  trouble?: string;
}

export interface WatchOptions {
  seed?: number;
  /** Which other attempts a save turns the watch to: any, those at this problem, or none. */
  follow: 'any' | 'problem' | 'none';
  /** Called when a run starts, and again whenever there is more to show. */
  onUpdate(): void;
}

/** Judges one attempt at a time, on every save, until it is closed. */
export class AttemptWatch {
  latest: Save = {};
  isJudging = false;
  private imports: string[] = [];
  private isClosed = false;
  private running = new AbortController();
  private readonly saves: SaveWatcher;

  constructor(
    private readonly desk: Desk,
    public attempt: Attempt,
    private readonly options: WatchOptions,
    readonly isExamplesOnly = false,
  ) {
    warmUp();
    this.saves = new SaveWatcher({
      urgent: () => this.ownFiles(),
      others: () => solutionFiles(desk.workspace),
      onChange: (changed) => void this.notice(changed),
    });
  }

  turnTo(attempt: Attempt): void {
    this.attempt = attempt;
    this.latest = {};
    this.imports = [];
    this.saves.ignoreEarlier();
    void this.judge();
  }

  /** Cancels the run under way, which is now out of date. */
  async judge(extras: ExplainOptions = {}): Promise<void> {
    if (this.isClosed) return;
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    const show = (save: Save): void => {
      if (signal.aborted) return;
      this.latest = save;
      this.isJudging = false;
      this.options.onUpdate();
    };
    this.isJudging = true;
    this.options.onUpdate();
    try {
      show({ result: await cancellable(signal, () => this.judgeSave(extras, show)) });
    } catch (error) {
      show({ trouble: messageOf(error) });
    }
    // Only now, so that its start-up takes no core from the run.
    if (!signal.aborted) warmUp();
  }

  /** Shows the change that mends the attempt. One for slow code is looked for only now. */
  reveal(): void {
    const { result } = this.latest;
    if (!result || !repairNote(result)) return void this.judge({ reveal: true });
    this.latest = { result: revealRepair(this.desk, this.attempt.problem, result) };
  }

  close(): void {
    this.isClosed = true;
    this.running.abort();
    coolDown();
    this.saves.close();
  }

  private async judgeSave(extras: ExplainOptions, onEvent: (save: Save) => void): Promise<Judged> {
    const { problem, file } = this.attempt;
    if (!isFile(file)) {
      throw new UserError(
        `${this.desk.show(file)} is gone. It will be judged when it is back. For a new stub: npm start ${problem.number}`,
      );
    }
    // Only added to: a helper that does not compile hides the imports, and its repair must be seen.
    this.imports = [...new Set([...this.imports, ...(await importsOf(file))])];
    const as = this.isExamplesOnly ? 'examples' : undefined;
    const request = { ...extras, problem, file, seed: this.options.seed, as } as const;
    return judgeAttempt(this.desk, request, { onEvent });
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
