// A family is one kind of input at every size. The search for a worst case breeds them.
import { type Form, inForm } from '../spec/forms';
import { unlessItThrows, validBeside } from '../spec/inputs';
import { isNumber, isText, withEach, withItems } from '../spec/parts';
import { Random } from '../spec/random';
import type { NamedInput } from '../spec/shape';
import type { Growth, Spec } from '../spec/spec';
import { lengthOf } from './built-ins';

const DEFAULT_SIZES = [16, 2 ** 17] as const;
/** Below this size, even quadratic code is far inside the time limit. */
const MIN_FULL_SIZE = 5000;

/** The doubling sizes up to `upTo`. A range that starts high still gets enough for a slope. */
export function sizesOf(growth: Growth, upTo: number): number[] {
  const [least, greatest] = growth.sizes ?? DEFAULT_SIZES;
  const top = Math.min(greatest, Math.max(upTo, least * 16));
  const sizes: number[] = [];
  for (let n = Math.max(1, least); n <= top; n *= 2) sizes.push(n);
  return sizes;
}

/** One size always gives one input. */
export function inputOfSize(growth: Growth, n: number): unknown {
  return growth.input(n, new Random(n).begin(Infinity));
}

/** A part of a small input that is repeated. With each copy, its numbers move by `drift`. */
export interface Stretch {
  /** A share of the input's length, so that it fits every parameter. */
  from: number;
  width: number;
  drift: number;
}

export interface Pattern {
  sample: unknown;
  stretches: Stretch[];
  /** The parameters that do not get longer are the sample's, and not those of the spec's input. */
  keepsNumbers: boolean;
  /** Its items are multiplied by the number of copies, as lengths and distances must be. */
  isScaled?: boolean;
}

/** With no field set, it is the spec's own worst case. */
export interface Family {
  /** A small valid input, whose stretches are repeated until it is as long as the spec's own. */
  pattern?: Pattern;
  form?: Form;
  /** A number parameter, and the share of the input's size that it is set to. 0 stands for 1. */
  setting?: [param: string, share: number];
}

/** Completes "the input is …". */
export function describeFamily({ pattern, form, setting }: Family): string | undefined {
  const share = setting && ['1', 'half of the size', 'the size'][setting[1] * 2];
  const parts = [
    pattern && 'a short pattern repeated',
    form,
    setting && `given ${setting[0]} = ${share}`,
  ];
  return parts.filter(Boolean).join(', ') || undefined;
}

/** A test of validity, with each bound widened to take in what `model` has. */
export function allowedBeside(spec: Spec, model: unknown): (input: unknown) => boolean {
  return validBeside(spec, [model], ([min, max], [least, greatest]) => [
    Math.min(min, least),
    Math.max(max, greatest),
  ]);
}

export class Families {
  private readonly plain = new Map<
    number,
    { input: unknown; allows?: (input: unknown) => boolean }
  >();
  /** The parameters that get longer with n. A class has only its list of calls. */
  private readonly growing: string[];

  constructor(
    readonly spec: Spec,
    readonly growth: Growth,
  ) {
    const [small, large] = sizesOf(growth, 0)
      .slice(0, 2)
      .map((n) => this.at({}, n) as NamedInput);
    this.growing = Object.keys(spec.params ?? {}).filter(
      (name) =>
        spec.params![name].picture !== 'grid' && lengthOf(large?.[name]) > lengthOf(small[name]),
    );
  }

  get takesPatterns(): boolean {
    return !this.spec.params || this.growing.length > 0;
  }

  /** Absent where it would break a rule, or pass a bound further than the spec's own input does. */
  at(family: Family, n: number): unknown {
    if (!this.plain.has(n)) this.plain.set(n, { input: inputOfSize(this.growth, n) });
    const plain = this.plain.get(n)!;
    if (!family.pattern && !family.form && !family.setting) return plain.input;
    const input = unlessItThrows(() => this.make(family, plain.input));
    plain.allows ??= allowedBeside(this.spec, plain.input);
    return plain.allows(input) ? input : undefined;
  }

  /** It may be invalid. */
  make({ pattern, form, setting }: Family, plain: unknown): unknown {
    let input = pattern ? this.repeated(pattern, plain) : plain;
    if (setting) {
      const value = Math.max(1, Math.floor(this.spec.size(input) * setting[1]));
      input = { ...(input as NamedInput), [setting[0]]: value };
    }
    return form ? inForm(this.spec, input, form) : input;
  }

  private repeated(pattern: Pattern, plain: unknown): unknown {
    const { sample, keepsNumbers } = pattern;
    if (Array.isArray(sample)) {
      return [sample[0], ...stretched(sample.slice(1), pattern, lengthOf(plain) - 1)];
    }
    return withEach(sample, (value, name) => {
      const model = (plain as NamedInput)[name];
      if (!this.growing.includes(name)) return keepsNumbers ? value : model;
      return withItems(value as unknown[], (items) => stretched(items, pattern, lengthOf(model)));
    });
  }
}

function stretched(sample: unknown[], { stretches, isScaled }: Pattern, length: number): unknown[] {
  const spans = stretches.map(({ from, width, drift }) => {
    const start = Math.floor(from * sample.length);
    return { start, end: Math.min(start + width, sample.length), drift };
  });
  const width = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  const copies = Math.floor((length - sample.length) / width);
  const items = sample.map((it) => (isScaled && isNumber(it) ? it * copies : it));
  const result: unknown[] = [];
  // Falling numbers start high enough to end where the sample's are.
  let offset = spans.reduce((sum, { drift }) => sum - Math.min(0, drift) * copies, 0);
  for (const [index, item] of items.entries()) {
    result.push(moved(item, offset));
    for (const { start, end, drift } of spans.filter((it) => it.end === index + 1)) {
      for (let copy = 0; copy < copies; copy++) {
        offset += drift;
        for (let at = start; at < end; at++) result.push(moved(items[at], offset));
      }
    }
  }
  return result;
}

function moved(item: unknown, offset: number): unknown {
  if (isNumber(item)) return item + offset;
  return Array.isArray(item) ? item.map((part) => moved(part, offset)) : item;
}

/** A spec with no `growth` still has its first large case, which is cut down to each size. */
export function growthOf(spec: Spec): Growth | undefined {
  const { growth, large = {} } = spec.definition;
  const [make] = Object.values(large);
  if (growth || !make) return growth;
  const full = make(new Random(1).begin(Infinity));
  const size = spec.size(full);
  if (size < MIN_FULL_SIZE) return undefined;
  const cut = (value: unknown, n: number): unknown => {
    if (isText(value) || Array.isArray(value)) return value.slice(0, n);
    const isCount = isNumber(value) && n < value && value <= size;
    return isCount ? Math.ceil((value * n) / size) : value;
  };
  const input = (n: number): unknown =>
    Array.isArray(full) ? cut(full, n) : withEach(full, (value) => cut(value, n));
  return { n: 'the size of the input', target: 'n log n', input, sizes: [16, size] };
}

/** Whether n is the number of cells in a grid, whose classes are then given by its sides. */
export function countsCells({ params = {} }: Spec, growth: Growth): boolean {
  const grid = Object.keys(params).find((name) => params[name].picture === 'grid');
  if (!grid) return false;
  const n = sizesOf(growth, 0)[0];
  const cells = ((inputOfSize(growth, n) as NamedInput)[grid] as unknown[][]).flat().length;
  return cells > n / 2 && cells < n * 2;
}
