// Turns live values into the model. It runs none of the attempt's code: no getter, no iterator.
import { isDate, isMap, isProxy, isRegExp, isSet, isTypedArray } from 'node:util/types';
import { type Heap, type LiveObject, UNDEFINED, type LiveValue } from './model';

export interface ShotLimits {
  /** The most values that are kept of one collection, and the most characters of one string. */
  items: number;
  /** The most objects in one shot. */
  objects: number;
}

/** An object's content, still live. */
interface Content extends Omit<LiveObject, 'keys' | 'values'> {
  keys?: unknown[];
  values: unknown[];
}

interface Tracked {
  id: number;
  /** The last shot that reached it, and what it held then. */
  shot: number;
  content?: Content;
}

const GETTER = Symbol('getter');
const CUT: Content = { kind: 'cut', name: '', values: [], size: 0 };
/** Reading even the start of a string makes the engine join all its pieces in memory. */
const MAX_READABLE_STRING = 1_000_000;

/** Takes shots of whatever some values can reach, and reports only what has changed. */
export class Camera {
  /** Whether any value was too large to keep whole. */
  hasClipped = false;
  /** How many values it has looked at, and how many it has copied. */
  looked = 0;
  copied = 0;
  private readonly tracked = new WeakMap<object, Tracked>();
  private count = 0;
  private shots = 0;
  private room = 0;
  private changes: [number, LiveObject][] = [];

  constructor(private readonly bounds: ShotLimits) {}

  /**
   * The roots as values, and the objects that are new or different since the shot before. Objects
   * in the `background` are kept up to date too.
   */
  shoot(
    roots: unknown[],
    background: unknown[][] = [],
  ): { values: LiveValue[]; changes: [id: number, LiveObject][] } {
    this.shots++;
    this.room = this.bounds.objects;
    this.changes = [];
    for (const root of roots) this.visit(root);
    for (const objects of background) {
      this.looked += objects.length;
      for (const object of objects) this.visit(object);
    }
    return { values: roots.map((root) => this.encode(root)), changes: this.changes };
  }

  /** An object must have been in a shot; otherwise there is nothing. */
  known(value: unknown): LiveValue | undefined {
    return isObject(value) && !this.tracked.has(value) ? undefined : this.encode(value);
  }

  idOf(value: unknown): number | undefined {
    return this.tracked.get(value as object)?.id;
  }

  private visit(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    let tracked = this.tracked.get(value);
    if (!tracked && !isObject(value)) return;
    if (!tracked) this.tracked.set(value, (tracked = { id: this.count++, shot: 0 }));
    if (tracked.shot === this.shots) return;
    tracked.shot = this.shots;

    const hasRoom = this.room-- > 0;
    if (hasRoom && isFlatAndUnchanged(value, tracked.content)) {
      this.looked += tracked.content!.size + 10;
      return;
    }
    const content = hasRoom ? contentOf(value, this.bounds.items) : CUT;
    const { keys, values, size } = content;
    this.hasClipped ||= content === CUT || size > values.length;
    this.looked += values.length + 10;
    if (content.kind === 'map') for (const key of keys!) this.visit(key);
    for (const held of values) if (typeof held === 'object') this.visit(held);
    if (tracked.content && isSameContent(tracked.content, content)) return;

    tracked.content = content;
    this.copied += values.length + 10;
    const encode = (all: unknown[]): LiveValue[] => all.map((it) => this.encode(it));
    this.changes.push([
      tracked.id,
      { ...content, keys: keys && encode(keys), values: encode(values) },
    ]);
  }

  private encode(value: unknown): LiveValue {
    switch (typeof value) {
      case 'boolean':
        return value;
      case 'undefined':
        return UNDEFINED;
      case 'number':
        if (Object.is(value, -0)) return { raw: '-0' };
        return Number.isFinite(value) ? value : { raw: String(value) };
      case 'string':
        return this.encodeString(value);
      case 'bigint':
        return { raw: BigInt.asIntN(512, value) === value ? `${value}n` : '(a huge bigint)' };
      case 'function':
        return { raw: 'function' };
      case 'symbol':
        return { raw: value === GETTER ? '(a getter)' : value.toString() };
    }
    const id = this.idOf(value);
    if (id !== undefined) return { id };
    if (isRegExp(value)) return { raw: RegExp.prototype.toString.call(value) };
    return value === null ? null : { raw: '(an object)' };
  }

  private encodeString(text: string): LiveValue {
    this.copied += Math.min(text.length, this.bounds.items) >> 2;
    if (text.length <= this.bounds.items) return text;
    this.hasClipped = true;
    const start = text.length > MAX_READABLE_STRING ? '' : text.slice(0, this.bounds.items);
    return { raw: `${JSON.stringify(`${start}…`)} (${text.length} characters)` };
  }
}

/** One value, for a caller that has no use for changes. */
export function shootOnce(live: unknown, bounds: ShotLimits): { value: LiveValue; heap: Heap } {
  const { values, changes } = new Camera(bounds).shoot([live]);
  const items = new Map(changes);
  return { value: values[0], heap: (id) => items.get(id)! };
}

/** An object that can be looked into without running code. */
function isObject(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  if (isProxy(value)) return false;
  return Array.isArray(value) || !(value === globalThis || isRegExp(value) || isDate(value));
}

function contentOf(object: object, most: number): Content {
  if (Array.isArray(object) || isTypedArray(object)) {
    return sequence('array', '', object as unknown[], most);
  }
  if (isSet(object)) {
    const values = take(Set.prototype.values.call(object), most);
    return { kind: 'set', name: 'Set', values, size: object.size };
  }
  if (isMap(object)) {
    const keys = take(Map.prototype.keys.call(object), most);
    const values = take(Map.prototype.values.call(object), most);
    return { kind: 'map', name: 'Map', keys, values, size: (object as Map<0, 0>).size };
  }
  const className = own(own(Object.getPrototypeOf(object), 'constructor'), 'name');
  // The compiler gives a class an underscore in front where the class names itself.
  const name = typeof className === 'string' ? className.replace(/^Object$|^_(?!Node)/, '') : '';
  const all = Object.keys(object);
  const collection = all[0]?.startsWith('_') && libraryContent(object, name, most);
  if (collection) return collection;
  const keys = all.slice(0, most);
  return {
    kind: 'object',
    name,
    keys,
    values: keys.map((key) => own(object, key)),
    size: all.length,
  };
}

/** The collections of `@datastructures-js`, which LeetCode predefines, known by their fields. */
function libraryContent(object: object, name: string, most: number): Content | undefined {
  const heap = own(object, '_heap') ?? object;
  const [nodes, elements] = [own(heap, '_nodes'), own(object, '_elements')];
  if (Array.isArray(nodes) && own(heap, '_compare')) return sequence('heap', name, nodes, most);
  if (Array.isArray(elements)) {
    const offset = own(object, '_offset');
    if (typeof offset === 'number') return sequence('queue', name, elements, most, offset);
    return name === 'Stack' ? sequence('stack', name, elements, most) : undefined;
  }
  if (!own(object, '_frontElements') || !own(object, '_backElements')) return undefined;
  return sequence('queue', name, (object as { toArray(): unknown[] }).toArray(), most);
}

function sequence(
  kind: LiveObject['kind'],
  name: string,
  all: unknown[],
  most: number,
  from = 0,
): Content {
  const size = all.length - from;
  const values: unknown[] = [];
  for (let index = 0; index < size && index < most; index++) values.push(all[from + index]);
  return { kind, name, values, size };
}

function take(iterator: Iterable<unknown>, most: number): unknown[] {
  const values: unknown[] = [];
  for (const value of iterator) if (values.push(value) >= most) break;
  return values;
}

function own(object: unknown, key: string): unknown {
  const field = object ? Object.getOwnPropertyDescriptor(object, key) : undefined;
  return field?.get ? GETTER : field?.value;
}

/** The usual case by far, which needs no copy. */
function isFlatAndUnchanged(live: object, content?: Content): boolean {
  if (!Array.isArray(live) || content?.kind !== 'array') return false;
  const { values, size } = content;
  if (live.length !== size || values.length !== size) return false;
  for (let index = 0; index < size; index++) {
    if (typeof values[index] === 'object' || !Object.is(values[index], live[index])) return false;
  }
  return true;
}

function isSameContent(a: Content, b: Content): boolean {
  const isSameList = (x: unknown[] = [], y: unknown[] = []): boolean =>
    x.every((value, index) => Object.is(value, y[index]));
  return (
    a.kind === b.kind &&
    a.size === b.size &&
    isSameList(a.values, b.values) &&
    isSameList(a.keys, b.keys)
  );
}
