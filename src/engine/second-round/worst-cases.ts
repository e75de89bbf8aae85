// A problem's worst case at any size, in any form, and with other values of a parameter such as k.
import { type Form, FORMS, inForm } from '../spec/forms';
import type { Call } from '../spec/kinds/class-spec';
import type { NamedInput } from '../spec/kinds/params';
import { Random } from '../spec/random';
import { isValid, type Spec } from '../spec/spec';

/** Below this size, even quadratic code is far inside the time limit. */
const MIN_SIZE = 5000;

/** A worst case of equal values has hardly any forms, so further ones are used up to this many. */
const ENOUGH_COPIES = 9;

/** The forms that are tried again with another `k`. More would cost every verdict time. */
const FORMS_FOR_OTHER_K: Form[] = ['ascending', 'descending'];

export interface Variant {
  /** Which of the problem's worst cases it is made from. */
  source: number;
  form: Form;
  /** A number parameter, and the share of the input's size that it is set to. 0 stands for 1. */
  setting?: [param: string, share: number];
}

export interface Copy {
  variant: Variant;
  name: string;
  /** JSON text. */
  input: string;
}

/** Valid copies at a share of the full size: of the `wanted` variants, or else of a choice of them. */
export function copiesAt(
  spec: Spec,
  { large, seed }: { large: unknown[]; seed: number },
  share: number,
  wanted?: Variant[],
): Copy[] {
  const copies = new Map<string, Copy>();
  for (const [source, make] of worstCases(spec, large, seed).entries()) {
    if (!wanted && copies.size >= ENOUGH_COPIES) break;
    const variants = wanted?.filter((it) => it.source === source) ?? variantsOf(spec, source);
    const worstCase = variants.length > 0 && make(share);
    for (const variant of variants) {
      const copy = copyOf(spec, worstCase, variant);
      if (copy && !copies.has(copy.input)) copies.set(copy.input, copy);
    }
  }
  return [...copies.values()];
}

/** The input of `growth` at the greatest valid size, then the large cases from the largest down. */
function worstCases(spec: Spec, large: unknown[], seed: number): ((share: number) => unknown)[] {
  const sized = large
    .map((input) => ({ input, size: spec.size(input) }))
    .filter(({ size }) => size >= MIN_SIZE)
    .sort((a, b) => b.size - a.size);
  const starts = sized.map((it) => (share: number) => startOf(spec, it.input, share));
  const { growth } = spec.definition;
  if (sized.length === 0 || !growth || growth.target === 'exponential') return starts;

  const [least, greatest] = growth.sizes ?? [2, Infinity];
  const at = (n: number): unknown =>
    growth.input(Math.max(least, Math.floor(n)), new Random(seed).begin(Infinity));
  const n = [1, 0.99, 0.5]
    .map((share) => Math.min(sized[0].size * share, greatest))
    .find((it) => it >= MIN_SIZE && isValid(spec, at(it)));
  return n === undefined ? starts : [(share) => at(n * share), ...starts];
}

function startOf(spec: Spec, input: unknown, share: number): unknown {
  const size = spec.size(input);
  const length = Math.ceil(size * share);
  if (!spec.params) return (input as Call[]).slice(0, length);
  const cut = (value: unknown): unknown => {
    if (typeof value === 'string' || Array.isArray(value)) return value.slice(0, length);
    const isCount = typeof value === 'number' && length < value && value <= size;
    return isCount ? Math.ceil(value * share) : value;
  };
  return Object.fromEntries(
    Object.entries(input as NamedInput).map(([name, it]) => [name, cut(it)]),
  );
}

function variantsOf({ params = {}, definition }: Spec, source: number): Variant[] {
  const settings = Object.entries(params)
    .filter(([, { bounds }]) => bounds && (bounds[0] === 0 || bounds[0] === 1))
    .flatMap(([param]) => [0, 1 / 2, 1].map((share): Variant['setting'] => [param, share]));
  return [
    ...FORMS.map((form) => ({ source, form })),
    ...FORMS_FOR_OTHER_K.flatMap((form) => settings.map((setting) => ({ source, form, setting }))),
  ].filter(({ form }) => !definition.unfairForms?.[form]);
}

function copyOf(spec: Spec, worstCase: unknown, variant: Variant): Copy | undefined {
  let name = `a worst case, ${variant.form}`;
  if (variant.setting) {
    const [param, share] = variant.setting;
    const value = Math.max(1, Math.floor(spec.size(worstCase) * share));
    worstCase = { ...(worstCase as NamedInput), [param]: value };
    name += `, with ${param} = ${value}`;
  }
  const input = inForm(spec, worstCase, variant.form);
  return input === undefined ? undefined : { variant, name, input: JSON.stringify(input) };
}
