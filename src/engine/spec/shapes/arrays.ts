import type { Bounds } from '../audit';
import { formatValue } from '../notation';
import { range, sorted as inOrder } from '../generators/arrays';
import { MAX_ELEMENTS, type Random } from '../random';
import { wrongType } from '../scene';
import { arrayNotation, type Shape, shrinkItems, withoutRuns, withSimplerItem } from '../shape';
import { ANY_LENGTH, int } from './scalars';

export interface ArrayOptions extends Pick<Shape, 'picture' | 'vertices'> {
  length?: Bounds;
  /** In non-decreasing order; with `unique`, strictly increasing. Arrays sort by first item. */
  sorted?: boolean;
  unique?: boolean;
}

export function array<T>(element: Shape<T>, options: ArrayOptions = {}): Shape<T[]> {
  const { length = ANY_LENGTH, sorted = false, unique = false } = options;
  const { numbering, compare = ascending } = element;
  return {
    type: element.type.includes('|') ? `Array<${element.type}>` : `${element.type}[]`,
    nodeKind: element.nodeKind,
    approximate: element.approximate,
    picture: options.picture ?? (element.picture === 'interval' ? 'intervals' : undefined),
    vertices: options.vertices,
    notation: element.notation && arrayNotation(() => element),
    numbering: numbering && {
      count: numbering.count,
      renumber: (items, kept) =>
        items.map((item) => numbering.renumber(item, kept)).filter((item) => item !== undefined),
    },
    audit(value, label, audit) {
      audit.expectType(Array.isArray(value), label, 'an array', value);
      const items = value as T[];
      const itemLabel = `${label}[${label.endsWith('[i]') ? 'j' : 'i'}]`;
      for (const item of items) element.audit(item, itemLabel, audit);
      audit.within(`${label}.length`, items.length, length);
      if (sorted)
        audit.require(isSortedBy(items, compare), `${label} is sorted in ascending order`);
      if (unique) audit.require(isUnique(items), `${label} has no repeated element`);
    },
    random(random) {
      const items = randomItems(element, random.length(...length), unique, random);
      return sorted ? items.sort(compare) : items;
    },
    shrink: (items) => shrinkItems(items, (item) => element.shrink(item)),
    build(items, scene, name) {
      // Not `map`: optimised, it makes holey arrays, on which the attempt would run slower.
      const built: unknown[] = [];
      for (const item of items) built.push(element.build(item, scene, name));
      return built;
    },
    read(returned, scene) {
      const isTypedArray = ArrayBuffer.isView(returned) && 'length' in returned;
      if (!Array.isArray(returned) && !isTypedArray) throw wrongType('an array', returned);
      const items = returned as ArrayLike<unknown>;
      const read: T[] = [];
      for (let i = 0; i < items.length; i++) read.push(element.read(items[i], scene));
      return read;
    },
  };
}

export interface GridOptions {
  rows?: Bounds;
  columns?: Bounds;
  /** As many columns as rows. */
  square?: boolean;
}

const SMALL_SIDE = 9;
const LARGE_SIDE = Math.sqrt(MAX_ELEMENTS);

/** Rows of equal length. */
export function grid<T>(cell: Shape<T>, options: GridOptions = {}): Shape<T[][]> {
  const { rows = ANY_LENGTH, square = false, columns = square ? rows : ANY_LENGTH } = options;
  const nested = array(array(cell, { length: columns }), { length: rows });
  return {
    ...nested,
    picture: 'grid',
    audit(value, label, audit) {
      nested.audit(value, label, audit);
      const cells = value as T[][];
      const width = square ? cells.length : cells[0]?.length;
      audit.require(
        cells.every((row) => row.length === width),
        square ? `${label} is square` : `the rows of ${label} are equally long`,
      );
    },
    random(random) {
      const side = ([min, max]: Bounds): number => {
        const isLarge = random.size === Infinity;
        const longest = Math.max(min, Math.min(max, isLarge ? LARGE_SIDE : SMALL_SIDE));
        // Most grids are big enough to have an inside.
        const shortest = isLarge || random.chance(0.3) ? min : Math.max(min, Math.min(2, max));
        return random.length(shortest, longest);
      };
      const height = side(rows);
      const width = square ? height : side(columns);
      return random.array(height, () => random.array(width, () => cell.random(random)));
    },
    *shrink(cells) {
      const crop = (keptRows: number[], keptColumns: number[]): T[][] =>
        keptRows.map((row) => keptColumns.map((column) => cells[row][column]));
      const allRows = [...cells.keys()];
      const allColumns = [...(cells[0] ?? []).keys()];
      for (const kept of withoutRuns(allRows)) yield crop(kept, square ? kept : allColumns);
      if (!square) for (const kept of withoutRuns(allColumns)) yield crop(allRows, kept);
      yield* withSimplerItem(cells, (row) => withSimplerItem(row, (item) => cell.shrink(item)));
    },
  };
}

/** Each of the integers from `first` on exactly once, in any order. */
export function permutation({
  length = ANY_LENGTH,
  first = 1,
}: { length?: Bounds; first?: number } = {}): Shape<number[]> {
  const values = array(int(), { length });
  return {
    ...values,
    audit(value, label, audit) {
      values.audit(value, label, audit);
      const items = inOrder(value as number[]);
      audit.require(
        items.every((item, index) => item === first + index),
        `${label} holds each integer from ${first} to ${first + items.length - 1} once`,
      );
    },
    random: (random) => random.shuffle(range(random.length(...length), first)),
    *shrink(items) {
      for (const kept of withoutRuns(items)) {
        const ranks = new Map(inOrder(kept).map((item, index) => [item, first + index]));
        yield kept.map((item) => ranks.get(item)!);
      }
      // Then one more value in its own place.
      for (const [index, item] of items.entries()) {
        const home = item - first;
        if (home !== index) yield items.with(home, item).with(index, items[home]);
      }
    },
  };
}

export function isSorted<T>(items: readonly T[]): boolean {
  return isSortedBy(items, ascending);
}

function isSortedBy<T>(items: readonly T[], compare: (a: T, b: T) => number): boolean {
  return items.every((item, index) => index === 0 || compare(items[index - 1], item) <= 0);
}

export function isUnique<T>(items: readonly T[]): boolean {
  return new Set(items.map(identityOf)).size === items.length;
}

/** A comparator for numbers, strings, and arrays of them by their first item. */
export function ascending<T>(a: T, b: T): number {
  if (Array.isArray(a) && Array.isArray(b)) return ascending(a[0], b[0]);
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Up to `count` items: fewer where they must be unique and the shape runs out. */
export function randomItems<T>(
  shape: Shape<T>,
  count: number,
  unique: boolean,
  random: Random,
): T[] {
  if (unique && shape.bounds && !shape.approximate) {
    const [min, max] = shape.bounds;
    return random.distinct(Math.min(count, max - min + 1), min, max) as T[];
  }
  const items = random.array(count, () => shape.random(random));
  return unique ? [...new Map(items.map((item) => [identityOf(item), item])).values()] : items;
}

function identityOf(item: unknown): unknown {
  return Array.isArray(item) ? formatValue(item) : item;
}
