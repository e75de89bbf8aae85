// Follows where a run goes: a return that is missing or lost, and a loop or recursion with no end.
import type { TrapFacts } from '../../judge/trap';
import {
  argumentsOf,
  type Hooks,
  type Scope,
  type Site,
  UNSET,
  valuesIn,
} from '../../syntax/hooks';
import { brief, isNode } from './brief';

export interface Invocation {
  site: number;
  args: unknown[];
  /** The site of the statement that is running. */
  statement?: number;
}

/** A state that comes back this often, in a run that never ends, is why it never ends. */
const ENDLESS_REPEATS = 20;
const MAX_CHAIN = 8;
const MAX_INPUT_PARTS = 300;

export class Paths {
  lastStatement = 0;
  /** The statements of all runs so far. */
  readonly reached = new Set<number>();
  /** The last `return` that went back to the judge. */
  answer?: { site: number; value: unknown };
  /** The objects and strings that the judge passed in, however deep. */
  readonly input = new Set<unknown>();
  private stack: Invocation[] = [];
  /** For each loop that is running, how often it has been in each state. */
  private loops = new Map<number, Map<string, number>>();
  /** For each loop, its state at the last turn. */
  private readonly states = new Map<number, string>();
  private endless?: [site: number, facts: TrapFacts];
  /** For each function without a name, the first `return` that gave a value. */
  private returns = new Map<number, [site: number, value: unknown]>();
  /** The functions that have such a `return`. */
  private readonly givers: Set<number | undefined>;
  private readonly ids = new WeakMap<object, number>();
  private lastId = 0;

  constructor(
    private readonly sites: Site[],
    private readonly see: (site: number, facts: TrapFacts) => void,
  ) {
    const returns = sites.filter(
      ({ kind, text }) => kind === 'return' && /^return\b\s*[^\s;]/.test(text),
    );
    this.givers = new Set(returns.map(({ owner }) => owner));
  }

  readonly hooks: Partial<Hooks<Invocation>> = {
    enter: (site, scope) => this.enter(site, scope),
    exit: () => void this.stack.pop(),
    suspend: (_, value) => (this.stack.pop(), value),
    resume: (invocation, value) => (this.stack.push(invocation), value),
    statement: (site) => this.statement(site),
    turn: (site, scope) => this.turn(site, scope),
    return: (site, value) => (this.returned(site, value), value),
  };

  /** What is only printed does not reach the answer. */
  get isLogging(): boolean {
    const statement = this.stack.at(-1)?.statement;
    return statement !== undefined && this.sites[statement].text.startsWith('console.');
  }

  begin(): void {
    [this.stack, this.loops, this.returns, this.endless] = [[], new Map(), new Map(), undefined];
    this.answer = undefined;
    this.input.clear();
  }

  /** The run has used up its steps. */
  stopped(): void {
    this.stack = [];
    if (this.endless) this.see(...this.endless);
  }

  ranForEach(call: number): void {
    const { line, endLine, parts } = this.sites[call];
    for (const [owner, [site, value]] of this.returns) {
      const callback = this.sites[owner];
      const isInside = callback.line >= line && callback.line <= endLine;
      if (isInside && parts[1]?.startsWith(callback.text))
        this.see(site, { trap: 'return-in-for-each', value: brief(value) });
    }
  }

  private returned(site: number, value: unknown): void {
    const { kind, owner, text } = this.sites[site];
    const invocation = this.stack.at(-1);
    if (this.stack.length === 1 && kind === 'return') this.answer = { site, value };
    if (owner === undefined || invocation?.site !== owner || !this.givers.has(owner)) return;
    const isNamed = this.sites[owner].name !== '';
    if (kind === 'end' && isNamed) {
      this.see(invocation.statement ?? site, {
        trap: 'missing-return',
        call: this.callText(invocation),
      });
    }
    // `return list.push(item)` is only a short way to go on to the next item.
    const isMeant =
      value !== undefined &&
      /^return\b/.test(text) &&
      !/\.(push|set|add)\(|\+\+|[^=!<>]=[^=>]/.test(text);
    if (!isNamed && isMeant && !this.returns.has(owner)) this.returns.set(owner, [site, value]);
  }

  private statement(site: number): void {
    const invocation = this.stack.at(-1);
    if (invocation) invocation.statement = site;
    this.lastStatement = site;
    this.reached.add(site);
    // A loop's site comes right after that of its statement. It starts afresh here.
    this.loops.delete(site + 1);
  }

  private turn(site: number, scope: Scope): void {
    const loop = this.sites[site];
    if (this.endless || /^for\b.*\b(of|in)\b/s.test(loop.text)) return;
    const values = valuesIn(loop, scope);
    this.lastStatement = site;
    const all = loop.variables
      .map(({ name, kind }, index) => ({ name, kind, value: values[index] }))
      .filter(({ value }) => value !== UNSET && typeof value !== 'function');
    const words: string[] = loop.text.match(/(?<![.\w$])[\w$]+/g) ?? [];
    const tested = all.filter(({ name }) => words.includes(name));
    const watched = tested.length > 0 ? tested : all.filter(({ kind }) => kind !== 'const');
    const state = watched.map(({ value }) => this.fingerprint(value)).join();

    const previous = this.states.get(site);
    this.states.set(site, state);
    const counts = this.loops.get(site) ?? new Map<string, number>();
    this.loops.set(site, counts.set(state, (counts.get(state) ?? 0) + 1));
    // An object that is only the same object, as a queue is, may still be changing inside.
    const moving = watched.filter(({ value }) => isPlainOrNode(value));
    if (counts.get(state)! < ENDLESS_REPEATS || moving.length === 0) return;
    const stuck = moving.slice(0, 4).map(({ name, value }) => `${name} = ${brief(value)}`);
    // Where every turn is the same, the line that it ends on is the one that makes no progress.
    const last = state === previous ? this.stack.at(-1)?.statement : undefined;
    this.endless = [last ?? site, { trap: 'endless-loop', state: stuck, loopLine: loop.line }];
  }

  private enter(site: number, scope: Scope): Invocation {
    const { stack } = this;
    const args = argumentsOf(this.sites, site, scope);
    const invocation = { site, args };
    if (stack.length === 0) this.takeInput(args);
    stack.push(invocation);
    // Looking only now and then keeps a deep stack cheap.
    if (this.endless || stack.length % (ENDLESS_REPEATS * MAX_CHAIN) !== 0) return invocation;
    const isSame = (a: Invocation, b: Invocation): boolean =>
      a.site === b.site && a.args.every((it, index) => Object.is(it, b.args[index]));
    const named = stack.filter((it) => this.sites[it.site].name !== '' && it.args.length > 0);
    const repeats = named.flatMap((it, index) => (isSame(it, named.at(-1)!) ? [index] : []));
    if (repeats.length < ENDLESS_REPEATS) return invocation;
    const again = named.findIndex((it, index) =>
      named.slice(0, index).some((other) => isSame(it, other)),
    );
    const chain = named.slice(
      named.findIndex((it) => isSame(it, named[again])),
      again,
    );
    const caller = stack[stack.indexOf(named[again]) - 1];
    const calls = chain.map((it) => this.callText(it));
    this.endless = [caller.statement ?? caller.site, { trap: 'endless-recursion', calls }];
    return invocation;
  }

  private takeInput(values: unknown[]): void {
    for (const value of values) {
      if (!value || this.input.has(value) || this.input.size > MAX_INPUT_PARTS) continue;
      if (typeof value === 'string' || typeof value === 'object') this.input.add(value);
      if (typeof value === 'object') this.takeInput(Object.values(value));
    }
  }

  private callText({ site, args }: Invocation): string {
    return `${this.sites[site].name || 'function'}(${args.map(brief).join(', ')})`;
  }

  private fingerprint(value: unknown): string {
    if (typeof value !== 'object' || value === null) return String(value).slice(0, 200);
    if (!this.ids.has(value)) this.ids.set(value, ++this.lastId);
    const { length, size } = value as { length?: unknown; size?: unknown };
    return `#${this.ids.get(value)} ${Number(length ?? size)}`;
  }
}

function isPlainOrNode(value: unknown): boolean {
  return (typeof value !== 'object' && typeof value !== 'string') || isNode(value);
}
