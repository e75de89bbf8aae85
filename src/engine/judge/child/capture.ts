import { Console } from 'node:console';
import { withNotation } from '../../live/logged';
import type { SharedState } from './shared-state';

/** Formatting is most of the cost, so these keep a forgotten log line from earning a time limit. */
const CHARACTERS = { eachCase: 4000, extra: 200_000, eachWrite: 10_000 };
/** Past the allowance, this many of a case's last calls are kept, and are formatted at its end. */
const LAST_CALLS = 20;
/** The other methods count or measure, so they cannot be called late. */
const CAN_WAIT = ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table'];

type Print = (...args: unknown[]) => unknown;

/** Sends whatever the attempt prints to the shared log: the start of it, and the end. */
export class Capture {
  /** What is left of the extra allowance, which all cases of one file share. */
  private extra = CHARACTERS.extra;
  private written = 0;
  private readonly lastCalls: { print: Print; args: unknown[] }[] = [];
  private waitingCalls = 0;

  constructor(private readonly shared: SharedState) {
    const stdout = { write: (chunk: unknown) => this.write(chunk) } as NodeJS.WriteStream;
    const stream = { write: this.bounded(stdout.write as Print, true), isTTY: false };
    for (const name of ['stdout', 'stderr']) {
      Object.defineProperty(process, name, { value: stream });
    }
    const captured = new Console({ stdout, ignoreErrors: false, colorMode: false });
    for (const [name, method] of Object.entries(captured)) {
      if (typeof method !== 'function') continue;
      const print: Print = (...args) => method(...args.map((arg) => withNotation(arg)));
      const bounded = this.bounded(print, CAN_WAIT.includes(name));
      Reflect.set(console, name, (...args: unknown[]) => void bounded(...args));
    }
  }

  beginFile(): void {
    this.extra = CHARACTERS.extra;
  }

  /** Writes the calls that have waited. */
  endCase(): void {
    const { lastCalls, waitingCalls, shared } = this;
    const oldest = waitingCalls % LAST_CALLS;
    const calls = [...lastCalls.slice(oldest), ...lastCalls.slice(0, oldest)];
    [lastCalls.length, this.waitingCalls] = [0, 0];
    if (waitingCalls > LAST_CALLS) shared.appendLog('… (the middle is cut)\n');
    for (const { print, args } of calls) {
      try {
        print(...args);
      } catch {
        // The attempt's own `toString` threw, and the case is over.
      }
    }
    if (calls.some(({ args }) => args.some((arg) => typeof arg === 'object' && arg !== null))) {
      shared.appendLog(`(The last ${calls.length} logs show objects as they were at the end.)\n`);
    }
    this.extra = Math.max(0, this.extra - this.written);
    this.written = 0;
    shared.isLogCut = false;
  }

  /** Ends the log of a case that is still running. */
  close(): void {
    this.endCase();
    this.written = Infinity;
  }

  private bounded(print: Print, canWait: boolean): (...args: unknown[]) => boolean {
    return (...args) => {
      if (this.written < CHARACTERS.eachCase + this.extra) print(...args);
      else if (canWait) {
        if (this.waitingCalls === 0) this.shared.isLogCut = true;
        this.lastCalls[this.waitingCalls++ % LAST_CALLS] = { print, args };
      }
      return true;
    };
  }

  private write(chunk: unknown): boolean {
    const whole = typeof chunk === 'string' ? chunk : Buffer.from(chunk as Uint8Array).toString();
    const half = CHARACTERS.eachWrite / 2;
    const text =
      whole.length > 2 * half ? `${whole.slice(0, half)} … ${whole.slice(-half)}` : whole;
    this.written += text.length;
    this.shared.appendLog(text);
    return true;
  }
}
