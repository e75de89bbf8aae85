// Runs beside the attempt, in the judge's child process.
import { evaluate } from '../compile/evaluate';
import type { Script } from '../compile/script';
import type { Host } from '../judge/child/host';
import type { Ending } from '../judge/protocol';
import { installHooks, type Site } from '../syntax/hooks';
import { Recorder } from './recorder';
import type { Recording } from './recording';

declare module '../judge/protocol' {
  interface Jobs {
    trace: typeof trace;
  }
}

/** A problem's input, a function of a scratch file, or the site that stands for its top level. */
export type Start =
  { spec: Script; input: string } | { name: string; args: unknown[] } | { site: number };

export default function trace(
  host: Host,
  { program, sites, start }: { program: Script; sites: Site[]; start: Start },
): Pick<Recording, 'cut' | 'isClipped'> & { ending: Ending } {
  const recorder = new Recorder(sites, (step) => host.emit(JSON.stringify(step)));
  const { write } = process.stdout;
  process.stdout.write = (chunk: string | Uint8Array) => {
    recorder.print(typeof chunk === 'string' ? chunk : String.fromCharCode(...chunk));
    return true;
  };
  installHooks(recorder);

  const ending = host.attempt(() => {
    if (!('spec' in start)) return host.timed(() => runScratch(program, start, recorder));
    host.load({ type: 'load', spec: start.spec, program });
    // A round trip decodes in a second copy of the file, whose top level is no part of the run.
    const [, decoder] = host.loaded!.spec.entries;
    if (decoder) host.entry(decoder, 1);
    recorder.isOn = true;
    return host.run(JSON.parse(start.input));
  });
  recorder.isOn = false;
  process.stdout.write = write;
  return { ending, cut: recorder.cut, isClipped: recorder.camera.hasClipped };
}

function runScratch(
  program: Script,
  start: Exclude<Start, { spec: Script }>,
  recorder: Recorder,
): void {
  if ('name' in start) {
    const main = evaluate(program).exposed[start.name] as (...args: unknown[]) => unknown;
    recorder.isOn = true;
    return void main(...start.args);
  }
  recorder.isOn = true;
  const frame = recorder.enter(start.site, () => undefined);
  try {
    evaluate(program);
  } catch (error) {
    recorder.exit(start.site, frame);
    throw error;
  }
}
