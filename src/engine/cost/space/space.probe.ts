import type { Script } from '../../compile/script';
import type { Host } from '../../judge/child/host';
import type { SpaceSample } from '../../judge/result';
import { installHooks, type Site } from '../../syntax/hooks';
import type { Subject } from '../../spec/spec';
import { MIN_SIZES } from '../classes';
import { inputOfSize } from '../families';
import { SpaceMeter } from './meter';

declare module '../../judge/protocol' {
  interface Jobs {
    space: typeof measure;
  }
}

export interface SpaceRequest {
  /** The instrumented copy. */
  program: Script;
  sites: Site[];
  sizes: number[];
  /** A size is the last once it has cost this many steps. */
  enough: number;
}

/** One doubling of a cubic run costs eight times as much as the last. */
const OVERRUN = 20;
/** Without the first few sizes there is no slope at all. */
const NEEDED_OVERRUN = 100;

/** Measures each size in turn, for as long as the runs finish and stay cheap. */
export default function measure(host: Host, request: SpaceRequest): SpaceSample[] {
  const { program, sites, sizes, enough } = request;
  const { request: original, spec } = host.loaded!;
  const hasAnswer = spec.signature.declarations.some(({ returns }) => returns !== 'void');
  const samples: SpaceSample[] = [];
  for (const n of sizes) {
    const input = inputOfSize(spec.definition.growth!, n);
    const budget = enough * (samples.length < MIN_SIZES ? NEEDED_OVERRUN : OVERRUN);
    const meter = new SpaceMeter(sites, budget);
    const ending = host.attempt(() => {
      // A fresh copy holds nothing from the last size. What it does as it loads is not counted.
      installHooks(new SpaceMeter(sites, Infinity).hooks);
      host.load({ ...original, program });
      installHooks(meter.hooks);
      spec.run(showingInput(host, meter), input);
    });
    if (ending.kind !== 'done') break;
    samples.push({ n, ...meter.peak(hasAnswer) });
    if (samples.length > MIN_SIZES && meter.cost > enough) break;
  }
  return samples;
}

function showingInput(host: Host, meter: SpaceMeter): Subject {
  return {
    timed: (call) => host.timed(call),
    entry: (name, copy) =>
      new Proxy(host.entry(name, copy), {
        apply(entry, receiver, args: unknown[]): unknown {
          meter.addInput(args);
          return Reflect.apply(entry, receiver, args);
        },
      }),
  };
}
