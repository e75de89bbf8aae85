// Shows that code is far too slow for an input without waiting for it, from its steps on parts of it.
import type { Host } from '../judge/child/host';
import { type CostAtSize, slopeBetween } from './classes';
import { smallerInputs } from './descent';
import { Metered, type MeteredCopy } from './metered';

declare module '../judge/protocol' {
  interface Jobs {
    estimate: typeof estimate;
  }
}

/** Each part is about this many times the last. */
const STEP = 1.25;
const SMALLEST_SHARE = 1 / 2048;
/** A part this costly is the last. The line is low for 2^n, so one that falls short is drawn further. */
const LAST_STEPS = [1e5, 2e6];
/** The slope is taken over at least this much growth, so that rounding barely bends it. */
const MIN_RISE = 6;
/** How many of the ways to cut an input are tried. */
const WAYS = 10;

/** The steps that the whole input would take, as far as `enough`. Where it cannot tell, 0. */
export default function estimate(
  host: Host,
  { copy, input, enough }: { copy: MeteredCopy; input: unknown; enough: number },
): number {
  const metered = new Metered(host, copy);
  let most = 0;
  for (const lastSteps of LAST_STEPS) {
    for (let way = 0; way < WAYS && most < enough; way++) {
      most = Math.max(most, extended(costsOfParts(metered, input, way, lastSteps), lastSteps));
    }
    if (most === 0) break;
  }
  return most;
}

function costsOfParts(
  metered: Metered,
  input: unknown,
  way: number,
  lastSteps: number,
): CostAtSize[] {
  const points: CostAtSize[] = [];
  for (let share = SMALLEST_SHARE; share < 1 / 2; share *= STEP) {
    const part = nth(smallerInputs(metered.spec, input, share), way);
    if (part === undefined) continue;
    const { ending, steps } = metered.run(part, lastSteps * 10);
    if (ending !== 'failed') points.push({ n: share, cost: steps });
    if (steps > lastSteps) break;
  }
  return points;
}

/** Extends a straight line on a log-log plot. That is about right for a power, and low for 2^n. */
function extended(points: CostAtSize[], lastSteps: number): number {
  const last = points.at(-1);
  const base = points.findLast(({ cost }) => cost * MIN_RISE <= last!.cost);
  if (!last || !base || last.cost <= lastSteps) return 0;
  return last.cost / last.n ** slopeBetween(base, last);
}

function nth(items: Iterable<unknown>, index: number): unknown {
  for (const item of items) if (index-- === 0) return item;
  return undefined;
}
