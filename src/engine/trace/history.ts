// What a whole run did with each object: all that it contained, and all that held it.
import groupBy from 'lodash/groupBy';
import { entriesOf, idsIn, isRef, isSame, type LiveObject, type LiveValue } from '../live/model';
import type { Recording, TraceSite } from './recording';
import { type FlowsFrom, type Holder, Spread } from './spread';

const ALPHABET = 26;

export class History {
  /** For each object: every content that it had, and the step from which it had it. */
  readonly versions = new Map<number, { from: number[]; items: LiveObject[] }>();
  /** The objects that each variable or field ever held. */
  readonly held = new Map<Holder, Set<number>>();
  /** For each variable: the first site that can see it. */
  readonly homes: TraceSite[] = [];
  /** The variables that change, or could: all but constants such as a length. */
  readonly moving: Set<number>;
  /** The characters of all strings in variables. */
  private readonly characters = new Set<string>();
  private readonly flows: FlowsFrom;

  constructor(readonly recording: Recording) {
    const { steps, sites, variables, usage } = recording;
    this.flows = groupBy(usage.flows, 'holder');
    this.moving = new Set(usage.moving);
    const latest = new Map<number, LiveValue>();
    steps.forEach(({ site, values, changes = [] }, index) => {
      for (const [id, item] of changes) {
        if (!this.versions.has(id)) this.versions.set(id, { from: [], items: [] });
        this.versions.get(id)!.from.push(index);
        this.versions.get(id)!.items.push(item);
        if (item.kind !== 'object') continue;
        for (const [key, value] of entriesOf(item)) this.hold(`.${key}`, value);
      }
      for (const at in values) {
        const [variable, value] = [sites[site].variables[at], values[at]];
        if (isSame(latest.get(variable), value)) continue;
        if (latest.has(variable)) this.moving.add(variable);
        latest.set(variable, value);
        this.hold(holderOf(variable, variables[variable].name), value);
        if (typeof value === 'string') for (const it of value) this.characters.add(it);
      }
    });
    for (const site of sites) for (const variable of site.variables) this.homes[variable] ??= site;
    this.homes.forEach(({ kind, loop }, variable) => {
      if (kind === 'loop' || loop !== undefined) this.moving.add(variable);
    });
  }

  readonly contentsOf = (id: number): LiveObject[] => this.versions.get(id)!.items;

  /** Its last content that was looked into. */
  readonly latest = (id: number): LiveObject =>
    this.contentsOf(id).findLast(({ kind }) => kind !== 'cut') ?? this.contentsOf(id)[0];

  hasChanged(id: number): boolean {
    return this.contentsOf(id).length > 1;
  }

  /** The one value that an array began full of, if it had at least that many places. */
  fillerOf(id: number, places = 2): LiveValue | undefined {
    const [{ kind, values }] = this.contentsOf(id);
    const isFull = values.length >= places && values.every((it) => isSame(it, values[0]));
    return kind === 'array' && isFull ? values[0] : undefined;
  }

  /** The objects that a collection ever holds. */
  membersOf(id: number): number[] {
    return [...new Set(this.contentsOf(id).flatMap(({ values }) => idsIn(values)))];
  }

  holdersOf(id: number): Holder[] {
    return [...this.held].flatMap(([holder, ids]) => (ids.has(id) ? holder : []));
  }

  /** The methods that the code calls on whatever holds the object. */
  methodsOf(id: number): string[] {
    return this.recording.usage.uses.flatMap(({ of: { variable, path }, methods }) =>
      this.held.get(path.length > 0 ? `.${path.at(-1)}` : variable)?.has(id) ? methods : [],
    );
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

  private hold(holder: Holder, value: LiveValue): void {
    if (isRef(value)) this.held.set(holder, (this.held.get(holder) ?? new Set()).add(value.id));
  }
}

/** A private field is recorded as a variable, but the code uses it as a field. */
export function holderOf(variable: number, name: string): Holder {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? variable : name.slice(dot);
}
