// Records what each variable holds in real runs. Its kinds keep an edit from putting a list in a
// number's place, and its values say which variable of a reference it stands for.
import { type HookName, type Hooks, type Scope, type Site, valueIn } from '../syntax/hooks';

export type Kind =
  'number' | 'string' | 'boolean' | 'array' | 'map' | 'set' | 'object' | 'function';

export interface Profile {
  /** For variables and members, such as `node.next`. The keys have no spaces. */
  held: Record<string, { kinds: Kind[]; values: string[] }>;
  /** By `positionOf`: the statements that no failing run reached, or only not the last run. */
  unreached: Record<string, 'by any' | 'by the last'>;
}

export const PROFILE_HOOKS: HookName[] = [
  'step',
  'enter',
  'statement',
  'return',
  'read',
  'field',
  'call',
];

/** The built-in methods that change their receiver. */
export const CHANGING = /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|set|delete)$/;

/** A few visits to a site, in each run, show all that more would. */
const MAX_VISITS = 5;
const MAX_FIELDS = 8;
const MAX_VALUES = 80;
/** Only the innermost variables are read at each statement. */
const MAX_READ = 24;

export class Profiler {
  private readonly held = new Map<string, { kinds: Set<Kind>; values: Set<string> }>();
  private readonly reached = new Set<number>();
  private visits: number[] = [];
  private runs = 0;
  private isFailing = false;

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

  begin(isFailing: boolean): void {
    [this.visits, this.isFailing] = [[], isFailing];
    this.runs++;
  }

  /** `wasStopped` says that the last run ran out of steps, so it might have gone anywhere. */
  profile(wasStopped: boolean): Profile {
    const held = [...this.held].map(([text, { kinds, values }]) => [
      text,
      { kinds: [...kinds], values: [...values] },
    ]);
    const unreached: Profile['unreached'] = {};
    for (const [site, { kind, file, line, column }] of this.sites.entries()) {
      if (kind !== 'statement' || this.visits[site]) continue;
      if (!this.reached.has(site)) unreached[positionOf(file, line, column)] = 'by any';
      else if (!wasStopped) unreached[positionOf(file, line, column)] = 'by the last';
    }
    return { held: Object.fromEntries(held), unreached };
  }

  private isFresh(site: number): boolean {
    if (this.isFailing) this.reached.add(site);
    this.visits[site] = (this.visits[site] ?? 0) + 1;
    return this.visits[site] <= MAX_VISITS;
  }

  private expression<T>(site: number, value: T): T {
    if (this.isFresh(site)) this.record(this.sites[site].text.replace(/[\s?]/g, ''), value);
    return value;
  }

  private variables(site: number, scope: Scope): void {
    if (!this.isFresh(site)) return;
    const { variables } = this.sites[site];
    for (let index = Math.max(0, variables.length - MAX_READ); index < variables.length; index++) {
      const [{ name }, value] = [variables[index], valueIn(scope, index)];
      const kind = this.record(name, value);
      if (kind === 'array' || kind === 'string')
        this.record(`${name}.length`, (value as string).length);
      if (kind !== 'object') continue;
      // Capital letters and digits are the keys of a table, not the names of fields.
      const fields = Object.keys(value as object)
        .slice(0, 3 * MAX_FIELDS)
        .filter((key) => /^[a-z_]\w+$/.test(key));
      if (fields.length > MAX_FIELDS && name !== 'this') continue;
      for (const key of fields) this.record(`${name}.${key}`, Reflect.get(value as object, key));
    }
  }

  private record(text: string, value: unknown): Kind | undefined {
    const kind = kindOf(value);
    if (!this.held.has(text)) this.held.set(text, { kinds: new Set(), values: new Set() });
    const { kinds, values } = this.held.get(text)!;
    if (kind) kinds.add(kind);
    if (kind && values.size < MAX_VALUES) values.add(`${this.runs} ${sketchOf(value)}`);
    return kind;
  }
}

export function positionOf(file: string, line: number, column: number): string {
  return `${line}:${column}:${file}`;
}

/** The share of their values that two variables have in common. */
export function resemblance(first: string[], second: string[]): number {
  const all = new Set([...first, ...second]).size;
  return (first.length + second.length - all) / (all || 1);
}

/** Code on one line, without its comments and the gaps that types have left. */
export function tidy(code: string): string {
  return code
    .replace(/(?<=\s)\/\/.*/g, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\w\])]) (?=[.[\]),;])/g, '');
}

function kindOf(value: unknown): Kind | undefined {
  const type = typeof value;
  if (type === 'number' || type === 'string' || type === 'boolean' || type === 'function')
    return type;
  if (type !== 'object' || value === null) return type === 'bigint' ? 'number' : undefined;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'array';
  return value instanceof Map ? 'map' : value instanceof Set ? 'set' : 'object';
}

/** Enough of a value to tell it from others. */
function sketchOf(value: unknown, depth = 2): string {
  if (typeof value === 'function') return '';
  if (typeof value !== 'object' || value === null) return String(value).slice(0, 20);
  const { val, size, length } = value as Record<string, unknown>;
  if (!Array.isArray(value) || depth === 0) return `#${Number(val ?? size ?? length)}`;
  return `${value.length}[${value
    .slice(0, 4)
    .map((it) => sketchOf(it, depth - 1))
    .join()}]`;
}
