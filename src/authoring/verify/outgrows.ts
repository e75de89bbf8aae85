// Shows that code is far too slow for an input without waiting for it, from how its time grows on
// parts of that input.
import mapValues from 'lodash/mapValues';
import type { Runner } from '../../engine/judge/runner';

/** Each part is about this many times the last. */
const STEP = 1.3;
const SMALLEST_SHARE = 1 / 1024;
/** Shorter times are mostly the compiler warming up. */
const TELLING_MS = 2;
const ENOUGH_MS = 40;
const PART_LIMIT_MS = 400;
/** The slope is taken over at least this much growth in time, so that noise barely bends it. */
const MIN_RISE = 6;
/** The estimate must be this many times what is to be shown. */
const MARGIN = 2;
const SHORTEST_CUT = 8;

type Cut = (value: unknown, share: number) => unknown;

/** Shortens long arrays and strings. What makes an input hard may be at either end of it. */
function cutLengths(keeps: 'start' | 'end'): Cut {
  const cut: Cut = (value, share) => {
    if (typeof value !== 'string' && !Array.isArray(value)) return value;
    const length = value.length < SHORTEST_CUT ? value.length : Math.ceil(value.length * share);
    const kept = keeps === 'start' ? value.slice(0, length) : value.slice(value.length - length);
    return Array.isArray(kept) ? kept.map((item) => cut(item, share)) : kept;
  };
  return cut;
}

const cutNumbers: Cut = (value, share) =>
  typeof value === 'number' ? Math.ceil(value * share) : value;

/** Whether the loaded file would need more than `ms` for the input. False means only "not shown". */
export async function outgrows(runner: Runner, input: unknown, ms: number): Promise<boolean> {
  for (const cut of [cutLengths('start'), cutLengths('end'), cutNumbers]) {
    const partOf = (share: number): unknown =>
      Array.isArray(input)
        ? cut(input, share)
        : mapValues(input as object, (value) => cut(value, share));
    if ((await estimate(runner, partOf)) > ms * MARGIN) return true;
  }
  return false;
}

/** Extends a straight line on a log-log plot. That is about right for a power, and low for 2^n. */
async function estimate(runner: Runner, partOf: (share: number) => unknown): Promise<number> {
  const points: { share: number; ms: number }[] = [];
  const tried = new Set([JSON.stringify(partOf(1))]);
  for (let share = SMALLEST_SHARE; share < 1; share *= STEP) {
    const part = JSON.stringify(partOf(share));
    if (tried.has(part)) continue;
    tried.add(part);
    const { ending, cpuMs } = await runner.run(part, PART_LIMIT_MS);
    if (ending.kind !== 'done' && ending.kind !== 'time-limit') continue;
    points.push({ share, ms: Math.max(cpuMs, TELLING_MS) });
    if (cpuMs > ENOUGH_MS) break;
  }
  const last = points.at(-1);
  const base = points.findLast(({ ms }) => ms * MIN_RISE <= last!.ms);
  if (!last || !base || last.ms <= ENOUGH_MS) return 0;
  const slope = Math.log(last.ms / base.ms) / Math.log(last.share / base.share);
  return last.ms / last.share ** slope;
}
