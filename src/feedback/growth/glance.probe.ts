import type { Host } from '../../judge/child/host';
import type { StepCounter } from '../../judge/child/step-counter';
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

/** How often the hottest block ran, for each input that was tried. */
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
  const reply: GlanceReply = { ladder: [], forms: [] };
  const count = (input: string): number => counter.count(() => host.run(JSON.parse(input))).count;
  counter.stop();
  try {
    host.load(load, counter.start(load.program.code));
    for (const input of request.ladder) {
      const steps = count(input);
      if (reply.ladder.push(steps) >= MIN_SIZES && steps >= request.enough) break;
    }
    if (reply.ladder.length > request.formsOf) reply.forms = request.forms.map(count);
    return reply;
  } finally {
    counter.stop();
  }
}
