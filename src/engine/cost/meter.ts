// The one count of work. It is exact, so the same code and input always give the same numbers.
import type { Hooks, Site } from '../syntax/hooks';
import { type Charge, chargeFor, itemsIn, keyCost } from './built-ins';

export const METER_HOOKS = ['step', 'call', 'create', 'copy', 'read', 'write', 'logging'] as const;

/** Not an error, so that no stack is recorded. */
export const OUT_OF_STEPS = Symbol('out of steps');

/** Printing one line takes about as long as this many steps. */
const LINE_OF_LOG = 20;

/** What one run cost. */
export interface Reading {
  ending: 'done' | 'out-of-steps' | 'failed';
  /** Calls, loop turns, and the items that built-ins touched. */
  steps: number;
  /** The steps that only served `console.log`. They are in no other number. */
  logged: number;
  /** The steps of each site, and the site that has most. */
  counts: Float64Array;
  hottest: number;
  /** For a class: the most steps in one call, and the most that one method takes on average. */
  perCall: { worst: number; average: number };
}

export class Meter {
  /** How often each built-in was called, and what each `console.log` cost. */
  uses = new Float64Array();
  logged = new Float64Array();
  /** Steps and logging together, which is what the limit holds. */
  spent = 0;
  private counts = new Float64Array();
  private limit = 0;
  private readonly charges: (Charge | undefined)[];
  /** The calls of `console.log` that are working out their arguments. */
  private openLogs: number[] = [];

  private readonly isMethod: boolean[];
  private methods = new Map<number, { calls: number; steps: number }>();
  private method?: { steps: number };
  private stepsInCall = 0;
  private worstCall = 0;

  /** `methods` names the functions whose calls are also measured one by one. */
  constructor(
    readonly sites: Site[],
    methods: string[] = [],
  ) {
    this.charges = sites.map(chargeFor);
    this.isMethod = sites.map(({ kind, name }) => kind === 'function' && methods.includes(name));
  }

  get isLogging(): boolean {
    return this.openLogs.length > 0;
  }

  readonly hooks: Pick<Hooks, (typeof METER_HOOKS)[number]> = {
    step: (site) => {
      if (this.isMethod[site] && !this.isLogging) this.beginCall(site);
      this.add(site, 1);
    },
    call: (site, value, receiver, args) => {
      const charge = this.charges[site];
      if (charge) this.touch(site, charge(value, receiver, args));
      return value;
    },
    create: (site, value) => {
      const charge = this.charges[site];
      if (charge) this.touch(site, charge(value, undefined, []));
      return value;
    },
    copy: (site, value) => (this.touch(site, itemsIn(value)), value),
    read: (site, value, _, key) => (this.lookUp(site, key), value),
    write: (site, value, _, key) => (this.lookUp(site, key), value),
    logging: (site) => {
      this.openLogs.push(site);
      return (...args) => {
        this.uses[site]++;
        const items = args.reduce<number>((sum, arg) => sum + itemsIn(arg), 0);
        this.add(site, LINE_OF_LOG + items);
        this.openLogs.pop();
      };
    },
  };

  /** Runs `work` until it ends, or has spent `limit` steps. */
  measure(work: () => unknown, limit: number): Reading {
    const { length } = this.sites;
    [this.counts, this.uses, this.logged] = [0, 0, 0].map(() => new Float64Array(length));
    [this.spent, this.limit, this.stepsInCall, this.worstCall] = [0, limit, 0, 0];
    [this.openLogs, this.methods, this.method] = [[], new Map(), undefined];
    let ending: Reading['ending'] = 'done';
    try {
      work();
    } catch {
      ending = 'failed';
    }
    // The attempt may have caught what was thrown to stop it.
    if (this.spent > limit) ending = 'out-of-steps';

    this.endCall();
    const { counts, worstCall: worst } = this;
    const logged = this.logged.reduce((sum, steps) => sum + steps, 0);
    const averages = [...this.methods.values()].map(({ calls, steps }) => steps / calls);
    const perCall = { worst, average: Math.max(0, ...averages) };
    return { ending, steps: this.spent - logged, logged, counts, hottest: topOf(counts), perCall };
  }

  private add(site: number, steps: number): void {
    if (this.openLogs.length > 0) this.logged[this.openLogs[0]] += steps;
    else {
      this.counts[site] += steps;
      this.stepsInCall += steps;
    }
    if ((this.spent += steps) > this.limit) throw OUT_OF_STEPS;
  }

  private touch(site: number, items: number): void {
    this.uses[site]++;
    if (items > 0) this.add(site, items);
  }

  private lookUp(site: number, key: unknown): void {
    if (typeof key !== 'number') this.touch(site, keyCost(key));
  }

  private beginCall(site: number): void {
    this.endCall();
    const method = this.methods.get(site) ?? { calls: 0, steps: 0 };
    this.methods.set(site, method);
    method.calls++;
    this.method = method;
  }

  private endCall(): void {
    if (this.method) {
      this.method.steps += this.stepsInCall;
      this.worstCall = Math.max(this.worstCall, this.stepsInCall);
    }
    this.stepsInCall = 0;
  }
}

/** The index of the greatest count. */
export function topOf(counts: ArrayLike<number>): number {
  let top = 0;
  for (let site = 1; site < counts.length; site++) if (counts[site] > counts[top]) top = site;
  return top;
}

export function peakOf({ counts, hottest }: Reading): number {
  return counts[hottest] ?? 0;
}

export function costOf({ steps, logged }: Reading): number {
  return steps + logged;
}
