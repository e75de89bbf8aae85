import { coolDown, warmUp } from '../../engine/judge/runner';
import { UserError } from '../../support/errors';

/** What a run is given. */
export interface RunControl {
  signal: AbortSignal;
  /** Nothing cancels it from now on: a pass is recorded only once its cost is known. */
  protect(): void;
  /** The attempt may be saved again, although the run goes on. */
  release(): void;
}

/** One run of the learner's code at a time. A new one cancels the old. */
export class Runs {
  private cancel?: () => void;
  private ended: Promise<unknown> = Promise.resolve();
  private released: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private isIdle = true;

  /** A save waits for this, so that a verdict is always about the text that was submitted. */
  async whenFileIsFree(): Promise<void> {
    await this.released;
  }

  /** `left` aborts when the page stops listening. */
  start<T>(left: AbortSignal, work: (turn: RunControl) => Promise<T>): Promise<T> {
    this.cancel?.();
    this.isIdle = false;
    const controller = new AbortController();
    const { signal } = controller;
    let isProtected = false;
    const cancel = (): void => {
      if (!isProtected) controller.abort(new UserError('A newer run took the place of this one.'));
    };
    this.cancel = cancel;
    left.addEventListener('abort', cancel);

    let release!: () => void;
    this.released = new Promise<void>((resolve) => (release = resolve));
    const run = this.ended.then(() =>
      work({ signal, release, protect: () => (isProtected = true) }),
    );
    this.ended = Promise.allSettled([run]).then(() => {
      release();
      this.isIdle = this.cancel === cancel;
      // Only now, so that its start-up takes no core from the run.
      if (this.isIdle && !this.isClosed) warmUp();
    });
    return run;
  }

  /** For work that only saves time later. It cancels nothing, and holds up no save. */
  ifIdle(work: (signal: AbortSignal) => Promise<unknown>): void {
    if (!this.isIdle || this.isClosed) return;
    void this.start(new AbortController().signal, ({ signal, release }) => {
      release();
      return work(signal);
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.cancel?.();
    await this.ended;
    coolDown();
  }
}
