// The one count of work. It is exact, so the same code and input always give the same numbers.
import type { Hooks, Site } from '../syntax/hooks';
import { type Charge, chargeFor, itemsIn, keyCost } from './built-ins';

export const METER_HOOKS = ['step', 'call', 'create', 'copy', 'read', 'write', 'logging'] as const;

/** Not an error, so that no stack is recorded. */
export const OUT_OF_STEPS = Symbol('out of steps');

/** Printing one line takes about as long as this many steps. */
const LINE_OF_LOG = 20;

/** What is counted as a run goes on. Each array has one number for each site. */
class Tally {
  /** Steps and logging together, which is what the limit holds. */
  spent = 0;
  /** Calls, loop turns, and the items that built-ins touched. */
  readonly counts: Float64Array;
  /** The steps that only served `console.log`. They are not among the `counts`. */
  readonly logs: Float64Array;
  /** How often each built-in was called. */
  readonly uses: Float64Array;
  /** For a class: the steps of all the calls of each method, and the most in one call. */
  readonly inMethod: Float64Array;
  worstCall = 0;

  constructor(length: number) {
    this.counts = new Float64Array(length);
    this.logs = new Float64Array(length);
    this.uses = new Float64Array(length);
    this.inMethod = new Float64Array(length);
  }
}

/** What one run cost. */
export interface Reading extends Tally {
  ending: 'done' | 'out-of-steps' | 'failed';
  /** The sums of `counts` and of `logs`. */
  steps: number;
  logged: number;
  /** The site that has most steps. */
  hottest: number;
}

export class Meter {
  tally = new Tally(0);
  private limit = 0;
  private readonly charges: (Charge | undefined)[];
  private readonly isMethod: boolean[];
  /** The calls of `console.log` that are working out their arguments. */
  private openLogs: number[] = [];
  private methodCall?: { site: number; steps: number };

  /** `methods` names the functions whose calls are also measured one by one. */
  constructor(
    readonly sites: Site[],
    methods: string[] = [],
  ) {
    this.charges = sites.map(chargeFor);
    this.isMethod = sites.map(({ kind, name }) => kind === 'function' && methods.includes(name));
  }

  readonly hooks: Pick<Hooks, (typeof METER_HOOKS)[number]> = {
    step: (site) => {
      if (this.isMethod[site] && this.openLogs.length === 0) this.methodCall = { site, steps: 0 };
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
        this.touch(site, LINE_OF_LOG + itemsIn(...args));
        this.openLogs.pop();
      };
    },
  };

  /** Runs `work` until it ends, or has spent `limit` steps. */
  measure(work: () => unknown, limit: number): Reading {
    const tally = new Tally(this.sites.length);
    [this.tally, this.limit, this.openLogs, this.methodCall] = [tally, limit, [], undefined];
    let ending: Reading['ending'] = 'done';
    try {
      work();
    } catch {
      ending = 'failed';
    }
    // The attempt may have caught what was thrown to stop it.
    if (tally.spent > limit) ending = 'out-of-steps';
    const logged = tally.logs.reduce((sum, steps) => sum + steps, 0);
    return { ...tally, ending, steps: tally.spent - logged, logged, hottest: topOf(tally.counts) };
  }

  private add(site: number, steps: number): void {
    const { tally, methodCall } = this;
    if (this.openLogs.length > 0) tally.logs[this.openLogs[0]] += steps;
    else {
      tally.counts[site] += steps;
      if (methodCall) {
        tally.inMethod[methodCall.site] += steps;
        tally.worstCall = Math.max(tally.worstCall, (methodCall.steps += steps));
      }
    }
    if ((tally.spent += steps) > this.limit) throw OUT_OF_STEPS;
  }

  private touch(site: number, items: number): void {
    this.tally.uses[site]++;
    if (items > 0) this.add(site, items);
  }

  private lookUp(site: number, key: unknown): void {
    if (typeof key !== 'number') this.touch(site, keyCost(key));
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
