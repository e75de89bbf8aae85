// What a whole run did with each object: all that it contained, and all that held it.
import { entriesOf, isRef, type LiveObject, type LiveValue } from '../live/model';
import type { Recording, TraceSite } from './recording';
import { flowsByHolder, type FlowsFrom, type Holder, Spread } from './spread';

const ALPHABET = 26;

export class History {
  /** For each object: every content that it had, and the step from which it had it. */
  readonly versions = new Map<number, { from: number[]; items: LiveObject[] }>();
  /** The objects that each variable or field ever held. */
  readonly held = new Map<Holder, Set<number>>();
  /** The objects that were `this` in a method. */
  readonly receivers = new Set<number>();
  /** For each variable: the first site that can see it. */
  readonly homes = new Map<number, TraceSite>();
  /** The variables that change, or could: all but constants such as a length. */
  readonly moving: Set<number>;
  /** The fields that the code spells out. Any other key is data, such as a letter. */
  readonly spelledFields: Set<string>;
  /** The characters of all strings in variables. */
  private readonly characters = new Set<string>();
  private readonly holders = new Map<number, Set<Holder>>();
  private readonly flows: FlowsFrom;

  constructor({ steps, sites, variables, usage }: Recording) {
    this.flows = flowsByHolder(usage.flows);
    this.moving = new Set(usage.moving);
    this.spelledFields = new Set(usage.fields);
    const latest = new Map<number, LiveValue>();
    steps.forEach(({ site, values, changes = [] }, index) => {
      for (const [id, item] of changes) {
        if (!this.versions.has(id)) this.versions.set(id, { from: [], items: [] });
        this.versions.get(id)!.from.push(index);
        this.versions.get(id)!.items.push(item);
        if (item.kind !== 'object') continue;
        for (const [key, value] of entriesOf(item))
          if (isRef(value)) this.hold(`.${key}`, value.id);
      }
      for (const at in values) {
        const [variable, value] = [sites[site].variables[at], values[at]];
        const { name, kind, owner } = variables[variable];
        const now = isRef(value) ? `#${value.id}` : typeof value === 'object' ? null : value;
        if (latest.get(variable) === now) continue;
        if (latest.has(variable)) this.moving.add(variable);
        latest.set(variable, now);
        if (typeof value === 'string') for (const it of value) this.characters.add(it);
        if (!isRef(value)) continue;
        this.hold(holderOf(variable, name), value.id);
        if (kind === 'this' && !/^(constructor$|[A-Z])/.test(sites[owner!].name))
          this.receivers.add(value.id);
      }
    });
    for (const site of sites) {
      for (const it of site.variables) if (!this.homes.has(it)) this.homes.set(it, site);
    }
    for (const [variable, { kind, loop }] of this.homes) {
      if (kind === 'loop' || loop !== undefined) this.moving.add(variable);
    }
  }

  contentsOf(id: number): LiveObject[] {
    return this.versions.get(id)!.items;
  }

  /** Its last content that was looked into. */
  latest(id: number): LiveObject {
    const items = this.contentsOf(id);
    return items.findLast(({ kind }) => kind !== 'cut') ?? items[0];
  }

  holdersOf(id: number): Holder[] {
    return [...(this.holders.get(id) ?? [])];
  }

  /** Indexes of a trie's children as letters, if the run's strings have all those letters. */
  lettersOf(indexes: LiveValue[]): (index: LiveValue) => string {
    const letterOf = (index: LiveValue): string => String.fromCharCode(97 + Number(index));
    const isAlphabet = indexes.every(
      (it) => Number(it) < ALPHABET && this.characters.has(letterOf(it)),
    );
    return isAlphabet ? letterOf : String;
  }

  spreadOf(holders: Holder[]): Spread {
    return new Spread(this.flows, holders);
  }

  private hold(holder: Holder, id: number): void {
    this.held.set(holder, (this.held.get(holder) ?? new Set<number>()).add(id));
    this.holders.set(id, (this.holders.get(id) ?? new Set<Holder>()).add(holder));
  }
}

/** A private field is recorded as a variable, but the code uses it as a field. */
export function holderOf(variable: number, name: string): Holder {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? variable : name.slice(dot);
}
