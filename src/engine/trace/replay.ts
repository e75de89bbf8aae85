// Any moment of a recording, in any order. The terminal and the page both read it through this.
import { clip } from '../../support/words';
import type { Origin } from '../live/figure';
import {
  entriesOf,
  fieldOf,
  type Heap,
  isRaw,
  isRef,
  isSame,
  itemOf,
  type LiveObject,
  type LiveValue,
  notationOf,
  type Ref,
} from '../live/model';
import { textOf } from '../live/text';
import { History } from './history';
import { Linkage } from './linkage';
import type { CallStart, Recording, Step, TraceSite } from './recording';

export interface CallInfo extends CallStart {
  id: number;
  /** Empty for a callback. */
  name: string;
  /** The outermost call has depth 1. */
  depth: number;
  /** Its own steps, and the first and last steps of all that ran inside it. */
  steps: number[];
  first: number;
  last: number;
  /** The step at which it returned, if it did. */
  returned?: number;
}

export interface Binding {
  /** Its index in the recording's variables. */
  variable: number;
  name: string;
  value: LiveValue;
  origin: Origin;
}

/** A loop that is under way. Turns count from 1. */
export interface Turn {
  site: number;
  count: number;
}

export class Replay {
  readonly steps: Step[];
  readonly calls: CallInfo[] = [];
  /** The functions that call themselves, directly or not, by site. */
  readonly recursive = new Set<number>();
  /** For each step: the loops around it in its own call, outermost first. */
  readonly turns: Turn[][] = [];
  readonly history: History;
  readonly linkage: Linkage;

  constructor(readonly recording: Recording) {
    this.steps = recording.steps;
    this.history = new History(recording);
    this.linkage = new Linkage(this.history);
    this.steps.forEach((step, index) => {
      for (const call of step.opens ?? []) this.open(call, index);
      const call = this.calls[step.call];
      this.turns.push(this.turnsOf(step, this.turns[call.steps.at(-1) ?? -1] ?? []));
      call.steps.push(index);
      call.last = index;
      if (step.event === 'return') call.returned = index;
    });
    for (const { parent, last } of this.calls.toReversed()) {
      if (parent !== undefined) this.calls[parent].last = Math.max(this.calls[parent].last, last);
    }
  }

  siteAt(index: number): TraceSite {
    return this.recording.sites[this.steps[index].site];
  }

  callAt(index: number): CallInfo {
    return this.calls[this.steps[index].call];
  }

  /** The calls that are under way, innermost first. */
  stackOf(call: CallInfo): CallInfo[] {
    const stack = [call];
    for (const { parent } of stack) if (parent !== undefined) stack.push(this.calls[parent]);
    return stack;
  }

  heapAt(index: number): Heap {
    return (id) => this.itemAt(id, index)!;
  }

  /** Nothing, if the object had not been seen by then. */
  itemAt(id: number, index: number): LiveObject | undefined {
    const { from, items } = this.history.versions.get(id)!;
    return items[countUpTo(from, index) - 1];
  }

  /** The last step of the call itself, up to `index`. */
  latestStepOf({ steps }: CallInfo, index: number): number | undefined {
    return steps[countUpTo(steps, index) - 1];
  }

  /** The variables that the code can see, outermost first. */
  bindingsAt(index: number): Binding[] {
    const { values } = this.steps[index];
    const bindings: Binding[] = [];
    this.siteAt(index).variables.forEach((variable, at) => {
      const { name } = this.recording.variables[variable];
      if (at in values) bindings.push({ variable, name, value: values[at], origin: { variable } });
    });
    return bindings;
  }

  /** The same, with each field of `this` as a variable of its own. */
  namedAt(index: number, heap = this.heapAt(index)): Binding[] {
    return this.bindingsAt(index).flatMap((it) =>
      it.name === 'this' ? this.fieldsOf(it, heap) : it,
    );
  }

  /** An object's fields as variables. A node, or anything but an object, stays as it is. */
  fieldsOf(binding: Binding, heap: Heap): Binding[] {
    const { name, value } = binding;
    const item = itemOf(value, heap);
    if (item?.kind !== 'object' || this.linkage.familyOf(value)) return [binding];
    return entriesOf(item)
      .filter(([, held]) => !isSame(held, { raw: 'function' }))
      .map(([key, held]) => {
        const origin = { object: (value as Ref).id, key };
        return { ...binding, name: `${name}.${key}`, value: held, origin };
      });
  }

  /** What a node holds besides its links. A flag such as `isWord` shows as its name while it is on. */
  labelOf(id: number, heap: Heap): string {
    const item = heap(id);
    if (item.kind === 'cut') return '…';
    if (notationOf(item))
      return fieldOf(item, 'isLeaf') === false ? '' : this.shortText(fieldOf(item, 'val')!, heap);
    const isBlank = (it: LiveValue): boolean =>
      it === false || it === null || (isRaw(it) && /^(undefined|function)$/.test(it.raw));
    return this.linkage
      .contentOf(id, heap)
      .filter(([, value]) => !isBlank(value))
      .map(([key, value]) => (value === true ? String(key) : this.shortText(value, heap)))
      .join(':');
  }

  /** A value on one line, with each node as only its label, as in `(3)`. */
  briefText(value: LiveValue, heap: Heap, room = 200): string {
    return textOf(value, heap, room, (ref) => this.nodeText(ref, heap));
  }

  /** The same, but a list is written out, and so is whatever has a notation on LeetCode. */
  fullText(value: LiveValue, heap: Heap, room = 200): string {
    const { linkage } = this;
    if (isRef(value) && linkage.familyOf(value)?.kind === 'list' && !notationOf(heap(value.id))) {
      const chain = new Set([value.id]);
      let isRing = false;
      for (const id of chain) {
        const next = linkage.tiesOf(id, heap).find((it) => linkage.roleOf(it) === 'next');
        isRing = !!next && chain.has(next.to);
        if (next) chain.add(next.to);
      }
      return clip(
        [...chain].map((id) => this.labelOf(id, heap) || '○').join('→') + (isRing ? '↺' : ''),
        room,
      );
    }
    return textOf(value, heap, room, (ref) =>
      notationOf(heap(ref.id)) ? undefined : this.nodeText(ref, heap),
    );
  }

  /** In a call, a list is written out, but a tree or a graph goes by the node that is handed over. */
  argumentText(value: LiveValue, heap: Heap, room: number): string {
    const isNode = this.linkage.familyOf(value) && notationOf(itemOf(value, heap)) !== 'list';
    return isNode
      ? `node ${this.briefText(value, heap).slice(1, -1)}`.trim()
      : this.fullText(value, heap, room);
  }

  /** The step, up to `index`, that gave a variable or a cell the value that it has then. */
  writerOf(origin: Origin, index: number): number {
    return 'object' in origin
      ? this.writerOfCell(origin, index)
      : this.writerOfVariable(origin.variable, index);
  }

  /** Its name as a reader would say it. */
  titleOf({ name, steps }: CallInfo): string {
    if (name !== 'constructor' || steps.length === 0) return name || 'callback';
    const self = this.bindingsAt(steps.at(-1)!).find((it) => it.name === 'this');
    return `new ${itemOf(self?.value, this.heapAt(steps.at(-1)!))?.name ?? ''}`;
  }

  /** Such as `climb(n = 3)`. */
  callText(call: CallInfo, room = 40): string {
    const heap = this.heapAt(call.first);
    const args = this.argumentsOf(call).map(
      ({ name, value }) => `${name} = ${this.argumentText(value, heap, room)}`,
    );
    return `${this.titleOf(call)}(${args.join(', ')})`;
  }

  argumentsOf({ site, steps }: CallInfo): Binding[] {
    return (steps.length > 0 ? this.bindingsAt(steps[0]) : []).filter(({ variable }) => {
      const { kind, owner } = this.recording.variables[variable];
      return kind === 'parameter' && owner === site;
    });
  }

  /** A node of a trie goes by the keys that lead to it. */
  private nodeText(ref: Ref, heap: Heap): string | undefined {
    const family = this.linkage.familyOf(ref);
    if (family?.kind === 'trie') return `(${this.linkage.prefixOf(ref.id) || 'root'})`;
    return family && `(${this.labelOf(ref.id, heap)})`;
  }

  /** Inside a label, another node is not followed, since it may lead back. */
  private shortText(value: LiveValue, heap: Heap): string {
    return textOf(value, heap, 24, (ref) => this.linkage.familyOf(ref) && '(…)');
  }

  private writerOfCell(
    { object, key }: { object: number; key?: LiveValue },
    index: number,
  ): number {
    const valueAt = (step: number): LiveValue | undefined => {
      const item = this.itemAt(object, step);
      if (!item || key === undefined) return undefined;
      return entriesOf(item).find(([at, held]) =>
        isSame(item.kind === 'set' ? held : at, key),
      )?.[1];
    };
    const now = valueAt(index);
    const changed = [object, ...(isRef(now) && !this.linkage.familyOf(now) ? [now.id] : [])];
    return this.steps.findLastIndex(({ changes, touches }, step) => {
      if (step > index) return false;
      if (touches?.some((it) => it.isWrite && it.on === object && isSame(it.key, key))) return true;
      const hit = changes?.filter(([id]) => changed.includes(id)) ?? [];
      return hit.some(
        ([id]) => id !== object || key === undefined || !isSame(valueAt(step - 1), now),
      );
    });
  }

  /** A recursion has one such variable in each call, so only the steps that see this one count. */
  private writerOfVariable(variable: number, index: number): number {
    const { owner } = this.recording.variables[variable];
    const ownerAt = (step: number): CallInfo | undefined =>
      this.stackOf(this.callAt(step)).find(({ site }) => site === owner);
    const valueAt = (step: number): LiveValue | undefined =>
      this.steps[step].values[this.siteAt(step).variables.indexOf(variable)];
    const home = ownerAt(index);
    let writer = index;
    for (let step = index - 1; step >= (home?.first ?? 0); step--) {
      const value = valueAt(step);
      if (value === undefined && this.callAt(step) === home) break;
      if (value === undefined || ownerAt(step) !== home) continue;
      if (!isSame(value, valueAt(index))) break;
      writer = step;
    }
    return writer;
  }

  private open(call: CallStart, first: number): void {
    const parent = this.calls[call.parent ?? -1] as CallInfo | undefined;
    const { name } = this.recording.sites[call.site];
    const depth = (parent?.depth ?? 0) + 1;
    this.calls.push({ ...call, id: this.calls.length, name, depth, steps: [], first, last: first });
    if (!parent || this.recursive.has(call.site)) return;
    if (this.stackOf(parent).some(({ site }) => site === call.site)) this.recursive.add(call.site);
  }

  private turnsOf({ event, site }: Step, before: Turn[]): Turn[] {
    const { sites } = this.recording;
    const around: number[] = [];
    for (let loop = sites[site].loop; loop !== undefined; loop = sites[loop].loop)
      around.push(loop);
    // A loop's own condition is a step only when it fails, and so ends the loop.
    if (event === 'test' && sites[site].name === 'loop') around.shift();
    const turns = before.filter((turn) => around.includes(turn.site));
    if (event !== 'turn') return turns;
    return [...turns, { site, count: (before.find((it) => it.site === site)?.count ?? 0) + 1 }];
  }
}

/** How many of the sorted numbers are at most `limit`. */
function countUpTo(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
