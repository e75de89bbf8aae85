import { Runner } from '../../judge/runner';

/** Keeps a judge's process started ahead of need, and lets only the newest run finish. */
export class WarmRunner {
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
