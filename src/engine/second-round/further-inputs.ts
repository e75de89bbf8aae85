// The small inputs of the second round, which only code that passes every case gets to.
import { Audit, type Bounds, type Extent } from '../spec/audit';
import { otherForms } from '../spec/forms';
import { drawnInputs, RANDOM_COUNT, unlessItThrows } from '../spec/inputs';
import type { NamedInput } from '../spec/kinds/params';
import { nearMisses } from './near-misses';
import {
  type Constant,
  drawnWithConstants,
  isConstant,
  partsOf,
  TRAPS,
  withConstants,
} from './planting';
import { Random } from '../spec/random';
import type { Spec } from '../spec/spec';

const MORE_RANDOM = RANDOM_COUNT * 9;
/** What the random inputs may weigh together. See `weightOf`. */
const MAX_WEIGHT = 120_000;
/** Some near misses have 257 elements, which is no small input where the best time is cubic. */
const MAX_CUBIC_SIZE = 100;
const INPUTS_IN_OTHER_FORMS = 6;
const INPUTS_PER_TRAP = 6;
const INPUTS_PER_CONSTANT = 8;
const MAX_CONSTANTS = 40;
const MAX_CONSTANT_LENGTH = 40;
const TRIES_PER_INPUT = 5;
/** A value is well tested once this many inputs hold it. */
const MIN_HOLDERS = 5;

export interface FurtherInput {
  /** JSON text. */
  input: string;
  /** It was made by editing an input, so it may break a promise that only the generator keeps. */
  isEdited: boolean;
}

/** Makes valid inputs that differ from a suite's small ones, the `samples`, and from one another. */
export class FurtherInputs {
  private readonly seen: Set<string>;
  private readonly extents = new Map<string, Extent>();
  private readonly random: Random;

  constructor(
    private readonly spec: Spec,
    private readonly samples: unknown[],
    private readonly seed: number,
  ) {
    this.seen = new Set(samples.map((input) => JSON.stringify(input)));
    for (const input of samples) spec.audit(input, new Audit(this.extents));
    // Not the stream that drew the samples.
    this.random = new Random(~seed);
  }

  /** For any attempt: more random inputs, JavaScript's traps, near misses and other forms. */
  forEveryone(): FurtherInput[] {
    const { spec, samples, random } = this;
    const edited = [
      ...nearMisses(spec, samples, random, (input) => this.isAllowed(input)),
      ...random
        .array(INPUTS_IN_OTHER_FORMS, () => random.pick(samples))
        .flatMap((input) => unlessItThrows(() => [...otherForms(spec, input)]) ?? [])
        .map(([, form]) => form),
    ];
    return [
      ...this.moreRandom(),
      ...TRAPS.flatMap((group) => this.holding(group, INPUTS_PER_TRAP)),
      ...this.take(edited, Infinity, true),
    ];
  }

  /** For one attempt: each of its constants alone, and then several together. */
  withConstants(constants: Constant[]): FurtherInput[] {
    const planted = new Map<Constant, FurtherInput[]>();
    // Most constants of a long file fit no input, so more are tried than are kept.
    for (const constant of constants.slice(0, MAX_CONSTANTS * 5)) {
      const inputs = this.holding([constant], INPUTS_PER_CONSTANT);
      if (inputs.length > 0 && planted.set(constant, inputs).size === MAX_CONSTANTS) break;
    }
    const together = this.holding([...planted.keys()], INPUTS_PER_CONSTANT * 2);
    return [...[...planted.values()].flat(), ...together];
  }

  private *moreRandom(): Iterable<FurtherInput> {
    const { spec, random } = this;
    let room = spec.definition.growth?.target === 'exponential' ? MAX_WEIGHT / 10 : MAX_WEIGHT;
    for (const it of this.take(
      drawnInputs(spec, random, MORE_RANDOM * 3, unlessItThrows),
      MORE_RANDOM,
      false,
    )) {
      if ((room -= weightOf(spec, it.input)) < 0) return;
      yield it;
    }
  }

  private holding(constants: Constant[], count: number): FurtherInput[] {
    const { spec, samples, random, seed } = this;
    if (constants.length === 0) return [];
    const tries = count * TRIES_PER_INPUT;
    const edited = random.array(tries, () =>
      withConstants(spec, random.pick(samples), random.shuffle(constants).slice(0, 3), random),
    );
    return [
      ...this.take(drawnWithConstants(spec, constants, seed, tries), count, false),
      ...this.take(edited, count, true),
    ];
  }

  private *take(
    inputs: Iterable<unknown>,
    most: number,
    isEdited: boolean,
  ): Iterable<FurtherInput> {
    let taken = 0;
    for (const value of inputs) {
      if (value === undefined) continue;
      const input = JSON.stringify(value);
      if (this.seen.has(input) || !this.isAllowed(value)) continue;
      this.seen.add(input);
      yield { input, isEdited };
      if (++taken === most) return;
    }
  }

  private isAllowed(input: unknown): boolean {
    const isCubic = this.spec.definition.growth?.target === 'n^3';
    const audit = new CautiousAudit(this.extents);
    return !!unlessItThrows(() => {
      this.spec.audit(input, audit);
      return audit.broken === undefined && !(isCubic && this.spec.size(input) > MAX_CUBIC_SIZE);
    });
  }
}

/** A bound that a spec leaves open is taken to be as far as its own inputs go. */
class CautiousAudit extends Audit {
  constructor(private readonly known: ReadonlyMap<string, Extent>) {
    super();
  }

  override within(label: string, value: number, [min, max]: Bounds): void {
    const { least = min, greatest = max } = this.known.get(label) ?? {};
    super.within(label, value, [
      min === -Infinity ? least : min,
      max === Infinity ? greatest : max,
    ]);
  }
}

/** A guess at an input's cost that needs no clock: its length, and any number that is a size. */
function weightOf({ params = {}, definition: { growth } }: Spec, text: string): number {
  const input = JSON.parse(text) as NamedInput;
  const sizes = Object.entries(params).filter(([name, { bounds }]) =>
    growth ? growth.n.split(/[^\w.]+/).includes(name) : bounds && bounds[1] <= 1e6,
  );
  const costOf = (size: unknown): number =>
    typeof size === 'number' ? Math.min(Math.abs(size) / 10, 1000) : 0;
  return sizes.reduce((weight, [name]) => weight + costOf(input[name]), text.length);
}

/** The numbers, strings and characters that many of the inputs hold. */
export function commonValues(spec: Spec, inputs: unknown[]): Constant[] {
  const holders = new Map<Constant, number>();
  for (const input of inputs) {
    const values = partsOf(spec, input, isConstant);
    const characters = values.flatMap((value) => (typeof value === 'string' ? [...value] : []));
    for (const value of new Set([...values, ...characters])) {
      holders.set(value, (holders.get(value) ?? 0) + 1);
    }
  }
  return [...holders].filter(([, count]) => count >= MIN_HOLDERS).map(([value]) => value);
}

/** The constants themselves, then their neighbours and their parts, but for the `common` ones. */
export function valuesToPlant(constants: Constant[], common: Constant[]): Constant[] {
  const relatives = constants.flatMap((it): Constant[] =>
    typeof it === 'number' ? [0 - it, it - 1, it + 1] : [...it],
  );
  const values = new Set([...constants, ...relatives]);
  for (const value of common) values.delete(value);
  return [...values].filter((value) => String(value).length <= MAX_CONSTANT_LENGTH);
}
