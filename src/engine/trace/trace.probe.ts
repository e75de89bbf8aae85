// Runs beside the attempt, in the judge's child process.
import { closeSync, openSync, writeSync } from 'node:fs';
import type { Host } from '../judge/child/host';
import type { Ending, LoadRequest } from '../judge/protocol';
import { installHooks, type Site } from '../syntax/hooks';
import { Recorder } from './recorder';
import type { Recording } from './recording';

export interface TraceRequest {
  load: LoadRequest;
  sites: Site[];
  input: string;
  /** Each step goes to this file at once, so that it survives if a limit kills the process. */
  journal: string;
}

export interface TraceReply extends Pick<Recording, 'cut' | 'isClipped'> {
  ending: Ending;
}

export default function trace(
  host: Host,
  { load, sites, input, journal }: TraceRequest,
): TraceReply {
  const file = openSync(journal, 'w');
  const recorder = new Recorder(sites, (step) => writeSync(file, `${JSON.stringify(step)}\n`));
  const { write } = process.stdout;
  process.stdout.write = (chunk: string | Uint8Array) => {
    recorder.print(Buffer.from(chunk).toString());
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
  closeSync(file);
  return { ending, cut: recorder.cut, isClipped: recorder.camera.hasClipped };
}
