import { type ChildProcess, fork } from 'node:child_process';
import { bundleFile } from 'interview-kata/bundle';
import { memoryEnding } from './child/patrol';
import type { Ending, Envelope, Outcome } from './protocol';

const OUT_OF_MEMORY = /out of memory|allocation failed|invalid (?:size|array length|table size)/i;

/** One process of the judge, answering one request at a time. */
class JudgeProcess {
  isAlive = true;
  private readonly child: ChildProcess;
  private stderr = '';
  private pending?: { envelope: Envelope; settle: (outcome: Outcome | Error) => void };

  constructor() {
    this.child = fork(bundleFile('watchdog'), {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // With Math.random seeded, one file always gets one verdict. The caller's own flags are left
      // out: they would move the limits, or open a second debugger.
      execArgv: ['--random-seed=1'],
      // Node parses extra certificates as it starts, which can double its start-up time.
      env: {
        ...process.env,
        NODE_OPTIONS: '',
        NODE_V8_COVERAGE: '',
        NODE_EXTRA_CA_CERTS: undefined,
      },
    });
    this.child.stderr?.on('data', (chunk) => (this.stderr = (this.stderr + chunk).slice(0, 8000)));
    this.child.on('message', (outcome: Outcome) => this.settle(outcome));
    this.child.on('error', (error) => this.settle(error));
    this.child.on('close', (code, signal) => {
      this.isAlive = false;
      if (!this.pending) return;
      const ending = this.endingOfCrash(this.pending.envelope, signal ?? `status ${code}`);
      this.settle({ ending, cpuMs: 0, memoryMb: 0, logs: '', isFatal: true });
    });
  }

  send(envelope: Envelope): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const settle = (outcome: Outcome | Error): void =>
        'ending' in outcome ? resolve(outcome) : reject(outcome);
      this.pending = { envelope, settle };
      // A failed write means that the process has ended, which `close` reports.
      this.child.send(envelope, () => undefined);
    });
  }

  /** A request under way is rejected with `reason`. */
  kill(reason: Error): void {
    this.settle(reason);
  }

  private settle(outcome: Outcome | Error): void {
    if (!('ending' in outcome) || outcome.isFatal) {
      this.isAlive = false;
      this.child.kill('SIGKILL');
    }
    const { pending } = this;
    this.pending = undefined;
    pending?.settle(outcome);
  }

  /** V8 aborts the whole process on some allocations, before the watchdog can speak. */
  private endingOfCrash({ limits }: Envelope, cause: string): Ending {
    if (OUT_OF_MEMORY.test(this.stderr)) return memoryEnding(limits);
    return { kind: 'threw', message: `The process ended with ${cause}.`, stack: [] };
  }
}

let startedAhead: JudgeProcess | undefined;

export function nextProcess(): JudgeProcess {
  const next = startedAhead?.isAlive ? startedAhead : new JudgeProcess();
  startedAhead = undefined;
  return next;
}

/** Starts the first process now, so that it boots on another core while `work` loads its modules. */
export async function withHeadStart(work: () => Promise<void>): Promise<void> {
  const started = (startedAhead = new JudgeProcess());
  try {
    await work();
  } finally {
    started.kill(new Error('The command has ended.'));
  }
}
