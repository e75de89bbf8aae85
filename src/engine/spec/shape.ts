import type { Audit } from './audit';
import type { Checker } from './checkers';
import type { NodeKind } from './nodes';
import { formatValue, type Notation, parseValue, splitArray } from './notation';
import type { Random } from './random';
import type { Scene } from './scene';

/**
 * A type with its constraints. `T` is the value as LeetCode's notation writes it, so a tree is its
 * level-order array; `build` and `read` turn that into live nodes and back.
 */
export interface Shape<T = unknown> {
  /** The TypeScript type in the stub. */
  readonly type: string;
  /** The name in the signature where it differs from the input's; `false` if it is not passed. */
  readonly argument?: string | false;
  readonly nodeKind?: NodeKind;
  /** What it is drawn as. One `interval` is not drawn, but an array of them is. */
  readonly picture?:
    | 'list'
    | 'tree'
    | 'grid'
    | 'n-ary-tree'
    | 'quad-tree'
    | 'next-levels'
    | 'edges'
    | 'directed-edges'
    | 'neighbors'
    | 'interval'
    | 'intervals';
  /** For edges: the input that counts the vertices, and the number of the first one. */
  readonly vertices?: { count: string; first?: number };
  /** For a list: the input that says where its tail points back to. */
  readonly cycleAt?: string;
  /** For a number: the range that it may take. */
  readonly bounds?: readonly [number, number];
  /** Every allowed value, where there are few. */
  readonly domain?: readonly T[];
  /** Its numbers are floating point, so an answer past 2^53 is no fault. */
  readonly approximate?: boolean;
  /** Present where the value is not written as JSON. */
  readonly notation?: Notation<T>;
  /** Present where the value names vertices, or other things that an input counts. */
  readonly numbering?: Numbering<T>;

  audit(value: unknown, label: string, audit: Audit): void;
  random(random: Random): T;
  /** Simpler values, boldest first. They need not be valid: the caller audits them. */
  shrink(value: T): Iterable<T>;
  build(value: T, scene: Scene, name: string): unknown;
  /** Throws `BadAnswer` where the live value is not of this shape. */
  read(returned: unknown, scene: Scene): T;
  /** The order of a `sorted` array, where `<` on the written values would be wrong. */
  compare?(a: T, b: T): number;
  /** Compares answers where the spec has no `check`. Exact equality unless given. */
  check?(...args: Parameters<Checker<T>>): string | undefined;
}

/** Ties a value to the input that counts the things it names, so that the two shrink together. */
export interface Numbering<T> {
  /** The name of that input, such as `n`. */
  count: string;
  /** `kept` maps old positions to new ones, from 0. Gives `undefined` if the value needs another. */
  renumber(value: T, kept: ReadonlyMap<number, number>): T | undefined;
}

export type Shapes = Record<string, Shape>;

/** The input of a function, keyed by its parameters' names. */
export type NamedInput = Record<string, unknown>;

export type ValueOf<S> = S extends Shape<infer T> ? T : never;

export type InputOf<Params extends Shapes> = { [Name in keyof Params]: ValueOf<Params[Name]> };

export function formatAs(
  shape: Shape | undefined,
  value: unknown,
  input: Record<string, unknown> = {},
): string {
  return shape?.notation ? shape.notation.format(value, input) : formatValue(value);
}

export function parseAs<T>(shape: Shape<T> | undefined, text: string): T {
  return shape?.notation ? shape.notation.parse(text) : (parseValue(text) as T);
}

/** The notation of an array whose items have these shapes. */
export function arrayNotation<T>(shapeAt: (index: number) => Shape<T> | undefined): Notation<T[]> {
  return {
    format: (items, input) => `[${items.map((it, i) => formatAs(shapeAt(i), it, input)).join()}]`,
    parse: (text) => splitArray(text).map((item, i) => parseAs(shapeAt(i), item)),
  };
}

/** Copies with a run of items left out: long runs first, then single items. */
export function* withoutRuns<T>(items: readonly T[]): Iterable<T[]> {
  for (let run = items.length; run >= 1; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let start = 0; start < items.length; start += run) yield items.toSpliced(start, run);
  }
  // Balanced input, such as brackets or twins, stays valid only when two items go together.
  if (items.length > 24) return;
  for (let first = 0; first < items.length; first++) {
    for (let second = first + 1; second < items.length; second++) {
      yield items.filter((_, index) => index !== first && index !== second);
    }
  }
}

/** Copies with one item made simpler. */
export function* withSimplerItem<T>(
  items: readonly T[],
  shrink: (item: T, index: number) => Iterable<T>,
): Iterable<T[]> {
  for (const [index, item] of items.entries()) {
    for (const simpler of shrink(item, index)) yield items.with(index, simpler);
  }
}

export function* shrinkItems<T>(
  items: readonly T[],
  shrink: (item: T) => Iterable<T>,
): Iterable<T[]> {
  yield* withoutRuns(items);
  yield* withSimplerItem(items, shrink);
}

/** Integers between `goal` and `value`, nearest to the goal first. */
export function* towards(goal: number, value: number): Iterable<number> {
  for (let gap = Math.trunc(value - goal); gap !== 0; gap = Math.trunc(gap / 2)) yield value - gap;
}
