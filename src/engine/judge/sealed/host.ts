// The host of the sealed realm. It runs the cases of an edited file, and every probe.
import { format } from 'node:util';
import { withNotation } from '../../live/logged';
import { Host } from '../child/host';
import type { Outside, SealedWork, Service } from './inside';
import type { Require } from './stand-ins';

type AnyJob = (host: Host, payload: unknown) => unknown;

export function start({ startClock, stopClock, emit }: Outside, require: Require): Service {
  connectConsole();
  const host = new Host((call) => {
    startClock();
    try {
      return call();
    } finally {
      stopClock();
    }
  }, emit);

  const answerTo = (work: SealedWork): unknown => {
    if (work.type === 'load') return host.load(work);
    if (work.type === 'case') return host.run(JSON.parse(work.input));
    const { name, payload, loaded } = work;
    if (name === 'answers') return host.answers(payload as string);
    const probe = (require(`./${name}.probe.js`) as { default: AnyJob }).default;
    if (loaded) host.prepare(loaded);
    try {
      return probe(host, payload);
    } finally {
      if (loaded) host.prepare(loaded);
    }
  };
  return (work) => JSON.stringify(host.attempt(() => answerTo(work)));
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
