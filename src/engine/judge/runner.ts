import { AsyncLocalStorage } from 'node:async_hooks';
import { restoreJudge } from '#bootstrap/bundle';
import { isAsWritten, type Program } from '../compile/compile';
import type { LoadedProblem } from '../library/load';
import { currentLimits, type Limits } from './limits';
import { JudgeProcess, RunnerClosed } from './process';
import type { AnswerOf, Ending, Jobs, LoadRequest, Outcome, PayloadOf, Request } from './protocol';

export { coolDown, stockIdle, warmUp } from '#bootstrap/judge-process';
export { JudgeFailure, RunnerClosed } from './process';

/** Batches start small, since most faults show at once, and a large input travels alone. */
const FIRST_BATCH = 8;
const MAX_BATCH_TEXT = 200_000;
/** What earlier files have left counts against the next one, so a process with more is not reused. */
const MAX_LEFTOVER_MB = 96;

/** How a job went. */
export interface Answered<Answer> {
  /** Absent unless the ending is `done`. */
  answer?: Answer;
  ending: Ending;
  /** What the probe gave to `host.emit`, however it ended. */
  emitted: string[];
}

/** Runs one file at a time in a child process, and replaces the process when a limit kills it. */
export class Runner {
  private process: JudgeProcess;
  private loadRequest?: LoadRequest;
  private isClosed = false;

  /** A shared one takes a process that has run other files, where there is one. */
  constructor(
    readonly limits: Limits = currentLimits(),
    private readonly isShared = false,
  ) {
    // At once, so that it warms up while the caller compiles.
    this.process = new JudgeProcess(isShared);
  }

  load({ specProgram }: LoadedProblem, program: Program, mistake?: number): Promise<Outcome> {
    this.loadRequest = {
      type: 'load',
      spec: { file: specProgram.file, code: specProgram.code },
      program: { file: program.file, code: program.code },
      mistake,
      tables: program.imports.filter((file) => file.endsWith('.json')),
      isSealed: !isAsWritten(program),
    };
    return this.reload();
  }

  /** Evaluates the loaded file again, which forgets its state. */
  async reload(): Promise<Outcome> {
    if (this.isClosed) throw new RunnerClosed();
    if (!this.process.isAlive) this.process = new JudgeProcess(this.isShared);
    if (this.loadRequest!.isSealed) restoreJudge();
    return (await this.process.send({ request: this.loadRequest!, limits: this.limits }))[0];
  }

  /** `input` is JSON text. */
  async run(input: string, caseMs?: number): Promise<Outcome> {
    return (await this.request({ type: 'run', inputs: [input] }, caseMs))[0];
  }

  /** One outcome for each input, in order. The inputs travel in batches, as they are asked for. */
  async *runAll(inputs: string[], caseMs?: number): AsyncGenerator<Outcome> {
    for (let done = 0; done < inputs.length;) {
      const last = Math.min(inputs.length, done * 4 + FIRST_BATCH);
      let end = done + 1;
      for (let text = inputs[done].length; end < last; end++) {
        if ((text += inputs[end].length) > MAX_BATCH_TEXT) break;
      }
      const outcomes = await this.request({ type: 'run', inputs: inputs.slice(done, end) }, caseMs);
      const isLost = this.process.hasAborted && end > done + 1;
      // A process that aborts takes the batch's outcomes with it, so the case is found one by one.
      if (isLost) for (; done < end; done++) yield await this.run(inputs[done], caseMs);
      else {
        done += outcomes.length;
        yield* outcomes;
      }
    }
  }

  /** Has the child do one of its `Jobs`. `caseMs` limits each call of the attempt in it. */
  async ask<Name extends keyof Jobs>(
    name: Name,
    payload: PayloadOf<Name>,
    caseMs?: number,
  ): Promise<Answered<AnswerOf<Name>>> {
    const [{ ending }] = await this.request({ type: 'job', name, payload }, caseMs);
    const answer = ending.kind === 'done' ? JSON.parse(ending.answer) : undefined;
    return { answer, ending, emitted: this.process.progress.emitted };
  }

  private async request(request: Request, caseMs = this.limits.caseMs): Promise<Outcome[]> {
    // A probe is read from the bundle only now, which may be long after its process started.
    if (request.type === 'job') restoreJudge();
    if (this.isClosed || !this.process.isAlive) {
      const loading = await this.reload();
      if (loading.ending.kind !== 'done') return [loading];
    }
    return this.process.send({ request, limits: { ...this.limits, caseMs } });
  }

  /** Closes the runner, and leaves its process to the next one if no file has left a mark on it. */
  async release(): Promise<void> {
    if (!this.isShared || !this.process.isAlive) return;
    const [{ ending, memoryMb }] = await this.request({ type: 'job', name: 'isAsNew' });
    const isAsNew = ending.kind === 'done' && ending.answer === 'true';
    if (this.isClosed || !isAsNew || memoryMb >= MAX_LEFTOVER_MB) return;
    this.isClosed = true;
    this.process.handOn();
  }

  close(): void {
    if (!this.isClosed) this.process.kill();
    this.isClosed = true;
  }
}

const signals = new AsyncLocalStorage<AbortSignal>();

/** An abort closes every runner that `work` opens, however deep, and rejects with its reason. */
export async function cancellable<T>(
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  if (!signal) return work();
  signal.throwIfAborted();
  return signals.run(signal, work).finally(() => signal.throwIfAborted());
}

/** The runner has a process that nothing else has used, as a learner's file must. */
export function withRunner<T>(
  use: (runner: Runner) => Promise<T>,
  limits = currentLimits(),
): Promise<T> {
  return lend(use, limits, false);
}

/** For a problem's own files. To start a process costs more than most of them take to run. */
export function withSharedRunner<T>(
  use: (runner: Runner) => Promise<T>,
  limits = currentLimits(),
): Promise<T> {
  return lend(use, limits, true);
}

async function lend<T>(
  use: (runner: Runner) => Promise<T>,
  limits: Limits,
  isShared: boolean,
): Promise<T> {
  const signal = signals.getStore();
  if (signal?.aborted) throw new RunnerClosed();
  const runner = new Runner(limits, isShared);
  const close = (): void => runner.close();
  signal?.addEventListener('abort', close);
  try {
    const result = await use(runner);
    await runner.release();
    return result;
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}
