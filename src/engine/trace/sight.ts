// One step of a replay, and the questions that a figure asks of it.
import groupBy from 'lodash/groupBy';
import memoize from 'lodash/memoize';
import union from 'lodash/union';
import type { Mark } from '../live/figure';
import {
  type Heap,
  isRef,
  isSame,
  itemOf,
  type LiveObject,
  type LiveValue,
  valueAt,
} from '../live/model';
import type { Access, Pointer, Use } from './recording';
import type { Binding, Replay } from './replay';
import { Roles } from './roles';

/** An object by its id, or all its rows as `id[]`. A string goes by the code that names it. */
type Target = number | string;

/** A pointer, such as `i−1`, and the index at which it stands. */
export interface PointerPlace {
  name: string;
  at: number;
}

export function namesAt(index: number, places: PointerPlace[]): string[] {
  return [...new Set(places.flatMap(({ name, at }) => (at === index ? name : [])))];
}

const rolesOf = memoize((replay: Replay) => new Roles(replay));
rolesOf.cache = new WeakMap();

export class Sight {
  readonly heap: Heap;
  readonly roles: Roles;
  /** Outermost first. An instance of the learner's own class appears as its fields. */
  readonly own: Binding[];
  /** The same, after the objects that only the waiting calls have a name for. */
  readonly named: Binding[];
  /** All that the waiting calls hold, also under a name that is taken. */
  readonly waiting: Binding[];
  /** The objects among the `named` that are no nodes, each with all its names. */
  readonly collections = new Map<number, string[]>();
  private readonly visible: Binding[];
  /** The uses of each target, and of its rows, through the variables that the code can see. */
  private readonly uses: Map<string, Use[]>;

  constructor(
    readonly replay: Replay,
    readonly index: number,
  ) {
    this.heap = replay.heapAt(index);
    this.roles = rolesOf(replay);
    this.visible = replay.bindingsAt(index);
    const callers = replay.stackOf(replay.callAt(index)).slice(1).reverse();
    this.waiting = callers
      .flatMap((call) => replay.namedAt(index, call))
      .filter(({ variable }) => !this.isShared(variable));

    const bindings = replay.namedAt(index);
    const others = [...new Map(this.waiting.map((it) => [it.name, it])).values()].filter(
      ({ name, value }) => isRef(value) && !bindings.some((it) => it.name === name),
    );
    this.own = bindings.flatMap((it) => this.takenApart(it));
    this.named = [...others.flatMap((it) => this.takenApart(it)), ...this.own];
    for (const { name, value } of this.named) {
      if (!isRef(value) || replay.linkage.familyOf(value) || this.heap(value.id).kind === 'cut')
        continue;
      this.collections.set(value.id, union(this.collections.get(value.id), [name]));
    }
    const uses = groupBy(replay.recording.usage.uses, ({ of }) => this.targetOf(of));
    this.uses = new Map(Object.entries(uses));
  }

  usesOf(target: Target): Use[] {
    return this.uses.get(String(target)) ?? [];
  }

  /** The variables that hold this very value. */
  holdersOf(value: LiveValue): Binding[] {
    return this.own.filter((it) => isSame(it.value, value));
  }

  /** What indexes a collection, and where each stands. */
  pointersInto(target: Target, values: LiveValue[] = []): PointerPlace[] {
    const uses = this.usesOf(target);
    const indexes = uses.flatMap(({ pointers }) =>
      pointers.flatMap((it) => this.pointerPlaceOf(it) ?? []),
    );
    // A `for … of` has no index, but its turn says where it is, unless the collection has moved.
    const turns = uses.flatMap(({ loops, methods }) =>
      loops.flatMap(({ site, name }) => {
        const at = (this.replay.turns[this.index].find((it) => it.site === site)?.count ?? 0) - 1;
        const item = this.visible.find((it) => it.name === name);
        const isStill = !methods.some((it) => /^(shift|unshift|splice)$/.test(it));
        return at >= 0 && (item ? isSame(item.value, values[at]) : isStill) ? { name, at } : [];
      }),
    );
    return [...indexes, ...turns];
  }

  /** A constant, such as a length, is a bound and no pointer. */
  pointerPlaceOf({ at, offset, other }: Pointer): PointerPlace | undefined {
    const [value, second] = [this.read(at), other ? this.read(other) : 1];
    const moves = [at, other].some(
      (it) => it && (it.path.length > 0 || this.replay.history.moving.has(it.variable)),
    );
    if (!moves || !Number.isInteger(value) || !Number.isInteger(second)) return undefined;
    const term = (offset < 0 ? '−' : '+') + (other ? this.nameOf(other) : Math.abs(offset));
    return {
      name: this.nameOf(at) + (offset ? term : ''),
      at: Number(value) + offset * Number(second),
    };
  }

  /** Whether this step gave the variable its value. */
  isChanged({ variable, value, origin }: Binding): boolean {
    const { replay, index } = this;
    if ('object' in origin) {
      const old = this.before(origin.object);
      return !!old && !isSame(valueAt(old, origin.key!), value);
    }
    if (index === 0) return false;
    const isOwn = !this.isShared(variable);
    const before = isOwn ? replay.latestStepOf(replay.callAt(index), index - 1) : index - 1;
    const old = before === undefined ? undefined : replay.variableAt(variable, before);
    const isField = /^this\b/.test(replay.recording.variables[variable].name);
    return old === undefined ? isOwn && !isField : !isSame(old, value);
  }

  /** The object's content before this step changed it. Nothing, if it is new or as it was. */
  before(id: number): LiveObject | undefined {
    const old = this.replay.itemAt(id, this.index - 1);
    return old === this.heap(id) ? undefined : old;
  }

  /** What this step did to the value under a key. */
  markOf(id: number, key: LiveValue): Mark | undefined {
    const [item, old] = [this.heap(id), this.before(id)];
    // Taking an item out shifts the others, which is not writing them.
    const isInPlace = old && (old.size <= item.size || item.kind === 'heap');
    if (isInPlace && !isSame(valueAt(old, key), valueAt(item, key))) return 'written';
    // The code may index an object with a number, but its keys are strings.
    const isKey = (it: LiveValue): boolean =>
      isSame(item.kind === 'object' && typeof it === 'number' ? String(it) : it, key);
    return this.touchOn(id, isKey);
  }

  touchOn(target: Target, isKey: (key: LiveValue) => boolean): Mark | undefined {
    const { touches = [] } = this.replay.steps[this.index];
    const own = touches.filter(({ on, key }) => on === target && isKey(key));
    return own.some(({ isWrite }) => isWrite) ? 'written' : own[0] && 'read';
  }

  private targetOf({ variable, path }: Access): string {
    const isOfRows = path.at(-1) === '[]';
    const access = { variable, path: isOfRows ? path.slice(0, -1) : path };
    const value = this.read(access);
    const target = typeof value === 'string' ? this.nameOf(access) : isRef(value) && value.id;
    return target === false ? '' : `${target}${isOfRows ? '[]' : ''}`;
  }

  private read({ variable, path }: Access): LiveValue | undefined {
    const isPrivate = path[0]?.startsWith('#');
    const root = isPrivate
      ? this.visible.find(({ name }) => name === `this.${path[0]}`)?.value
      : this.replay.variableAt(variable, this.index);
    return path
      .slice(isPrivate ? 1 : 0)
      .reduce((value, field) => valueAt(itemOf(value, this.heap), field), root);
  }

  private nameOf({ variable, path }: Access): string {
    return [this.replay.recording.variables[variable].name, ...path].join('.');
  }

  /** The present call sees it, but does not own it. */
  private isShared(variable: number): boolean {
    const { replay, index } = this;
    const isOwn = replay.recording.variables[variable].owner === replay.callAt(index).site;
    return !isOwn && replay.variableAt(variable, index) !== undefined;
  }

  private takenApart(binding: Binding, depth = 0): Binding[] {
    const item = itemOf(binding.value, this.heap);
    const isInstance = item?.kind === 'object' && item.name !== '' && item.values.some(isRef);
    if (!isInstance || depth > 1) return [binding];
    return this.replay
      .fieldsOf(binding, this.index)
      .flatMap((it) => this.takenApart(it, depth + 1));
  }
}
