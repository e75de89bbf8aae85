import type { Audit } from './audit';
import type { NodeKind } from './nodes';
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
  readonly picture?: 'list' | 'tree' | 'grid';
  /** For a list: the input that says where its tail points back to. */
  readonly cycleAt?: string;
  /** For a number: the range that it may take. */
  readonly bounds?: readonly [number, number];
  /** Every allowed value, where there are few. */
  readonly domain?: readonly T[];

  audit(value: unknown, label: string, audit: Audit): void;
  random(random: Random): T;
  /** Simpler values, boldest first. They need not be valid: the caller audits them. */
  shrink(value: T): Iterable<T>;
  build(value: T, scene: Scene, name: string): unknown;
  /** Throws `BadAnswer` where the live value is not of this shape. */
  read(returned: unknown, scene: Scene): T;
}

export type Shapes = Record<string, Shape>;

export type ValueOf<S> = S extends Shape<infer T> ? T : never;

export type InputOf<Params extends Shapes> = { [Name in keyof Params]: ValueOf<Params[Name]> };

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
