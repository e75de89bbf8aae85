import type { InputRequest, Steps } from '../../judge/protocol';
import type { Runner } from '../../judge/runner';
import { Random } from '../../spec/random';
import type { Growth } from '../../spec/spec';
import { MIN_SIZES } from './classes';

/** How far a measurement goes. Each size is the last once it has cost this much. */
export interface Effort {
  maxCountedSize: number;
  maxSteps: number;
  maxCallMs: number;
  /** How long to repeat the call at each size. */
  repeatMs: number;
}

export const QUICK: Effort = { maxCountedSize: 4096, maxSteps: 3e5, maxCallMs: 15, repeatMs: 5 };
export const THOROUGH: Effort = {
  maxCountedSize: Infinity,
  maxSteps: 2e7,
  maxCallMs: 100,
  repeatMs: 25,
};

const DEFAULT_SIZES = [16, 2 ** 17] as const;
/** One doubling may cost eight times as much as the last, or far more. */
const PROBE_LIMIT_MS = 1000;

export function inputOfSize(growth: Growth, n: number): string {
  return JSON.stringify(growth.input(n, new Random(n).begin(Infinity)));
}

/** Makes each size's input once, for the attempt and the reference alike. */
export class Sampler {
  private readonly inputs = new Map<number, string>();

  constructor(
    private readonly growth: Growth,
    private readonly effort: Effort,
  ) {}

  async countSteps(runner: Runner, upTo = this.effort.maxCountedSize): Promise<Map<number, Steps>> {
    await runner.reload(true);
    const isLast = ({ count }: Steps): boolean => count >= this.effort.maxSteps;
    return this.climb(runner, upTo, (input) => ({ type: 'count', input }), isLast);
  }

  async time(runner: Runner, upTo = Infinity): Promise<Map<number, number>> {
    await runner.reload();
    const { repeatMs: budgetMs, maxCallMs } = this.effort;
    const isLast = (ms: number): boolean => ms >= maxCallMs;
    return this.climb(runner, upTo, (input) => ({ type: 'time', input, budgetMs }), isLast);
  }

  private async climb<T>(
    runner: Runner,
    upTo: number,
    request: (input: string) => InputRequest,
    isLast: (measurement: T) => boolean,
  ): Promise<Map<number, T>> {
    const [least, greatest] = this.growth.sizes ?? DEFAULT_SIZES;
    // A range that starts high still needs enough sizes for a slope.
    const top = Math.min(greatest, Math.max(upTo, least * 8));
    const measurements = new Map<number, T>();
    for (let n = Math.max(1, least); n <= top; n *= 2) {
      if (!this.inputs.has(n)) this.inputs.set(n, inputOfSize(this.growth, n));
      const { ending } = await runner.send(request(this.inputs.get(n)!), PROBE_LIMIT_MS);
      if (ending.kind !== 'done') break;
      measurements.set(n, JSON.parse(ending.answer) as T);
      if (measurements.size >= MIN_SIZES && isLast(measurements.get(n)!)) break;
    }
    return measurements;
  }
}
