// The host of the sealed realm. It runs the cases of an edited file, and every probe.
import { format } from 'node:util';
import { withNotation } from '../../live/logged';
import { type Effects, Host } from '../child/host';
import type { Service } from './inside';
import type { Require } from './stand-ins';

export function start(effects: Effects, require: Require): Service {
  connectConsole();
  const host = new Host(effects);
  return (work) => JSON.stringify(host.perform(work, require));
}

/** What is printed goes nowhere, unless a probe listens by replacing `process.stdout.write`. */
function connectConsole(): void {
  const { stdout } = process;
  const { write: unheard } = stdout;
  const print = (...args: unknown[]): void => {
    if (stdout.write === unheard) return;
    stdout.write(`${format(...args.map((arg) => withNotation(arg)))}\n`);
  };
  for (const name of Object.keys(console)) {
    const prints = /^(log|info|debug|warn|error|dir|table|trace|group)$/.test(name);
    Reflect.set(console, name, prints ? print : () => undefined);
  }
}
