// The judge's side of its child process.
import type { ChildProcess } from 'node:child_process';
import { keepIdle, takeIdle, takeProcess } from '#bootstrap/judge-process';
import { UserError } from '../../support/errors';
import { clip } from '../../support/words';
import {
  type Envelope,
  HEARTBEAT_MS,
  memoryEnding,
  type Outcome,
  type Progress,
  type Reply,
} from './protocol';

const MAX_SILENT_BEATS = 30;
const OUT_OF_MEMORY = /out of memory|allocation failed|invalid (?:size|array length|table size)/i;

/** A failure of ours. It is never a verdict, and never recorded. */
export class JudgeFailure extends UserError {
  constructor(cause: string) {
    super(
      `The judge failed, so there is no verdict. This is not a fault in your code. ${cause}\nRun it again. If it fails again, run "npm install".`,
    );
  }
}

/** What a request rejects with when its runner is closed under it. */
export class RunnerClosed extends Error {}

/** One process of the judge, answering one request at a time. */
export class JudgeProcess {
  isAlive = true;
  /** It ended in the middle of a request, with no word from the watchdog. */
  hasAborted = false;
  /** All that has arrived of the latest request. */
  progress: Progress = { emitted: [] };
  private readonly child: ChildProcess;
  private stderr = '';
  private silentBeats = 0;
  /** Counts beats rather than time, so that a suspended computer is not a silent process. */
  private readonly listener = setInterval(() => {
    if (++this.silentBeats > MAX_SILENT_BEATS)
      this.settle(new JudgeFailure('Its process stopped answering.'));
  }, HEARTBEAT_MS).unref();
  private pending?: { envelope: Envelope; settle: (reply: Outcome[] | Error) => void };

  /** A shared one may have run other files. */
  constructor(isShared: boolean) {
    this.child = (isShared && takeIdle()) || takeProcess();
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

  /** A request under way is rejected with `RunnerClosed`. */
  kill(): void {
    this.settle(new RunnerClosed());
  }

  /** Leaves the process to the next shared runner. */
  handOn(): void {
    this.isAlive = false;
    clearInterval(this.listener);
    keepIdle(this.child);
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
