import { AsyncLocalStorage } from 'node:async_hooks';
import { restoreJudge } from '#bootstrap/bundle';
import { startWatchdog } from '#bootstrap/judge-process';
import { isAsWritten, type Program } from '../compile/compile';
import type { LoadedProblem } from '../library/load';
import { UserError } from '../../support/errors';
import { clip } from '../../support/words';
import { currentLimits, type Limits } from './limits';
import {
  type AnswerOf,
  type Ending,
  type Envelope,
  HEARTBEAT_MS,
  type Jobs,
  type LoadRequest,
  memoryEnding,
  type Outcome,
  type PayloadOf,
  type Progress,
  type Reply,
  type Request,
} from './protocol';

const MAX_SILENT_BEATS = 30;
/** Batches start small, since most faults show at once, and a large input travels alone. */
const FIRST_BATCH = 8;
const MAX_BATCH_TEXT = 200_000;
/** What earlier files have left counts against the next one, so a process with more is not reused. */
const MAX_LEFTOVER_MB = 96;
const OUT_OF_MEMORY = /out of memory|allocation failed|invalid (?:size|array length|table size)/i;

/** A failure of ours. It is never a verdict, and never recorded. */
export class JudgeFailure extends UserError {
  constructor(cause: string) {
    super(
      `The judge failed, so there is no verdict. This is not a fault in your code. ${cause}\nRun it again. If it fails again, run "npm install".`,
    );
  }
}

/** One process of the judge, answering one request at a time. */
class JudgeProcess {
  isAlive = true;
  /** It ended in the middle of a request, with no word from the watchdog. */
  hasAborted = false;
  /** All that has arrived of the latest request. */
  progress: Progress = { emitted: [] };
  private readonly child = startWatchdog();
  private stderr = '';
  private silentBeats = 0;
  /** Counts beats rather than time, so that a suspended computer is not a silent process. */
  private readonly listener = setInterval(() => {
    if (++this.silentBeats > MAX_SILENT_BEATS)
      this.settle(new JudgeFailure('Its process stopped answering.'));
  }, HEARTBEAT_MS).unref();
  private pending?: { envelope: Envelope; settle: (reply: Outcome[] | Error) => void };

  constructor() {
    this.child.stderr?.on('data', (chunk) => (this.stderr = (this.stderr + chunk).slice(0, 8000)));
    this.child.on('message', (reply: Reply) => {
      this.silentBeats = 0;
      if (reply === 'alive') return;
      if (Array.isArray(reply)) return this.settle(reply);
      if ('fault' in reply) return this.settle(new JudgeFailure(reply.fault));
      const { emitted, logs } = this.progress;
      this.progress = { emitted: emitted.concat(reply.emitted), logs: reply.logs ?? logs };
    });
    this.child.on('error', (error) => this.settle(new JudgeFailure(error.message)));
    this.child.on('close', (code, signal) => {
      this.isAlive = false;
      clearInterval(this.listener);
      if (this.pending)
        this.settle(this.afterAbort(this.pending.envelope, signal ?? `status ${code}`));
    });
  }

  send(envelope: Envelope): Promise<Outcome[]> {
    return new Promise((resolve, reject) => {
      const settle = (reply: Outcome[] | Error): void =>
        Array.isArray(reply) ? resolve(reply) : reject(reply);
      this.pending = { envelope, settle };
      this.progress = { emitted: [] };
      // A failed write means that the process has ended, which `close` reports.
      this.child.send(envelope, () => undefined);
    });
  }

  /** A request under way is rejected with `reason`. */
  kill(reason: Error): void {
    this.settle(reason);
  }

  private settle(reply: Outcome[] | Error): void {
    if (!Array.isArray(reply) || reply.at(-1)!.isFatal) {
      this.isAlive = false;
      this.child.kill('SIGKILL');
    }
    const { pending } = this;
    this.pending = undefined;
    pending?.settle(reply);
  }

  /** V8 aborts the whole process on some allocations, before the watchdog can speak. */
  private afterAbort({ limits }: Envelope, cause: string): Outcome[] | Error {
    if (!OUT_OF_MEMORY.test(this.stderr)) {
      return new JudgeFailure(`Its process ended with ${cause}. ${clip(this.stderr, 500)}`.trim());
    }
    this.hasAborted = true;
    const { logs = '' } = this.progress;
    return [{ ending: memoryEnding(limits), cpuMs: 0, memoryMb: 0, logs, isFatal: true }];
  }
}

let startedAhead: JudgeProcess | undefined;

function nextProcess(): JudgeProcess {
  const next = startedAhead?.isAlive ? startedAhead : new JudgeProcess();
  startedAhead = undefined;
  return next;
}

/** Starts the next runner's process now, so that it boots while there is nothing to judge. */
export function warmUp(): void {
  if (!startedAhead?.isAlive) startedAhead = new JudgeProcess();
}

/** Ends that process, if no runner has taken it. It would keep this one alive. */
export function coolDown(): void {
  startedAhead?.kill(new RunnerClosed());
  startedAhead = undefined;
}

/** What a request rejects with when its runner is closed under it. */
export class RunnerClosed extends Error {}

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

  /** With `idle`, it takes a process that has run other files, where there is one. */
  constructor(
    readonly limits: Limits = currentLimits(),
    private readonly idle?: IdleProcesses,
  ) {
    // At once, so that it warms up while the caller compiles.
    this.process = idle?.take() ?? nextProcess();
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
    if (!this.process.isAlive) this.process = this.idle?.take() ?? nextProcess();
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
    if (!this.idle || !this.process.isAlive) return;
    const request = { type: 'job', name: 'isAsNew', payload: undefined } as const;
    const [{ ending, memoryMb }] = await this.process.send({ request, limits: this.limits });
    const isAsNew = ending.kind === 'done' && ending.answer === 'true';
    if (isAsNew && memoryMb < MAX_LEFTOVER_MB) this.isClosed = this.idle.keep(this.process);
  }

  close(): void {
    if (!this.isClosed) this.process.kill(new RunnerClosed());
    this.isClosed = true;
  }
}

/** The processes that have run a problem's own files, and can run more of them. */
class IdleProcesses {
  private readonly processes: JudgeProcess[] = [];
  private isOpen = true;

  take(): JudgeProcess | undefined {
    const process = this.processes.pop();
    return !process || process.isAlive ? process : this.take();
  }

  keep(process: JudgeProcess): boolean {
    if (this.isOpen) this.processes.push(process);
    return this.isOpen;
  }

  close(): void {
    this.isOpen = false;
    for (const process of this.processes) process.kill(new RunnerClosed());
  }
}

const idleProcesses = new AsyncLocalStorage<IdleProcesses>();

/** Lets all the shared runners that `work` opens use the same few processes, and then ends those. */
export async function sharingProcesses<T>(work: () => Promise<T>): Promise<T> {
  if (idleProcesses.getStore()) return work();
  const idle = new IdleProcesses();
  return idleProcesses.run(idle, work).finally(() => idle.close());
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
  return sharingProcesses(() => lend(use, limits));
}

/** For a problem's own files. To start a process costs more than most of them take to run. */
export function withSharedRunner<T>(
  use: (runner: Runner) => Promise<T>,
  limits = currentLimits(),
): Promise<T> {
  return lend(use, limits, idleProcesses.getStore());
}

async function lend<T>(
  use: (runner: Runner) => Promise<T>,
  limits: Limits,
  idle?: IdleProcesses,
): Promise<T> {
  const signal = signals.getStore();
  if (signal?.aborted) throw new RunnerClosed();
  const runner = new Runner(limits, idle);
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
