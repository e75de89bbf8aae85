// Finds out what kind of value each variable holds, so that no edit puts a list in a number's place.
import type { Kind, Kinds } from './edits/code';
import { type HookName, type Hooks, type Scope, type Site, valueIn } from '../syntax/hooks';

export const KIND_HOOKS: HookName[] = [
  'step',
  'enter',
  'statement',
  'return',
  'read',
  'field',
  'call',
];

/** A few visits to a place show all that more would. */
const MAX_VISITS = 12;
const MAX_FIELDS = 8;

export class KindRecorder {
  readonly kinds: Kinds = Object.create(null) as Kinds;
  private readonly visits: number[] = [];

  constructor(private readonly sites: Site[]) {}

  readonly hooks: Partial<Hooks> = {
    enter: (site, scope) => this.variables(site, scope),
    exit: () => undefined,
    suspend: (_, value) => value,
    resume: (_, value) => value,
    statement: (site, scope) => this.variables(site, scope),
    return: (site, value, scope) => (this.variables(site, scope), value),
    read: (site, value) => this.expression(site, value),
    field: (site, value) => this.expression(site, value),
    call: (site, value) => this.expression(site, value),
  };

  private isFresh(site: number): boolean {
    this.visits[site] = (this.visits[site] ?? 0) + 1;
    return this.visits[site] <= MAX_VISITS;
  }

  private expression<T>(site: number, value: T): T {
    if (this.isFresh(site)) this.record(this.sites[site].text.replace(/[\s?]/g, ''), value);
    return value;
  }

  private variables(site: number, scope: Scope): void {
    if (!this.isFresh(site)) return;
    for (const [index, { name }] of this.sites[site].variables.entries()) {
      const value = valueIn(scope, index);
      if (this.record(name, value) !== 'object') continue;
      // Capital letters and digits are the keys of a table, not the names of fields.
      const fields = Object.entries(value as object).filter(([key]) => /^[a-z_]\w+$/.test(key));
      if (fields.length > MAX_FIELDS && name !== 'this') continue;
      for (const [key, field] of fields) this.record(`${name}.${key}`, field);
    }
  }

  private record(text: string, value: unknown): Kind | undefined {
    const kind = kindOf(value);
    const known = (this.kinds[text] ??= []);
    if (kind && !known.includes(kind)) known.push(kind);
    return kind;
  }
}

function kindOf(value: unknown): Kind | undefined {
  const type = typeof value;
  if (type === 'number' || type === 'string' || type === 'boolean' || type === 'function')
    return type;
  if (type !== 'object' || value === null) return type === 'bigint' ? 'number' : undefined;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'array';
  return value instanceof Map ? 'map' : value instanceof Set ? 'set' : 'object';
}
