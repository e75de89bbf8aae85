// One step of a replay, and the questions that a figure asks of it.
import uniqBy from 'lodash/uniqBy';
import type { Mark } from '../live/figure';
import {
  fieldOf,
  type Heap,
  isRef,
  isSame,
  itemOf,
  type LiveObject,
  type LiveValue,
} from '../live/model';
import type { Access, Pointer, Use } from './recording';
import type { Binding, Replay } from './replay';

export interface Named extends Binding {
  /** It belongs to a call that waits for the present one. */
  isWaiting: boolean;
}

/** An object by its id. A string has no identity, so it goes by the code that names it. */
export type Target = number | string;

export class Sight {
  readonly heap: Heap;
  /** Outermost first. An instance of the learner's own class appears as its fields. */
  readonly named: Named[];
  /** All that the waiting calls hold, also under a name that is taken. */
  readonly waiting: Binding[];
  private readonly visible: Map<number, Binding>;
  /** The uses of each collection, and of its rows, through the variables that the code can see. */
  private readonly uses = new Map<Target, { own: Use[]; ofRows: Use[] }>();

  constructor(
    readonly replay: Replay,
    readonly index: number,
  ) {
    this.heap = replay.heapAt(index);
    this.visible = new Map(replay.bindingsAt(index).map((it) => [it.variable, it]));
    const callers = replay.stackOf(replay.callAt(index)).slice(1).reverse();
    this.waiting = callers
      .flatMap((call) => {
        const step = replay.latestStepOf(call, index);
        return step === undefined ? [] : replay.namedAt(step, this.heap);
      })
      .filter(({ variable }) => !this.isShared(variable));

    const bindings = replay.namedAt(index);
    const taken = new Set(bindings.map(({ name }) => name));
    const others = [...new Map(this.waiting.map((it) => [it.name, it])).values()].filter(
      ({ name, value }) => isRef(value) && !taken.has(name),
    );
    this.named = [
      ...others.flatMap((it) => this.fieldsOf(it)).map((it) => ({ ...it, isWaiting: true })),
      ...bindings.flatMap((it) => this.fieldsOf(it)).map((it) => ({ ...it, isWaiting: false })),
    ];
    for (const use of replay.recording.usage.uses)
      if (this.visible.has(use.of.variable)) this.addUse(use);
  }

  usesOf(target: Target, part: 'own' | 'ofRows' = 'own'): Use[] {
    return this.uses.get(target)?.[part] ?? [];
  }

  /** What indexes a collection, and where each stands. */
  pointersInto(uses: Use[], values: LiveValue[] = []): [name: string, at: number][] {
    const indexes = uses.flatMap(({ pointers }) => pointers.flatMap((it) => this.standingOf(it)));
    // A `for … of` has no index, but its turn says where it is, unless the collection has moved.
    const turns = this.replay.turns[this.index].flatMap(({ site, count }): [string, number][] => {
      const use = uses.find(({ loops }) => loops.some((it) => it.site === site));
      if (!use) return [];
      const { name } = use.loops.find((it) => it.site === site)!;
      const item = [...this.visible.values()].find((it) => it.name === name)?.value;
      const isStill = !use.methods.some((it) => /^(shift|unshift|splice)$/.test(it));
      return (item === undefined ? isStill : isSame(item, values[count - 1]))
        ? [[name, count - 1]]
        : [];
    });
    return uniqBy([...indexes, ...turns], String);
  }

  /** A constant, such as a length, is a bound and no pointer. */
  standingOf({ at, offset, other }: Pointer): [name: string, at: number][] {
    const [value, second] = [this.valueAt(at), other ? this.valueAt(other) : 1];
    const moves = (it?: Access): boolean =>
      !!it && (it.path.length > 0 || this.replay.history.moving.has(it.variable));
    if (!Number.isInteger(value) || !Number.isInteger(second) || !(moves(at) || moves(other)))
      return [];
    const rest =
      offset === 0
        ? ''
        : (offset < 0 ? '−' : '+') + (other ? this.nameOf(other) : Math.abs(offset));
    return [[this.nameOf(at) + rest, Number(value) + offset * Number(second)]];
  }

  /** Whether this step gave the variable its value. */
  isChanged({ variable, value, origin }: Binding): boolean {
    const { replay, index } = this;
    if ('object' in origin) {
      const old = this.before(origin.object);
      return !!old && !isSame(fieldOf(old, String(origin.key)), value);
    }
    const isOwn = !this.isShared(variable);
    const before = isOwn ? replay.latestStepOf(replay.callAt(index), index - 1) : index - 1;
    const isField = /^this\b/.test(replay.recording.variables[variable].name);
    if (before === undefined || before < 0) return isOwn && index > 0 && !isField;
    const old = replay.bindingsAt(before).find((it) => it.variable === variable);
    return old ? !isSame(old.value, value) : isOwn && !isField;
  }

  /** The object's content before this step changed it. Nothing, if it is new or as it was. */
  before(id: number): LiveObject | undefined {
    const old = this.replay.itemAt(id, this.index - 1);
    return old === this.heap(id) ? undefined : old;
  }

  /** What this step did to the value under a key. The key of a set's member is the member. */
  markOf(id: number, key: LiveValue): Mark | undefined {
    const [item, old] = [this.heap(id), this.before(id)];
    const valueIn = ({ kind, keys, values }: LiveObject): LiveValue | undefined =>
      values[(kind === 'set' ? values : keys)?.findIndex((it) => isSame(it, key)) ?? Number(key)];
    // Taking an item out shifts the others, which is not writing them.
    const isWritten =
      old &&
      (old.size <= item.size || item.kind === 'heap') &&
      !isSame(valueIn(old), valueIn(item));
    return isWritten ? 'written' : this.touchOn(id, key);
  }

  touchOn(target: Target, key: LiveValue): Mark | undefined {
    const touches = this.replay.steps[this.index].touches?.filter(
      (it) =>
        it.on === target &&
        (isSame(it.key, key) ||
          (typeof it.key === 'number' &&
            String(it.key) === key &&
            this.heap(Number(target)).kind === 'object')),
    );
    if (!touches?.length) return undefined;
    return touches.some(({ isWrite }) => isWrite) ? 'written' : 'read';
  }

  private addUse(use: Use): void {
    const { variable, path } = use.of;
    const isOfRows = path.at(-1) === '[]';
    const access = { variable, path: isOfRows ? path.slice(0, -1) : path };
    const value = this.valueAt(access);
    const target = isRef(value) ? value.id : typeof value === 'string' && this.nameOf(access);
    if (target === false) return;
    if (!this.uses.has(target)) this.uses.set(target, { own: [], ofRows: [] });
    this.uses.get(target)![isOfRows ? 'ofRows' : 'own'].push(use);
  }

  private valueAt({ variable, path }: Access): LiveValue | undefined {
    const isPrivate = path[0]?.startsWith('#');
    const root = isPrivate
      ? [...this.visible.values()].find(({ name }) => name === `this.${path[0]}`)
      : this.visible.get(variable);
    return path
      .slice(isPrivate ? 1 : 0)
      .reduce((value, field) => fieldOf(itemOf(value, this.heap), field), root?.value);
  }

  private nameOf({ variable, path }: Access): string {
    return [this.replay.recording.variables[variable].name, ...path].join('.');
  }

  /** The present call sees it, but does not own it. */
  private isShared(variable: number): boolean {
    const { owner } = this.replay.recording.variables[variable];
    return owner !== this.replay.callAt(this.index).site && this.visible.has(variable);
  }

  private fieldsOf(binding: Binding, depth = 0): Binding[] {
    const item = itemOf(binding.value, this.heap);
    const isInstance = item?.kind === 'object' && item.name !== '' && item.values.some(isRef);
    if (!isInstance || depth > 1 || this.replay.linkage.familyOf(binding.value)) return [binding];
    return this.replay.fieldsOf(binding, this.heap).flatMap((it) => this.fieldsOf(it, depth + 1));
  }
}
