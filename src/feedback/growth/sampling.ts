import { grade } from '../../judge/grade';
import type { CountRequest, Steps, TimeRequest } from '../../judge/protocol';
import { compileSolution, withReference } from '../../judge/reference';
import type { Reach } from '../../judge/result';
import type { Runner } from '../../judge/runner';
import { Random } from '../../spec/random';
import type { Growth } from '../../spec/spec';
import type { Evidence } from '../feedback';
import { MIN_SIZES } from './slopes';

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
    request: (input: string) => CountRequest | TimeRequest,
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

const ONE_SECOND_MS = 1000;
const REACH_SIZES = [1, 32] as const;

/** Where every solution is exponential, the fair measure is how far each gets in a second. */
export async function measureReach(evidence: Evidence, growth: Growth): Promise<Reach> {
  const { suite, program, runner } = evidence;
  const [least, greatest] = growth.sizes ?? REACH_SIZES;
  /** The references go first, so that a wrong answer past the bounds does not count. */
  const answers = new Map<number, string>();

  const reachOf = async (loadedRunner: Runner): Promise<number | undefined> => {
    let reached: number | undefined;
    for (let n = least; n <= greatest; n++) {
      const input = inputOfSize(growth, n);
      const outcome = await loadedRunner.run(input, ONE_SECOND_MS);
      if (outcome.ending.kind !== 'done') break;
      const expected = answers.get(n) ?? outcome.ending.answer;
      const testCase = { name: `${n}`, kind: 'large', input, expected } as const;
      if (grade(suite.spec, testCase, outcome).verdict !== 'accepted') break;
      answers.set(n, expected);
      reached = n;
    }
    return reached;
  };

  const references: Reach['files'] = [];
  for (const file of suite.problem.references()) {
    const n = await withReference(suite, await compileSolution(suite, file), reachOf);
    references.push({ file, n });
  }
  await runner.reload();
  const attempt = { file: program.file, n: await reachOf(runner) };
  return { kind: 'reach', n: growth.n, files: [attempt, ...references], limit: greatest };
}
