// Writes down what each call of a run was given, looked up, stored and returned, and what was put
// into each queue. `causes.ts` reads it.
import { argumentsOf, type Hooks, type Scope } from '../syntax/hooks';
import { METER_HOOKS, type Meter, OUT_OF_STEPS } from './meter';

export const CALL_LOG_HOOKS = [...METER_HOOKS, 'enter', 'statement', 'return', 'binary'] as const;

/** One use of an object, an array, a map or a set by a key. */
export interface TableAccess {
  site: number;
  table: unknown;
  key: unknown;
  value: unknown;
  /** It came after the first recursive call. */
  isLate: boolean;
}

export interface LoggedCall {
  site: number;
  /** Small arrays are copies. What the caller was given too, and only hands on, is `HANDED_ON`. */
  args: unknown[];
  given: unknown[];
  /** The call of the same function that this one is under, and the outermost of them. */
  parent?: LoggedCall;
  root?: LoggedCall;
  /** How many calls of the same function it made, directly or not. */
  descendants: number;
  /** Absent where it never returned. */
  end?: { site: number; value: unknown };
  lookups: TableAccess[];
  stores: TableAccess[];
  /** The loop that it was called from. A callback counts as a loop. */
  outerLoop?: number;
  /** The statement that it is running, and the one in its parent that called it. */
  statement?: number;
  calledAt?: number;
  spentBefore: number;
}

export interface QueuePut {
  site: number;
  queue: unknown;
  item: unknown[];
}

export const HANDED_ON = Symbol('handed on');

/** More would fill the memory. */
const MAX_CALLS = 120_000;
const MAX_COPIED = 40;
/** A call with a loop may use thousands of keys. Its memo and its marks come first and last. */
const MAX_ACCESSES = 24;

export class CallLog {
  readonly calls: LoggedCall[] = [];
  readonly puts: QueuePut[] = [];
  /** For each function: the steps inside its calls, and the loop that it was last called from. */
  readonly stepsIn = new Map<number, number>();
  readonly calledFrom = new Map<number, number>();
  /** How often each site has stored something. */
  readonly storeCounts = new Map<number, number>();
  private readonly stack: LoggedCall[] = [];
  private readonly innermost = new Map<number, LoggedCall | undefined>();

  hooksFor(meter: Meter): Partial<Hooks<LoggedCall>> {
    const { hooks, sites } = meter;
    return {
      ...hooks,
      statement: (site) => {
        const call = this.stack.at(-1);
        if (call) call.statement = site;
      },
      enter: (site, scope) => this.enter(meter, site, scope),
      exit: (site, call) => {
        if (this.stack.at(-1) === call) this.stack.pop();
        this.innermost.set(site, call.parent);
        if (call.parent) call.parent.descendants += call.descendants;
        else
          this.stepsIn.set(
            site,
            (this.stepsIn.get(site) ?? 0) + meter.tally.spent - call.spentBefore,
          );
      },
      suspend: (_, value) => value,
      resume: (_, value) => value,
      return: (site, value) => {
        const call = this.stack.at(-1);
        if (call) call.end = { site, value };
        return value;
      },
      read: (site, value, table, key) => {
        this.lookUp(site, table, key, value);
        return hooks.read(site, value, table, key);
      },
      write: (site, value, table, key) => {
        this.store(site, table, key, value);
        return hooks.write(site, value, table, key);
      },
      binary: (site, value, key, table) => {
        if (sites[site].name === 'in') this.lookUp(site, table, key, value);
        return value;
      },
      call: (site, value, table, args) => {
        const { name } = sites[site];
        if (/^(has|get|hasOwnProperty|includes)$/.test(name)) {
          this.lookUp(site, table, args[0], value);
        } else if (name === 'set') this.store(site, table, args[0], args[1]);
        else if (name === 'add' || name === 'delete') {
          if (name === 'add') this.puts.push({ site, queue: table, item: [args[0]] });
          this.store(site, table, args[0], name === 'add');
        } else if (/^(push|enqueue|pushBack|unshift|insert)$/.test(name)) {
          this.puts.push({ site, queue: table, item: fieldsOf(args[0]) });
          this.store(site, table, 'length', true);
        } else if (/^(pop|shift|splice)$/.test(name)) this.store(site, table, 'length', false);
        return hooks.call(site, value, table, args);
      },
    };
  }

  private enter({ sites, tally }: Meter, site: number, scope: Scope): LoggedCall {
    if (this.calls.length === MAX_CALLS) throw OUT_OF_STEPS;
    const given = argumentsOf(sites, site, scope);
    const parent = this.innermost.get(site);
    const args = given.map((value, index) => {
      if (typeof value !== 'object' || value === null) return value;
      if (value === parent?.given[index]) return HANDED_ON;
      return Array.isArray(value) && value.length <= MAX_COPIED ? [...value] : value;
    });
    const caller = this.stack.at(-1);
    const loop = sites[caller?.statement ?? -1]?.loop ?? caller?.outerLoop;
    const call: LoggedCall = {
      site,
      args,
      given,
      parent,
      root: parent?.root ?? parent,
      outerLoop: caller && sites[site].name === '' ? site : loop,
      descendants: 0,
      lookups: [],
      stores: [],
      calledAt: parent?.statement,
      spentBefore: tally.spent,
    };
    if (parent) parent.descendants++;
    else if (loop !== undefined) this.calledFrom.set(site, loop);
    this.innermost.set(site, call);
    this.stack.push(call);
    this.calls.push(call);
    return call;
  }

  private lookUp(site: number, table: unknown, key: unknown, value: unknown): void {
    const call = this.stack.at(-1);
    if (!call || call.descendants > 0 || call.lookups.length >= MAX_ACCESSES) return;
    if (typeof table === 'object') call.lookups.push({ site, table, key, value, isLate: false });
  }

  private store(site: number, table: unknown, key: unknown, value: unknown): void {
    this.storeCounts.set(site, (this.storeCounts.get(site) ?? 0) + 1);
    const call = this.stack.at(-1);
    if (!call) return;
    if (call.stores.length >= MAX_ACCESSES) call.stores.splice(MAX_ACCESSES / 2, 1);
    call.stores.push({ site, table, key, value, isLate: call.descendants > 0 });
  }
}

/** A node is one thing. A short array or a plain record, such as `[row, column]`, is its parts. */
function fieldsOf(item: unknown): unknown[] {
  if (typeof item !== 'object' || item === null) return [item];
  const isRecord = Array.isArray(item) || Object.getPrototypeOf(item) === Object.prototype;
  return isRecord ? Object.values(item).slice(0, 5) : [item];
}
