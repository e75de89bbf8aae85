import { Console } from 'node:console';
import { withNotation } from '../../live/logged';
import type { SharedState } from './shared-state';

/** Sends whatever the attempt prints to the shared log, which is bounded. */
export function captureOutput(shared: SharedState): void {
  const write = (chunk: string | Uint8Array): boolean => {
    shared.appendLog(typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString());
    return true;
  };
  const stream = { write, isTTY: false } as unknown as NodeJS.WriteStream;
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: stream });

  const captured = new Console({ stdout: stream, ignoreErrors: false, colorMode: false });
  for (const [name, method] of Object.entries(captured)) {
    if (typeof method !== 'function') continue;
    // Formatting is most of the cost, so a forgotten log line does not earn a time limit.
    const bounded = (...args: unknown[]): void => {
      if (!shared.isLogFull) method(...args.map((arg) => withNotation(arg)));
    };
    Reflect.set(console, name, bounded);
  }
}
