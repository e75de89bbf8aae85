// Any moment of a recording, in any order. The terminal and the page both read it through this.
import {
  entriesOf,
  type Heap,
  isSame,
  type LiveObject,
  itemOf,
  nodeShapeOf,
  type LiveValue,
} from '../live/model';
import type { CallStart, TraceSite, Recording, Step } from './recording';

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
  /** For each object: every content that it had, and the step from which it had it. */
  readonly versions = new Map<number, { from: number[]; items: LiveObject[] }>();

  constructor(readonly recording: Recording) {
    this.steps = recording.steps;
    this.steps.forEach((step, index) => {
      for (const call of step.opens ?? []) this.open(call, index);
      for (const [id, item] of step.changes ?? []) {
        if (!this.versions.has(id)) this.versions.set(id, { from: [], items: [] });
        this.versions.get(id)!.from.push(index);
        this.versions.get(id)!.items.push(item);
      }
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
    const { from, items } = this.versions.get(id)!;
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
      if (at in values) bindings.push({ variable, name, value: values[at] });
    });
    return bindings;
  }

  /** The same, with each field of `this` as a variable of its own. */
  namedAt(index: number, heap = this.heapAt(index)): Binding[] {
    const bindings = this.bindingsAt(index);
    if (!bindings.some(({ name }) => name === 'this')) return bindings;
    return bindings.flatMap((binding) => {
      const item = binding.name === 'this' ? itemOf(binding.value, heap) : undefined;
      if (item?.kind !== 'object' || nodeShapeOf(item)) return [binding];
      return entriesOf(item)
        .filter(([, value]) => !isSame(value, { raw: 'function' }))
        .map(([key, value]) => ({ ...binding, name: `this.${key}`, value }));
    });
  }

  /** Its name as a reader would say it. */
  titleOf({ name, steps }: CallInfo): string {
    if (name !== 'constructor' || steps.length === 0) return name || 'callback';
    const self = this.bindingsAt(steps.at(-1)!).find((it) => it.name === 'this');
    return `new ${itemOf(self?.value, this.heapAt(steps.at(-1)!))?.name ?? ''}`;
  }

  argumentsOf({ site, steps }: CallInfo): Binding[] {
    return (steps.length > 0 ? this.bindingsAt(steps[0]) : []).filter(({ variable }) => {
      const { kind, owner } = this.recording.variables[variable];
      return kind === 'parameter' && owner === site;
    });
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
