import type { Host } from '../judge/child/host';
import type { StepCounter } from '../judge/child/step-counter';
import { MIN_SIZES } from './slopes';

export interface GlanceRequest {
  /** Inputs of rising size, as JSON text. */
  ladder: string[];
  /** The other forms of one of them, and its index. */
  forms: string[];
  formsOf: number;
  /** A size is the last once it has cost this many steps. */
  enough: number;
}

/** How often the hottest block ran, for each input that was counted by itself. */
export interface GlanceReply {
  ladder: number[];
  forms: number[];
}

/** Counts the steps on many small inputs in one request, since a message costs more than a run. */
export default function glance(
  host: Host,
  request: GlanceRequest,
  counter: StepCounter,
): GlanceReply {
  const { request: load } = host.loaded!;
  const count = (...inputs: string[]): number =>
    counter.countNext(() => inputs.forEach((input) => host.run(JSON.parse(input)))).count;
  counter.stop();
  try {
    host.load(load, counter.start(load.program.code));
    counter.takeBlocks();
    const ladder: number[] = [];
    for (const input of request.ladder) {
      const steps = count(input);
      if (ladder.push(steps) >= MIN_SIZES && steps >= request.enough) break;
    }
    // Taking the counts costs more than a run, so the forms are told apart only if they add up.
    const { forms, formsOf } = request;
    const usual = (forms.length + 1) * (ladder[formsOf] ?? Infinity);
    const isUneven = forms.length > 0 && usual < Infinity && count(...forms) > usual;
    return { ladder, forms: isUneven ? forms.map((form) => count(form)) : [] };
  } finally {
    counter.stop();
  }
}
