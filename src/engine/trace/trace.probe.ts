// Runs beside the attempt, in the judge's child process.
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

export interface TraceRequest {
  load: LoadRequest;
  sites: Site[];
  input: string;
}

export interface TraceReply extends Pick<Recording, 'cut' | 'isClipped'> {
  ending: Ending;
}

export default function trace(host: Host, { load, sites, input }: TraceRequest): TraceReply {
  const recorder = new Recorder(sites, (step) => host.emit(JSON.stringify(step)));
  const { write } = process.stdout;
  process.stdout.write = (chunk: string | Uint8Array) => {
    recorder.print(typeof chunk === 'string' ? chunk : String.fromCharCode(...chunk));
    return true;
  };
  installHooks(recorder);

  const ending = host.attempt(() => {
    host.load(load);
    // A round trip decodes in a second copy of the file, whose top level is no part of the run.
    const [, decoder] = host.loaded!.spec.entries;
    if (decoder) host.entry(decoder, 1);
    recorder.isOn = true;
    return host.run(JSON.parse(input));
  });
  recorder.isOn = false;
  process.stdout.write = write;
  return { ending, cut: recorder.cut, isClipped: recorder.camera.hasClipped };
}
