import { grade } from '../judge/grade';
import type { Steps } from '../judge/protocol';
import { compileSolution, withReference } from '../judge/reference';
import type { Reach } from '../judge/result';
import type { Runner } from '../judge/runner';
import { type Form, inForm, otherForms } from '../spec/forms';
import type { Growth, Spec } from '../spec/spec';
import type { Evidence } from '../judge/evidence';
import { costliest } from './glance';
import { inputOfSize, sizesOf } from './sizes';
import { MIN_SIZES } from './slopes';

/** How far a measurement goes. Each size is the last once it has cost this much. */
export interface Effort {
  maxCountedSize: number;
  maxSteps: number;
  maxCallMs: number;
  /** How long to repeat the call at each size. */
  repeatMs: number;
}

export const QUICK: Effort = { maxCountedSize: 4096, maxSteps: 3e5, maxCallMs: 30, repeatMs: 5 };
export const THOROUGH: Effort = {
  maxCountedSize: Infinity,
  maxSteps: 2e7,
  maxCallMs: 100,
  repeatMs: 25,
};

/** Checking that a form is valid can take quadratic time. */
const MAX_FORM_SIZE = 2 ** 14;
/** One doubling may cost eight times as much as the last, or far more. */
const PROBE_LIMIT_MS = 1000;

/** Makes each size's input once, for the attempt and the reference alike. */
export class Sampler {
  private readonly inputs = new Map<number, string | undefined>();

  constructor(
    private readonly spec: Spec,
    private readonly effort: Effort,
    private readonly form?: Form,
  ) {}

  async countSteps(runner: Runner, upTo = this.effort.maxCountedSize): Promise<Map<number, Steps>> {
    await runner.reload(true);
    const isLast = ({ count }: Steps): boolean => count >= this.effort.maxSteps;
    return this.climb(upTo, (input) => runner.ask('count', input, PROBE_LIMIT_MS), isLast);
  }

  async time(runner: Runner, upTo = Infinity): Promise<Map<number, number>> {
    await runner.reload();
    const { repeatMs: budgetMs, maxCallMs } = this.effort;
    const isLast = (ms: number): boolean => ms >= maxCallMs;
    const time = (input: string): Promise<{ answer?: number }> =>
      runner.ask('time', { input, budgetMs }, PROBE_LIMIT_MS);
    return this.climb(upTo, time, isLast);
  }

  private async climb<T>(
    upTo: number,
    measure: (input: string) => Promise<{ answer?: T }>,
    isLast: (measurement: T) => boolean,
  ): Promise<Map<number, T>> {
    const top = this.form ? Math.min(upTo, MAX_FORM_SIZE) : upTo;
    const measurements = new Map<number, T>();
    for (const n of sizesOf(this.spec.definition.growth!, top)) {
      if (!this.inputs.has(n)) this.inputs.set(n, this.makeInput(n));
      const input = this.inputs.get(n);
      if (input === undefined) continue;
      const { answer } = await measure(input);
      if (answer === undefined) break;
      measurements.set(n, answer);
      if (measurements.size >= MIN_SIZES && isLast(measurements.get(n)!)) break;
    }
    return measurements;
  }

  /** A form may be valid at some sizes only. */
  private makeInput(n: number): string | undefined {
    const { spec, form } = this;
    const input = inputOfSize(spec.definition.growth!, n);
    const changed = form && inForm(spec, JSON.parse(input), form, { pastBounds: true });
    return form ? JSON.stringify(changed) : input;
  }
}

const TIMED_FORM_SIZE = 4096;
const TIMED_FORM_TEXT = 15_000;
const SLOW_FORM = 4;

/** The forms that take far longer than the input itself, for work that steps do not show. */
export async function formsByTime({ suite, runner }: Evidence, growth: Growth): Promise<Form[]> {
  let original = '';
  for (const n of sizesOf(growth, TIMED_FORM_SIZE)) {
    if (original.length < TIMED_FORM_TEXT) original = inputOfSize(growth, n);
  }
  const msOf = async (input: string): Promise<number> => {
    const { answer } = await runner.ask('time', { input, budgetMs: 2 }, PROBE_LIMIT_MS);
    return answer ?? PROBE_LIMIT_MS;
  };
  await runner.reload();
  const usualMs = await msOf(original);
  if (usualMs > QUICK.maxCallMs) return [];
  const times = new Map<Form, number>();
  for (const [form, input] of otherForms(suite.spec, JSON.parse(original), { pastBounds: true })) {
    times.set(form, await msOf(JSON.stringify(input)));
    if (times.get(form)! >= PROBE_LIMIT_MS) break;
  }
  return costliest(times, usualMs * SLOW_FORM);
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
