// Any moment of a recording, in any order. The terminal and the page both read it through this.
import sortedLastIndex from 'lodash/sortedLastIndex';
import { clip } from '../../support/words';
import type { Origin } from '../live/figure';
import {
  entriesOf,
  type Heap,
  isRaw,
  isSame,
  isUndefined,
  itemOf,
  type LiveObject,
  type LiveValue,
  notationOf,
  type Ref,
  valueAt,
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
  args: Binding[];
  /** Its own steps, and the first and last steps of all that ran inside it. */
  steps: number[];
  first: number;
  last: number;
  /** The step at which it returned, if it did, and the value, unless that is `undefined`. */
  returned?: number;
  result?: LiveValue;
}

export interface Binding {
  /** Its index in the recording's variables. */
  variable: number;
  name: string;
  value: LiveValue;
  origin: Origin;
}

/** A loop that is under way. Turns count from 1. */
interface Turn {
  site: number;
  count: number;
}

/** Wherever a method takes an `index`, that is the step whose objects it reads. */
export class Replay {
  readonly steps: Step[];
  readonly calls: CallInfo[] = [];
  /** The call that was handed the input. */
  readonly entry?: CallInfo;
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
      if (call.steps.length === 0) call.args = this.argumentsAt(index);
      call.steps.push(index);
      call.last = index;
      if (step.event !== 'return') return;
      call.returned = index;
      call.result = isUndefined(step.result) ? undefined : step.result;
    });
    for (const { parent, last } of this.calls.toReversed()) {
      if (parent !== undefined) this.calls[parent].last = Math.max(this.calls[parent].last, last);
    }
    this.entry = this.calls.find(({ depth, name }) => depth === 1 && name !== 'constructor');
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
    return items[sortedLastIndex(from, index) - 1];
  }

  /** The last step of the call itself, up to `index`. */
  latestStepOf({ steps }: CallInfo, index: number): number | undefined {
    return steps[sortedLastIndex(steps, index) - 1];
  }

  /** Nothing, if the code cannot see the variable at that step. */
  variableAt(variable: number, index: number): LiveValue | undefined {
    return this.steps[index].values[this.siteAt(index).variables.indexOf(variable)];
  }

  /** The variables that the code can see, outermost first. */
  bindingsAt(index: number): Binding[] {
    const { values } = this.steps[index];
    return this.siteAt(index).variables.flatMap((variable, at) => {
      const { name } = this.recording.variables[variable];
      return at in values ? { variable, name, value: values[at], origin: { variable } } : [];
    });
  }

  /** The same for the latest step of a call, with each field of `this` as a variable of its own. */
  namedAt(index: number, call = this.callAt(index)): Binding[] {
    const step = this.latestStepOf(call, index);
    const bindings = step === undefined ? [] : this.bindingsAt(step);
    return bindings.flatMap((it) => (it.name === 'this' ? this.fieldsOf(it, index) : it));
  }

  /** An object's fields as variables. A node, or anything but an object, stays as it is. */
  fieldsOf(binding: Binding, index: number): Binding[] {
    const { name, value } = binding;
    const item = itemOf(value, this.heapAt(index));
    if (item?.kind !== 'object' || this.linkage.familyOf(value)) return [binding];
    return entriesOf(item)
      .filter(([, held]) => !isSame(held, { raw: 'function' }))
      .map(([key, held]) => {
        const origin = { object: (value as Ref).id, key };
        return { ...binding, name: `${name}.${key}`, value: held, origin };
      });
  }

  /** What a node holds besides its links. A flag such as `isWord` shows as its name while it is on. */
  labelOf(id: number, index: number): string {
    const heap = this.heapAt(index);
    const item = heap(id);
    // Another node is not followed, since it may lead back.
    const short = (value: LiveValue): string =>
      textOf(value, heap, 24, (ref) => this.linkage.familyOf(ref) && '(…)');
    const isBlank = (it: LiveValue): boolean =>
      it === false || it === null || (isRaw(it) && /^(undefined|function)$/.test(it.raw));
    if (item.kind === 'cut') return '…';
    if (notationOf(item))
      return valueAt(item, 'isLeaf') === false ? '' : short(valueAt(item, 'val')!);
    return this.linkage
      .contentOf(id, heap)
      .filter(([, value]) => !isBlank(value))
      .map(([key, value]) => (value === true ? String(key) : short(value)))
      .join(':');
  }

  /** What a node goes by, which in a trie is the keys that lead to it. Nothing for another value. */
  nodeName(value: LiveValue, index: number): string | undefined {
    const [family, node] = [this.linkage.familyOf(value), value as Ref];
    if (family?.kind === 'trie') return this.linkage.prefixOf(node.id) || 'root';
    return family && this.labelOf(node.id, index);
  }

  /** A value on one line, with each node as only its name, as in `(3)`. */
  briefText(value: LiveValue, index: number, room = 200): string {
    return textOf(value, this.heapAt(index), room, (ref) => this.abbreviate(ref, index));
  }

  /** The same, but a list is written out, and so is whatever has a notation on LeetCode. */
  fullText(value: LiveValue, index: number, room = 200): string {
    const heap = this.heapAt(index);
    const hasNotation = (it: LiveValue): boolean => !!notationOf(itemOf(it, heap));
    if (this.linkage.familyOf(value)?.kind !== 'list' || hasNotation(value))
      return textOf(value, heap, room, (it) =>
        hasNotation(it) ? undefined : this.abbreviate(it, index),
      );
    const chain = new Set([(value as Ref).id]);
    let isRing = false;
    for (const id of chain) {
      const next = this.linkage.tiesOf(id, heap).find((it) => this.linkage.roleOf(it) === 'next');
      isRing = !!next && chain.has(next.to);
      if (next) chain.add(next.to);
    }
    const labels = [...chain].map((id) => this.labelOf(id, index) || '○');
    return clip(labels.join('→') + (isRing ? '↺' : ''), room);
  }

  /** In a call, a list is written out, but a tree or a graph goes by the node that is handed over. */
  argumentText(value: LiveValue, index: number, room: number): string {
    const name = this.nodeName(value, index);
    return name === undefined || notationOf(itemOf(value, this.heapAt(index))) === 'list'
      ? this.fullText(value, index, room)
      : `node ${name}`.trim();
  }

  /** Its name as a reader would say it. */
  titleOf({ name, steps }: CallInfo): string {
    if (name !== 'constructor' || steps.length === 0) return name || 'callback';
    const self = this.bindingsAt(steps.at(-1)!).find((it) => it.name === 'this');
    return `new ${itemOf(self?.value, this.history.latest)?.name ?? ''}`;
  }

  /** Such as `climb(n = 3)`. */
  callText(call: CallInfo, room = 40): string {
    const args = call.args.map(
      (it) => `${it.name} = ${this.argumentText(it.value, call.first, room)}`,
    );
    return `${this.titleOf(call)}(${args.join(', ')})`;
  }

  /** The step, up to `index`, that gave a variable or a cell the value that it has then. */
  writerOf(origin: Origin, index: number): number {
    if ('variable' in origin) return this.writerOfVariable(origin.variable, index);
    const { object, key } = origin;
    const heldAt = (step: number): LiveValue | undefined =>
      key === undefined ? undefined : valueAt(this.itemAt(object, step), key);
    const now = heldAt(index);
    return this.steps.slice(0, index + 1).findLastIndex(({ changes = [], touches = [] }, step) => {
      const isCause = (id: number): boolean =>
        id === object
          ? key === undefined || !isSame(heldAt(step - 1), now)
          : isSame(now, { id }) && !this.linkage.familyOf(now);
      const isWritten = touches.some((it) => it.isWrite && it.on === object && isSame(it.key, key));
      return isWritten || changes.some(([id]) => isCause(id));
    });
  }

  /** A recursion has one such variable in each call, so only the steps that see this one count. */
  private writerOfVariable(variable: number, index: number): number {
    const { owner } = this.recording.variables[variable];
    const ownerAt = (step: number): CallInfo | undefined =>
      this.stackOf(this.callAt(step)).find(({ site }) => site === owner);
    const home = ownerAt(index);
    let writer = index;
    for (let step = index - 1; step >= (home?.first ?? 0); step--) {
      const value = this.variableAt(variable, step);
      if (value === undefined && this.callAt(step) === home) break;
      if (value === undefined || ownerAt(step) !== home) continue;
      if (!isSame(value, this.variableAt(variable, index))) break;
      writer = step;
    }
    return writer;
  }

  private abbreviate(ref: Ref, index: number): string | undefined {
    return this.linkage.familyOf(ref) && `(${this.nodeName(ref, index)})`;
  }

  private argumentsAt(index: number): Binding[] {
    return this.bindingsAt(index).filter(({ variable }) => {
      const { kind, owner } = this.recording.variables[variable];
      return kind === 'parameter' && owner === this.callAt(index).site;
    });
  }

  private open(call: CallStart, first: number): void {
    const parent = this.calls[call.parent ?? -1] as CallInfo | undefined;
    const { name } = this.recording.sites[call.site];
    const [id, depth] = [this.calls.length, (parent?.depth ?? 0) + 1];
    this.calls.push({ ...call, id, name, depth, args: [], steps: [], first, last: first });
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
