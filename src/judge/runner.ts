import type { Program } from '../compile/compile';
import type { LoadedProblem } from '../library/load';
import { nextProcess } from './child-process';
import { currentLimits, type Limits } from './limits';
import type { InputRequest, LoadRequest, Outcome } from './protocol';

/** What a request rejects with when its runner is closed under it. */
export class RunnerClosed extends Error {}

/** Runs one file at a time in a child process, and replaces the process when a limit kills it. */
export class Runner {
  /** Started at once, so that it warms up while the caller compiles. */
  private process = nextProcess();
  private loadRequest?: LoadRequest;
  private isClosed = false;

  constructor(readonly limits: Limits = currentLimits()) {}

  load({ specProgram }: LoadedProblem, program: Program, mistake?: number): Promise<Outcome> {
    this.loadRequest = {
      type: 'load',
      spec: { file: specProgram.file, code: specProgram.code },
      program: { file: program.file, code: program.code },
      mistake,
    };
    return this.reload();
  }

  /** Evaluates the loaded file again, which forgets its state. */
  async reload(counted = false): Promise<Outcome> {
    if (this.isClosed) throw new RunnerClosed();
    if (!this.process.isAlive) this.process = nextProcess();
    this.loadRequest = { ...this.loadRequest!, counted };
    return this.process.send({ request: this.loadRequest, limits: this.limits });
  }

  /** `input` is JSON text. */
  run(input: string, caseMs?: number): Promise<Outcome> {
    return this.send({ type: 'run', input }, caseMs);
  }

  async send(request: InputRequest, caseMs = this.limits.caseMs): Promise<Outcome> {
    if (!this.process.isAlive) {
      const loading = await this.reload(this.loadRequest?.counted);
      if (loading.ending.kind !== 'done') return loading;
    }
    return this.process.send({ request, limits: { ...this.limits, caseMs } });
  }

  close(): void {
    this.isClosed = true;
    this.process.kill(new RunnerClosed());
  }
}

export async function withRunner<T>(
  use: (runner: Runner) => Promise<T>,
  limits = currentLimits(),
): Promise<T> {
  const runner = new Runner(limits);
  try {
    return await use(runner);
  } finally {
    runner.close();
  }
}
