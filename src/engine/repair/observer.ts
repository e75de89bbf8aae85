// Watches a run for things that are often a fault. Whether one is, `symptom.ts` decides.
import type { Symptom } from '../judge/result';
import { show } from '../spec/scene';
import { clip } from '../../support/words';
import { type HookName, type Hooks, type Scope, type Site, UNSET, valuesIn } from '../syntax/hooks';

export const OBSERVER_HOOKS: HookName[] = [
  'step',
  'enter',
  'return',
  'turn',
  'statement',
  'read',
  'binary',
  'call',
];

/** The first time that a symptom showed at a site. */
export interface Sighting {
  site: number;
  symptom: Symptom;
}

interface Frame {
  site: number;
  args: unknown[];
  /** The site of the statement that is running. */
  statement?: number;
}

/** A state that comes back this often, in a run that never ends, is why it never ends. */
const ENDLESS_REPEATS = 20;
const MAX_CHAIN = 8;

export class Observer {
  private sightings = new Map<string, Sighting>();
  private stack: Frame[] = [];
  /** The arrays that were pushed into another, with what they held then. */
  private stored = new Map<unknown[], unknown[]>();
  /** For each loop that is running, how often it has been in each state. */
  private loops = new Map<number, Map<string, number>>();
  private endless?: Sighting;
  private readonly ids = new WeakMap<object, number>();
  private lastId = 0;

  constructor(private readonly sites: Site[]) {}

  readonly hooks: Partial<Hooks<Frame>> = {
    enter: (site, scope) => this.enter(site, scope),
    exit: () => void this.stack.pop(),
    suspend: (_, value) => (this.stack.pop(), value),
    resume: (frame, value) => (this.stack.push(frame), value),
    statement: (site) => this.statement(site),
    turn: (site, scope) => this.turn(site, scope),
    return: (site, value) => (this.returned(site), value),
    read: (site, value, object, key) => (
      value === undefined && this.missed(site, object, key),
      value
    ),
    binary: (site, value, left, right) => (this.calculated(site, value, left, right), value),
    call: (site, value, receiver, args) => (this.called(site, value, receiver, args), value),
  };

  begin(): void {
    [this.sightings, this.stored, this.loops] = [new Map(), new Map(), new Map()];
    this.stack = [];
    this.endless = undefined;
  }

  end(wasStopped: boolean): Sighting[] {
    return [...this.sightings.values(), ...(wasStopped && this.endless ? [this.endless] : [])];
  }

  private see(site: number, kind: Symptom['kind'], describe: () => Symptom): void {
    const key = `${kind} ${site}`;
    if (!this.sightings.has(key)) this.sightings.set(key, { site, symptom: describe() });
  }

  private missed(site: number, object: unknown, key: unknown): void {
    const isIndexed =
      Array.isArray(object) || typeof object === 'string' || ArrayBuffer.isView(object);
    if (!isIndexed || typeof key !== 'number') return;
    const { length } = object as unknown[];
    if (Number.isInteger(key) && key >= 0 && key < length) return;
    const array = tidy(this.sites[site].parts[0]);
    this.see(site, 'bad-index', () => ({ kind: 'bad-index', array, index: String(key), length }));
  }

  private calculated(site: number, value: unknown, left: unknown, right: unknown): void {
    const { name, text } = this.sites[site];
    const values = (): string => `${brief(left)} ${name} ${brief(right)}`;
    if (Number.isNaN(value) && !Number.isNaN(left) && !Number.isNaN(right)) {
      this.see(site, 'nan', () => ({ kind: 'nan', code: tidy(text), values: values() }));
    }
    const types = `${typeof left} ${typeof right}`;
    const isMixed = types === 'string number' || types === 'number string';
    if (isMixed && /^[!=]==$/.test(name) && String(left) === String(right)) {
      this.see(site, 'mixed-types', () => ({
        kind: 'mixed-types',
        left: brief(left),
        right: brief(right),
      }));
    }
  }

  private called(site: number, value: unknown, receiver: unknown, args: unknown[]): void {
    const { name, text, parts } = this.sites[site];
    if (receiver === Math && Number.isNaN(value) && !args.some(Number.isNaN)) {
      const values = `Math.${name}(${args.slice(0, 4).map(brief).join(', ')})`;
      this.see(site, 'nan', () => ({ kind: 'nan', code: tidy(text), values }));
    }
    if (!Array.isArray(receiver)) return;
    const [first] = args;
    if (name === 'fill' && Array.isArray(first) && receiver.length > 1) {
      this.see(site, 'shared-rows', () => ({ kind: 'shared-rows', rows: receiver.length }));
    }
    if ((name === 'sort' || name === 'toSorted') && !first) {
      const sorted = value as number[];
      const at = sorted.findIndex((it, index) => typeof it === 'number' && it > sorted[index + 1]);
      const [before, after] = [sorted[at], sorted[at + 1]];
      if (at >= 0) this.see(site, 'text-sort', () => ({ kind: 'text-sort', before, after }));
    }
    if (name !== 'push' || !Array.isArray(first)) return;
    // Right code often stores an array and then fills it, but it does not store that one again.
    const was = this.stored.get(first) ?? [...first];
    this.stored.set(first, was);
    if (was.length === first.length && was.every((it, index) => Object.is(it, first[index])))
      return;
    const array = tidy(parts[1]);
    this.see(site, 'changed-later', () => ({
      kind: 'changed-later',
      array,
      was: brief(was),
      now: brief(first),
    }));
  }

  private returned(site: number): void {
    const { kind, owner } = this.sites[site];
    const frame = this.stack.at(-1);
    if (kind !== 'end' || !frame || frame.site !== owner) return;
    const givesValues = this.sites.some(
      (it) => it.kind === 'return' && it.owner === owner && !/^return;?$/.test(it.text),
    );
    if (!givesValues) return;
    this.see(frame.statement ?? site, 'no-return', () => ({
      kind: 'no-return',
      call: this.callText(frame),
    }));
  }

  private statement(site: number): void {
    const frame = this.stack.at(-1);
    if (frame) frame.statement = site;
    // A loop's site comes right after that of its statement. It starts afresh here.
    this.loops.delete(site + 1);
  }

  private turn(site: number, scope: Scope): void {
    const loop = this.sites[site];
    if (this.endless || /^for\b.*\b(of|in)\b/s.test(loop.text)) return;
    const values = valuesIn(loop, scope);
    const all = loop.variables
      .map(({ name, kind }, index) => ({ name, kind, value: values[index] }))
      .filter(({ value }) => value !== UNSET && typeof value !== 'function');
    const words: string[] = loop.text.match(/(?<![.\w$])[\w$]+/g) ?? [];
    const tested = all.filter(({ name }) => words.includes(name));
    const watched = tested.length > 0 ? tested : all.filter(({ kind }) => kind !== 'const');
    const state = watched.map(({ value }) => this.fingerprint(value)).join();

    const counts = this.loops.get(site) ?? new Map<string, number>();
    this.loops.set(site, counts.set(state, (counts.get(state) ?? 0) + 1));
    // An object that is only the same object, as a queue is, may still be changing inside.
    const moving = watched.filter(({ value }) => isPlainOrNode(value));
    if (counts.get(state)! < ENDLESS_REPEATS || moving.length === 0) return;
    const variables = moving.slice(0, 4).map(({ name, value }) => ({ name, value: brief(value) }));
    this.endless = { site, symptom: { kind: 'stuck-loop', variables } };
  }

  private enter(site: number, scope: Scope): Frame {
    const { stack } = this;
    const values = valuesIn(this.sites[site], scope);
    const args = values.filter((_, index) => {
      const { kind, owner } = this.sites[site].variables[index];
      return kind === 'parameter' && owner === site;
    });
    const frame = { site, args };
    stack.push(frame);
    // Looking only now and then keeps a deep stack cheap.
    if (this.endless || stack.length % (ENDLESS_REPEATS * MAX_CHAIN) !== 0) return frame;
    const isSame = (a: Frame, b: Frame): boolean =>
      a.site === b.site && a.args.every((it, index) => Object.is(it, b.args[index]));
    const named = stack.filter((it) => this.sites[it.site].name !== '' && it.args.length > 0);
    const repeats = named.flatMap((it, index) => (isSame(it, named.at(-1)!) ? [index] : []));
    if (repeats.length < ENDLESS_REPEATS) return frame;
    const again = named.findIndex((it, index) =>
      named.slice(0, index).some((other) => isSame(it, other)),
    );
    const chain = named.slice(
      named.findIndex((it) => isSame(it, named[again])),
      again,
    );
    const caller = stack[stack.indexOf(named[again]) - 1];
    const calls = chain.map((it) => this.callText(it));
    this.endless = {
      site: caller.statement ?? caller.site,
      symptom: { kind: 'endless-recursion', calls },
    };
    return frame;
  }

  private callText({ site, args }: Frame): string {
    return `${this.sites[site].name || 'function'}(${args.map(brief).join(', ')})`;
  }

  private fingerprint(value: unknown): string {
    if (typeof value !== 'object' || value === null) return String(value).slice(0, 200);
    if (!this.ids.has(value)) this.ids.set(value, ++this.lastId);
    const { length, size } = value as { length?: unknown; size?: unknown };
    return `#${this.ids.get(value)} ${Number(length ?? size)}`;
  }
}

function isNode(value: unknown): value is { val: unknown } {
  return typeof value === 'object' && value !== null && 'val' in value;
}

function isPlainOrNode(value: unknown): boolean {
  return (typeof value !== 'object' && typeof value !== 'string') || isNode(value);
}

function brief(value: unknown): string {
  return clip(isNode(value) ? `node ${show(value.val)}` : show(value), 30);
}

/** Without the gaps that types have left. */
function tidy(code: string): string {
  return clip(code.replace(/\s+/g, ' ').replace(/(?<=[\w\])]) (?=[.[\]),])/g, ''), 60);
}
