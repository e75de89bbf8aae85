import type { MessagePort } from 'node:worker_threads';
import type { Outcome } from '../protocol';

export interface WorkerData {
  buffer: SharedArrayBuffer;
  /** Takes a `Finished` for each piece of work, and each text that a probe emits. */
  outbox: MessagePort;
}

/** The part of an outcome that the worker knows. */
export type Finished = Pick<Outcome, 'ending' | 'cpuMs' | 'logs'>;

const REQUESTS = 0;
const PHASE = 1;
const LOG_LENGTH = 2;
const IS_LOG_CUT = 3;
const HEADER_BYTES = 16;
/** Above all that `Capture` writes for one case. */
const MAX_LOG_LENGTH = 500_000;

/** Memory that both threads see. The watchdog can read it while the worker is stuck in a loop. */
export class SharedState {
  private readonly header: Int32Array;
  private readonly log: Uint16Array;

  constructor(readonly buffer = new SharedArrayBuffer(HEADER_BYTES + 2 * MAX_LOG_LENGTH)) {
    this.header = new Int32Array(buffer, 0, 4);
    this.log = new Uint16Array(buffer, HEADER_BYTES);
  }

  announceRequest(): void {
    Atomics.add(this.header, REQUESTS, 1);
    Atomics.notify(this.header, REQUESTS);
  }

  waitForRequest(handled: number): void {
    while (Atomics.load(this.header, REQUESTS) === handled) {
      Atomics.wait(this.header, REQUESTS, handled);
    }
  }

  /** Odd while the attempt's own code runs, even while ours does. */
  get phase(): number {
    return Atomics.load(this.header, PHASE);
  }

  nextPhase(): void {
    Atomics.add(this.header, PHASE, 1);
  }

  /** The attempt has printed more than the log holds so far. */
  set isLogCut(isCut: boolean) {
    Atomics.store(this.header, IS_LOG_CUT, Number(isCut));
  }

  appendLog(text: string): void {
    let length = this.header[LOG_LENGTH];
    for (let i = 0; i < text.length && length < MAX_LOG_LENGTH; i++) {
      this.log[length++] = text.charCodeAt(i);
    }
    Atomics.store(this.header, LOG_LENGTH, length);
  }

  readLog(): string {
    const length = Atomics.load(this.header, LOG_LENGTH);
    if (length === 0) return '';
    const text = Buffer.from(this.buffer, HEADER_BYTES, 2 * length).toString('utf16le');
    return Atomics.load(this.header, IS_LOG_CUT) ? `${text}\n… (the rest is cut)\n` : text;
  }

  clearLog(): void {
    Atomics.store(this.header, LOG_LENGTH, 0);
  }
}
