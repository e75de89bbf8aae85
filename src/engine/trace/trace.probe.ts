// Runs beside the attempt, in the judge's child process.
import { evaluate } from '../compile/evaluate';
import type { Script } from '../compile/script';
import type { Host } from '../judge/child/host';
import type { Ending, LoadRequest } from '../judge/protocol';
import { installHooks, type Site } from '../syntax/hooks';
import { Recorder } from './recorder';
import type { Recording } from './recording';

declare module '../judge/protocol' {
  interface Jobs {
    trace: typeof trace;
  }
}

interface Scratch {
  program: Script;
  /** The function to call, or else the site that stands for the top level. */
  start: { name: string; args: unknown[] } | number;
}

export type StepsRequest = { sites: Site[] } & (
  { load: LoadRequest; input: string } | { scratch: Scratch }
);

export interface StepsReply extends Pick<Recording, 'cut' | 'isClipped'> {
  /** Of the instrumented copy. A verdict never rests on it. */
  ending: Ending;
}

export default function trace(host: Host, request: StepsRequest): StepsReply {
  const recorder = new Recorder(request.sites, (step) => host.emit(JSON.stringify(step)));
  const { write } = process.stdout;
  process.stdout.write = (chunk: string | Uint8Array) => {
    recorder.print(typeof chunk === 'string' ? chunk : String.fromCharCode(...chunk));
    return true;
  };
  installHooks(recorder);

  const ending = host.attempt(() => {
    if ('scratch' in request) return host.timed(() => runScratch(request.scratch, recorder));
    host.load(request.load);
    // A round trip decodes in a second copy of the file, whose top level is no part of the run.
    const [, decoder] = host.loaded!.spec.entries;
    if (decoder) host.entry(decoder, 1);
    recorder.isOn = true;
    return host.run(JSON.parse(request.input));
  });
  recorder.isOn = false;
  process.stdout.write = write;
  return { ending, cut: recorder.cut, isClipped: recorder.camera.hasClipped };
}

function runScratch({ program, start }: Scratch, recorder: Recorder): void {
  if (typeof start !== 'number') {
    const main = evaluate(program).exposed[start.name] as (...args: unknown[]) => unknown;
    recorder.isOn = true;
    return void main(...start.args);
  }
  recorder.isOn = true;
  const frame = recorder.enter(start, () => undefined);
  try {
    evaluate(program);
  } catch (error) {
    recorder.exit(start, frame);
    throw error;
  }
}
