// One step of a replay, and the questions that a figure asks of it.
import uniqBy from 'lodash/uniqBy';
import {
  entriesOf,
  type Heap,
  isRef,
  isSame,
  type LiveObject,
  itemOf,
  nodeShapeOf,
  type Ref,
  type LiveValue,
} from '../live/model';
import type { Use } from './recording';
import type { Binding, Replay } from './replay';

export type Mark = 'read' | 'written';

export interface Named extends Binding {
  /** It belongs to a call that waits for the present one. */
  isWaiting: boolean;
}

export class Sight {
  readonly heap: Heap;
  /** Outermost first. An instance of the learner's own class appears as its fields. */
  readonly named: Named[];
  /** Every value that a waiting call holds, also under a name that is taken. */
  readonly waiting: LiveValue[];
  private readonly bindings: Binding[];

  constructor(
    readonly replay: Replay,
    readonly index: number,
  ) {
    this.heap = replay.heapAt(index);
    this.bindings = replay.namedAt(index);
    const callers = replay.stackOf(replay.callAt(index)).slice(1).reverse();
    const held = callers
      .flatMap((call) => {
        const step = replay.latestStepOf(call, index);
        return step === undefined ? [] : replay.namedAt(step, this.heap);
      })
      .filter(({ variable }) => !this.isShared(variable));
    this.waiting = held.map(({ value }) => value);

    const taken = new Set(this.bindings.map(({ name }) => name));
    const own = new Set(this.bindings.flatMap(({ value }) => (isRef(value) ? value.id : [])));
    const others = [...new Map(held.map((it) => [it.name, it])).values()].filter(
      ({ name, value }) => isRef(value) && !taken.has(name) && !own.has(value.id),
    );
    this.named = [
      ...others.map((it) => ({ ...it, isWaiting: true })),
      ...this.bindings.map((it) => ({ ...it, isWaiting: false })),
    ].flatMap((it) => this.fieldsOf(it));
  }

  /** Inside its class, `sets.parent` is written `this.parent`. */
  useOf(path: string): Use | undefined {
    const { uses } = this.replay.recording;
    const inside = path.replace(/^.*\./, 'this.');
    return uses.find((it) => it.path === path) ?? uses.find((it) => it.path === inside);
  }

  isIndexed(path: string): boolean {
    const use = this.useOf(path);
    return !!use && (path.endsWith('[]') || use.pointers.length + use.loops.length > 0);
  }

  /** The index variables of a collection, and where they stand. */
  pointersInto(path: string, values: LiveValue[] = []): [name: string, at: number][] {
    const use = this.useOf(path);
    const indexes = this.keysInto(path).flatMap(([name, key]): [string, number][] =>
      Number.isInteger(key) ? [[name, key as number]] : [],
    );
    // A `for … of` has no index, but its turn says where it is, unless the collection has moved.
    const turns = this.replay.turns[this.index].flatMap(({ site, count }): [string, number][] => {
      const loop = use?.loops.find(({ line }) => line === this.replay.recording.sites[site].line);
      const item = loop && this.valueOf(loop.name);
      const isThere =
        item === undefined ? !use?.methods.includes('shift') : isSame(item, values[count - 1]);
      return loop && isThere ? [[loop.name, count - 1]] : [];
    });
    return uniqBy([...indexes, ...turns], String);
  }

  /** The same for any kind of key. */
  keysInto(path: string): [name: string, key: LiveValue][] {
    return (this.useOf(path)?.pointers ?? []).flatMap(
      ({ variable, offset, other }): [string, LiveValue][] => {
        const binding = this.bindings.find((it) => it.variable === variable);
        if (!binding) return [];
        const { name, value } = binding;
        if (other !== undefined) {
          const second = this.bindings.find((it) => it.variable === other);
          if (typeof value !== 'number' || typeof second?.value !== 'number') return [];
          return [
            [`${name}${offset < 0 ? '−' : '+'}${second.name}`, value + offset * second.value],
          ];
        }
        if (offset === 0 || typeof value !== 'number') return [[name, value]];
        return [[`${name}${offset < 0 ? '−' : '+'}${Math.abs(offset)}`, value + offset]];
      },
    );
  }

  /** Whether it is the only array of an object whose class is called a heap. */
  isInHeapClass({ id }: Ref): boolean {
    return this.replay
      .bindingsAt(this.index)
      .concat(this.bindings)
      .some(({ value }) => {
        const item = itemOf(value, this.heap);
        const held =
          item?.kind === 'object' && /heap/i.test(item.name) ? item.values.filter(isRef) : [];
        return held.length === 1 && held[0].id === id;
      });
  }

  valueOf(name: string): LiveValue | undefined {
    return this.bindings.find((it) => it.name === name)?.value;
  }

  /** Whether this step gave the variable its value. */
  isChanged({ variable, name, value }: Binding): boolean {
    const { replay, index } = this;
    const call = replay.callAt(index);
    const isOwn = !this.isShared(variable);
    const before = isOwn ? replay.latestStepOf(call, index - 1) : index - 1;
    if (before === undefined || before < 0) return isOwn && index > 0 && !/^this\b/.test(name);
    const old = replay.namedAt(before).find((it) => it.variable === variable && it.name === name);
    return old ? !isSame(old.value, value) : isOwn && !name.includes('.');
  }

  /** The object's content before this step changed it. Nothing, if it is new or as it was. */
  before({ id }: Ref): LiveObject | undefined {
    const old = this.replay.itemAt(id, this.index - 1);
    return old === this.heap(id) ? undefined : old;
  }

  isAltered(ref: Ref): boolean {
    return this.before(ref) !== undefined;
  }

  /** What this step did to the value at a position of the item. */
  markOf(ref: Ref, item: LiveObject, at: number): Mark | undefined {
    const value = item.values[at];
    const key = item.keys?.[at] ?? (item.kind === 'set' ? value : at);
    const old = this.before(ref);
    // Taking an item out shifts the others, which is not writing them.
    if (old && (old.size <= item.size || item.kind === 'heap')) {
      const keys = old.keys ?? (old.kind === 'set' ? old.values : undefined);
      const was = old.values[keys ? keys.findIndex((it) => isSame(it, key)) : at];
      if (!isSame(was, value)) return 'written';
    }
    return this.touchOn(ref.id, key);
  }

  touchOn(target: number | string, key: LiveValue): Mark | undefined {
    const touches = (this.replay.steps[this.index].touches ?? []).filter(
      (it) =>
        it.on === target &&
        (isSame(it.key, key) || (typeof it.key === 'number' && String(it.key) === key)),
    );
    if (touches.length === 0) return undefined;
    return touches.some(({ isWrite }) => isWrite) ? 'written' : 'read';
  }

  /** The present call sees it, but does not own it. */
  private isShared(variable: number): boolean {
    const { replay, index } = this;
    const { owner } = replay.recording.variables[variable];
    return owner !== replay.callAt(index).site && replay.siteAt(index).variables.includes(variable);
  }

  private fieldsOf(named: Named, depth = 0): Named[] {
    const item = itemOf(named.value, this.heap);
    const isInstance = item?.kind === 'object' && item.name !== '' && !nodeShapeOf(item);
    if (!isInstance || depth > 1 || !item.values.some(isRef)) return [named];
    return entriesOf(item)
      .filter(([, value]) => !isSame(value, { raw: 'function' }))
      .flatMap(([key, value]) =>
        this.fieldsOf({ ...named, name: `${named.name}.${key}`, value }, depth + 1),
      );
  }
}
