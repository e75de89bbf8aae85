// Live values as plain data. The terminal, the page and `console.log` all draw from this.
import { QUADRANTS } from '../spec/nodes';

/** An object, by its identity. */
export interface Ref {
  id: number;
}

/** What JSON cannot hold, ready to print: `undefined`, `NaN`, `5n`. */
export interface Raw {
  raw: string;
}

export type LiveValue = null | boolean | number | string | Raw | Ref;

/** An object's content at one moment. */
export interface LiveObject {
  /** `cut` stands for an object that was not looked into, because there were too many. */
  kind: 'array' | 'set' | 'stack' | 'queue' | 'heap' | 'map' | 'object' | 'cut';
  /** Its class. Empty for a plain object. */
  name: string;
  /** Only a map and an object have keys, one for each value. */
  keys?: LiveValue[];
  values: LiveValue[];
  /** How many values it really has, which may be more than were kept. */
  size: number;
}

/** Finds an object's content, at the moment that the caller has chosen. */
export type Heap = (id: number) => LiveObject;

export const UNDEFINED: Raw = { raw: 'undefined' };

export function isRef(value: LiveValue | undefined): value is Ref {
  return typeof value === 'object' && value !== null && 'id' in value;
}

export function isRaw(value: LiveValue | undefined): value is Raw {
  return typeof value === 'object' && value !== null && 'raw' in value;
}

export function isSame(a: LiveValue | undefined, b: LiveValue | undefined): boolean {
  if (isRef(a)) return isRef(b) && a.id === b.id;
  return isRaw(a) ? isRaw(b) && a.raw === b.raw : a === b;
}

export function isUndefined(value: LiveValue | undefined): boolean {
  return isSame(value, UNDEFINED);
}

export function idsIn(values: (LiveValue | undefined)[]): number[] {
  return values.filter(isRef).map(({ id }) => id);
}

export function itemOf(value: LiveValue | undefined, heap: Heap): LiveObject | undefined {
  return isRef(value) ? heap(value.id) : undefined;
}

/** Keys and values. The keys of a sequence are its indexes, and those of a set are its members. */
export function entriesOf({ kind, keys, values }: LiveObject): [LiveValue, LiveValue][] {
  return values.map((value, index) => [keys ? keys[index] : kind === 'set' ? value : index, value]);
}

export function valueAt(item: LiveObject | undefined, key: LiveValue): LiveValue | undefined {
  const keys = item?.kind === 'set' ? item.values : item?.keys;
  if (!keys) return item?.values[Number(key)];
  const at = typeof key === 'object' ? keys.findIndex((it) => isSame(it, key)) : keys.indexOf(key);
  return item!.values[at];
}

type NodeShape = 'list' | 'tree' | 'graph';

const LINK_FIELD = /^(next|prev|previous|random|left|right|parent|child|children|neighbors)$/;

export function isLinkField(key: LiveValue): boolean {
  return LINK_FIELD.test(String(key)) || QUADRANTS.some((it) => it === key);
}

/**
 * The notation of one of LeetCode's nodes, which hold a `val` and links, and nothing else. It goes by
 * the fields, because an attempt may bring its own node class or use plain objects.
 */
export function notationOf(item: LiveObject | undefined): NodeShape | undefined {
  if (item?.kind !== 'object' || !item.keys!.includes('val')) return undefined;
  if (!item.keys!.every((it) => it === 'val' || it === 'isLeaf' || isLinkField(it)))
    return undefined;
  const links = (key: string): boolean => {
    const value = valueAt(item, key);
    return value === null || isRef(value) || isUndefined(value);
  };
  if (isRef(valueAt(item, 'neighbors'))) return 'graph';
  if ((links('left') && links('right')) || links('children') || links('topLeft')) return 'tree';
  return links('next') ? 'list' : undefined;
}

/** A copy in JavaScript's own types. `copies` keeps circular links as they are. */
export function toPlain(
  value: LiveValue,
  heap: Heap,
  copies = new Map<number, unknown>(),
): unknown {
  if (isRaw(value)) {
    if (/^-?\d+n$/.test(value.raw)) return BigInt(value.raw.slice(0, -1));
    return /^(NaN|-?Infinity|-0)$/.test(value.raw) ? Number(value.raw) : undefined;
  }
  if (!isRef(value)) return value;
  if (copies.has(value.id)) return copies.get(value.id);
  const item = heap(value.id);
  const { kind, keys, values } = item;
  if (kind === 'array' && !values.some(isRef)) return values.map((it) => toPlain(it, heap));
  const copy = kind === 'map' ? new Map() : kind === 'set' ? new Set() : keys ? {} : [];
  copies.set(value.id, copy);
  for (const entry of entriesOf(item)) {
    const [key, held] = entry.map((it) => toPlain(it, heap, copies));
    if (copy instanceof Map) copy.set(key, held);
    else if (copy instanceof Set) copy.add(held);
    else Object.defineProperty(copy, String(key), { value: held, enumerable: true });
  }
  return copy;
}
