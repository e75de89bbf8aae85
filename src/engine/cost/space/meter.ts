import type { SpaceSample } from '../../judge/result';
import {
  argumentsOf,
  type Hooks,
  type Scope,
  type Site,
  valueIn,
  type Variable,
} from '../../syntax/hooks';
import { lengthOf } from '../built-ins';
import { CellCounter, type Holder, isHolder } from './cells';

export const SPACE_HOOKS = [
  'enter',
  'turn',
  'statement',
  'return',
  'call',
  'create',
  'logging',
] as const;

/** A call in progress, and the last place in it that has run. */
interface Activation {
  callee: number;
  site: number;
  scope: Scope;
}

/** What was alive at one moment, apart from the input. */
interface Census {
  held: [Holder, number][];
  /** What the run has added to the input's own arrays and nodes. */
  added: number;
  sorting: number;
}

/** A census waits until the run has done this share of the work that the last one took. */
const WORK_BETWEEN_CENSUSES = 1 / 4;

/** Thrown into a run that costs too much to follow. */
class OutOfBudget extends Error {}

/**
 * Watches one run for the most that it holds at once. Counting everything at every step would be
 * quadratic, so a census is taken only when enough work has been done to have changed the picture.
 */
export class SpaceMeter {
  private readonly counter = new CellCounter();
  private readonly frames: Activation[] = [];
  private readonly input = new Map<Holder, number>();
  private readonly answers: unknown[] = [];
  private readonly censuses: Census[] = [];
  private readonly seen = new WeakSet<object>();
  private depth = 0;
  private work = 0;
  private dueAt = 0;
  /** A getter of the attempt's may run in mid-census, and call the hooks. */
  private isCounting = false;
  /** How many calls of `console.log` are working out their arguments. */
  private openLogs = 0;

  constructor(
    private readonly sites: Site[],
    private readonly budget: number,
  ) {}

  get cost(): number {
    return this.work + this.counter.cost;
  }

  readonly hooks: Partial<Hooks<Activation>> = {
    enter: (site, scope) => {
      const frame = { callee: site, site, scope };
      if (this.frames.length === 0) this.addInput(argumentsOf(this.sites, site, scope));
      this.frames.push(frame);
      if (this.openLogs === 0) this.depth = Math.max(this.depth, this.frames.length);
      return frame;
    },
    exit: (_, frame) => this.leave(frame),
    suspend: (frame, value) => (this.leave(frame), value),
    resume: (frame, value) => (this.frames.push(frame), value),
    turn: (site, scope) => this.step(site, scope),
    statement: (site, scope) => this.step(site, scope),
    return: (site, value, scope) => {
      // The first call to end is always counted, so that even a run of one line has a census.
      if (this.frames.length === 1 && this.answers.push(value) === 1) this.dueAt = 0;
      this.step(site, scope);
      return value;
    },
    logging: () => {
      this.openLogs++;
      return () => void this.openLogs--;
    },
    create: (_, value) => (this.sight([value]), value),
    call: (site, value, receiver, args) => {
      const { name } = this.sites[site];
      this.counter.noteCall(receiver, name, args[0]);
      // V8 sorts a copy of the array, and then writes it back.
      const sorting = name === 'sort' && Array.isArray(receiver) ? receiver.length : 0;
      this.sight([value, receiver, args], sorting);
      return value;
    },
  };

  /** The answer is known only now, so only now can its cells be left out. */
  peak(hasAnswer: boolean): Omit<SpaceSample, 'n'> {
    this.isCounting = true;
    const answer = this.counter.count(hasAnswer ? this.answers : []);
    const texts = this.answers.filter((it) => typeof it === 'string');
    const isAnswer = (holder: Holder): boolean =>
      answer.has(holder) ||
      (typeof holder === 'string' &&
        texts.some((text) => text.startsWith(holder) || text.endsWith(holder)));

    let peak = { cells: 0, sorting: 0 };
    for (const { held, added, sorting } of this.censuses) {
      const cells = held.reduce(
        (sum, [it, own]) => (isAnswer(it) ? sum : sum + own),
        added + sorting,
      );
      if (cells > peak.cells) peak = { cells, sorting };
    }
    return { cells: peak.cells, depth: this.depth, isSorting: peak.sorting > peak.cells / 2 };
  }

  /** The entry may reach its input by no parameter, as with `arguments[0]`. */
  addInput(args: unknown[]): void {
    for (const [holder, cells] of this.count(args)) {
      if (!this.input.has(holder)) this.input.set(holder, cells);
    }
  }

  private leave(frame: Activation): void {
    if (this.frames.at(-1) === frame) this.frames.pop();
  }

  private step(site: number, scope: Scope): void {
    const frame = this.frames.at(-1);
    if (frame) {
      frame.site = site;
      frame.scope = scope;
    }
    this.advance(1, []);
  }

  /** A temporary such as `nums.slice()` may never be in a variable. Making it was work too. */
  private sight(temporaries: unknown[], sorting = 0): void {
    if (this.openLogs > 0) return;
    let work = sorting;
    for (const value of temporaries) {
      const length = lengthOf(value);
      if (length < 2 || !isHolder(value) || this.input.has(value)) continue;
      if (typeof value === 'object') {
        if (this.seen.has(value)) continue;
        this.seen.add(value);
      } else if (value !== temporaries[0]) continue;
      work += length;
    }
    this.advance(work, temporaries, sorting);
  }

  private advance(work: number, temporaries: unknown[], sorting = 0): void {
    if (this.isCounting || this.openLogs > 0) return;
    this.work += work;
    if (this.work < this.dueAt) return;
    if (this.cost > this.budget) throw new OutOfBudget();

    const before = this.counter.cost;
    const census: Census = { held: [], added: 0, sorting };
    for (const [holder, cells] of this.count([...temporaries, ...this.variables()])) {
      const given = this.input.get(holder);
      if (given === undefined) census.held.push([holder, cells]);
      else census.added += Math.max(0, cells - given);
    }
    this.censuses.push(census);
    this.dueAt = this.work + (this.counter.cost - before) * WORK_BETWEEN_CENSUSES;
  }

  /** Each call has its own variables, but those around it are shared, and are read only once. */
  private variables(): unknown[] {
    const values: unknown[] = [];
    const read = new Set<Variable>();
    for (const { callee, site, scope } of this.frames) {
      this.sites[site].variables.forEach((variable, index) => {
        if (variable.owner === callee || !read.has(variable)) values.push(valueIn(scope, index));
        if (variable.owner !== callee) read.add(variable);
      });
    }
    return values;
  }

  private count(roots: unknown[]): Map<Holder, number> {
    if (this.isCounting) return new Map();
    this.isCounting = true;
    try {
      return this.counter.count(roots);
    } finally {
      this.isCounting = false;
    }
  }
}
