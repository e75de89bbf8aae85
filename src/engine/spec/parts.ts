// Looks into an input, or changes it, whichever kind of spec it is for.
import type { NamedInput, Shape, Shapes } from './shape';

/** All that these need of a spec. One with no `params` takes a list of calls. */
export interface Parameterised {
  params?: Shapes;
}

export type Constant = number | string;

export function isConstant(part: unknown): part is Constant {
  return typeof part === 'number' || typeof part === 'string';
}

export function isText(part: unknown): part is string {
  return typeof part === 'string';
}

/** These can change in place. A node is none, even if the attempt has given it an iterator. */
export function isCollection(
  part: unknown,
): part is unknown[] | Set<unknown> | Map<unknown, unknown> {
  return Array.isArray(part) || part instanceof Set || part instanceof Map;
}

export function isNumber(part: unknown): part is number {
  return typeof part === 'number';
}

/** A copy in which each named input has gone through `change`. */
export function withEach(
  input: unknown,
  change: (value: unknown, name: string) => unknown,
): NamedInput {
  const named = Object.entries(input as NamedInput);
  return Object.fromEntries(named.map(([name, value]) => [name, change(value, name)]));
}

/** A copy in which `change` has replaced parts, from the outside in. `undefined` keeps a part. */
export function withParts(
  { params }: Parameterised,
  input: unknown,
  change: (part: unknown) => unknown,
): unknown {
  const visit = (part: unknown): unknown =>
    change(part) ?? (Array.isArray(part) ? part.map(visit) : part);
  if (params) return withEach(input, visit);
  return (input as unknown[][]).map(([name, ...args]) => [name, ...args.map(visit)]);
}

/** The parts that `withParts` would visit, and that pass the test. */
export function partsOf<T>(
  spec: Parameterised,
  input: unknown,
  test: (part: unknown) => part is T,
): T[] {
  const parts: T[] = [];
  withParts(spec, input, (part) => {
    if (test(part)) parts.push(part);
  });
  return parts;
}

/** In a tree or a graph, a value's position says how it is linked, so those are no sequences. */
export function isSequence({ type, picture }: Shape, value: unknown): value is string | unknown[] {
  if (!Array.isArray(value)) return type === 'string' && isText(value);
  return picture === 'list' || (/\[]$|^Array</.test(type) && picture !== 'grid');
}

/** Changes the items of an array, or the characters of a string. */
export function withItems(
  sequence: string | unknown[],
  change: (items: unknown[]) => unknown[],
): string | unknown[] {
  const items = change([...sequence]);
  return isText(sequence) ? items.join('') : items;
}
