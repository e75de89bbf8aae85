// Watches runs for things that are often a fault. Whether one is, `traps.ts` decides.
import type { TrapFacts } from '../../judge/trap';
import { isCollection } from '../../spec/parts';
import type { BadAnswer } from '../../spec/scene';
import type { HookName, Hooks, Site } from '../../syntax/hooks';
import { isMisspelling } from '../../syntax/names';
import { CHANGING } from '../profile';
import { brief, codeOf } from './brief';
import { type Invocation, Paths } from './paths';

export const OBSERVER_HOOKS: HookName[] = [
  ...(['step', 'enter', 'return', 'turn', 'statement'] as const),
  ...(['read', 'field', 'write', 'binary', 'call', 'create', 'use'] as const),
];

/** The first time in a run that a trap showed at a site. */
export interface TrapSighting {
  site: number;
  facts: TrapFacts;
  /** The run then crashed on what it got there. */
  hasCrashed?: boolean;
  /** Right code does this kind of thing too, but not in this way. */
  isPlain?: boolean;
}

export interface Observation {
  runs: TrapSighting[][];
  /** For the site of each condition: 1 if it was ever true, plus 2 if it was ever false. */
  outcomes: number[];
  /** The sites of the statements that ran. */
  reached: number[];
}

export const ALWAYS_TRUE = 1;
export const BOTH_OUTCOMES = 3;

/** These leave their receiver as it was, so to call one and drop the result does nothing. */
const PURE =
  /^(to[A-Z]\w+|slice|concat|filter|flat|join|split|trim\w*|replace\w*|substr\w*|pad\w+|repeat)$/;
const NUMERIC = /^-?\d+(\.\d+)?$/;
/** A collection is searched for an equal array only up to this size. */
const MAX_SEARCHED = 200;
const MAX_FIELDS = 12;

export class Observer {
  private readonly runs: TrapSighting[][] = [];
  private readonly outcomes: number[] = [];
  private readonly paths: Paths;
  private sightings = new Map<string, TrapSighting>();
  /** The objects that are in two places at once. To change one is the trap. */
  private aliased = new Map<unknown, TrapSighting>();
  /** The arrays that were pushed into another, with what they held then. */
  private stored = new Map<unknown[], string>();
  /** The parts that each joined string was made of. */
  private joined = new Map<string, string>();
  /** The names of the fields that the code assigns to anywhere. */
  private readonly assigned: Set<string | undefined>;
  /** Whether the code anywhere compares something with -1 or 0, as it would the result of a search. */
  private readonly testsForMiss: boolean;
  private hasNaN = false;
  private parts: unknown[] = [];
  private lastMiss?: { site: number; lookup: string; facts: TrapFacts };
  /** The last search for an index, if it found nothing. */
  private lastSearch?: [site: number, facts: TrapFacts];
  private lastCall?: { site: number; value: unknown; receiver: unknown; length?: number };

  constructor(private readonly sites: Site[]) {
    this.paths = new Paths(sites, (site, facts) => this.see(site, facts));
    const writes = sites.filter(({ kind }) => kind === 'write');
    this.testsForMiss = sites.some(
      ({ text }) =>
        /[<>=] ?(-1|0)\b|(-1|\b0) ?[<>=!]|~/.test(text) && !/^(let|var|const|for)\b/.test(text),
    );
    this.assigned = new Set(writes.map(({ text }) => text.split('.').at(-1)));
  }

  get observation(): Observation {
    return { runs: this.runs, outcomes: this.outcomes, reached: [...this.paths.reached] };
  }

  get hooks(): Partial<Hooks<Invocation>> {
    return {
      ...this.paths.hooks,
      read: (site, value, object, key) => (this.read(site, value, object, key), value),
      field: (site, value, object, key) => (this.field(site, value, object, key), value),
      write: (site, value, object, key) => (this.wrote(site, value, object, key), value),
      binary: (site, value, left, right) => (this.calculated(site, value, left, right), value),
      call: (site, value, receiver, args) => (this.called(site, value, receiver, args), value),
      create: (site, value) => (this.created(site, value), value),
      use: (site, value) => (this.used(site, value), value),
    };
  }

  begin(): void {
    [this.sightings, this.aliased, this.stored, this.joined] = [
      new Map(),
      new Map(),
      new Map(),
      new Map(),
    ];
    [this.lastMiss, this.lastSearch, this.hasNaN] = [undefined, undefined, false];
    this.paths.begin();
  }

  end(wasStopped: boolean, thrown: unknown): void {
    if (wasStopped) this.paths.stopped();
    this.misfitted((thrown as BadAnswer | undefined)?.misfit);
    const { lastMiss } = this;
    const isOverNothing = thrown instanceof TypeError && /undefined|iterable/.test(thrown.message);
    if (isOverNothing && lastMiss && this.feeds(lastMiss.site, this.paths.lastStatement)) {
      this.sightings.delete(`${lastMiss.facts.trap} ${lastMiss.site}`);
      const { site, facts } = lastMiss;
      this.sightings.set('crash', { site, facts, hasCrashed: true });
    }
    this.runs.push([...this.sightings.values()]);
  }

  private misfitted(misfit: BadAnswer['misfit']): void {
    const { answer } = this.paths;
    if (!misfit || !answer || answer.value !== misfit.value) return;
    const { value, wanted, returned } = misfit;
    // These stand for "nothing was found", so the fault is where the search went wrong.
    if ([null, -1, Infinity, -Infinity].includes(value as number)) return;
    this.see(answer.site, { trap: 'wrong-type', wanted, returned });
  }

  /** Whether the value at one site is used at another, directly or through a variable. */
  private feeds(source: number, target: number): boolean {
    const [from, to] = [this.sites[source], this.sites[target]];
    if (from.line >= to.line && to.text.includes(from.text)) return true;
    const statement = this.sites.findLast((it, at) => at < source && it.kind === 'statement');
    const [, name] = /(\w+) *= *$/.exec(statement?.text.split(from.text)[0] ?? '') ?? [];
    return !!name && new RegExp(`\\b${name}\\b`).test(to.text);
  }

  private see(site: number, facts: TrapFacts, isPlain?: boolean): void {
    const key = `${facts.trap} ${site}`;
    if ((isPlain || !this.sightings.has(key)) && !this.paths.isLogging)
      this.sightings.set(key, { site, facts, isPlain });
  }

  private partOf(site: number, index = 0): string {
    return codeOf(this.sites[site].parts[index]);
  }

  private read(site: number, value: unknown, object: unknown, key: unknown): void {
    if (typeof object === 'function' && value === undefined && /\.\w+$/.test(this.partOf(site))) {
      return this.see(site, { trap: 'uncalled-method', method: this.partOf(site) });
    }
    if (value !== undefined) return this.inherited(site, object, key);
    if (object === undefined || object === null) return;
    const lookup = `${this.partOf(site)}[${brief(key)}]`;
    const { length } = object as unknown[];
    const isOutside =
      typeof key === 'number' && !(Number.isInteger(key) && key >= 0 && key < length);
    const facts: TrapFacts =
      isOutside && typeof length === 'number'
        ? { trap: 'out-of-bounds', array: this.partOf(site), index: String(key), length }
        : { trap: 'missing-key', lookup };
    this.lastMiss = { site, lookup, facts };
    if (facts.trap === 'out-of-bounds') this.see(site, facts);
  }

  private inherited(site: number, object: unknown, key: unknown, part = 0): void {
    if (typeof key !== 'string' || !(key in Object.prototype) || !isPlainObject(object)) return;
    if (Object.hasOwn(object, key)) return;
    this.see(site, { trap: 'inherited-key', object: this.partOf(site, part), key });
  }

  private field(site: number, value: unknown, object: unknown, key: string): void {
    const { text } = this.sites[site];
    if (value === undefined) return this.missed(site, object, key);
    if (typeof value !== 'function' || /prototype|constructor/.test(text)) return;
    const isBuiltIn = typeof object === 'string' || isCollection(object);
    if (isBuiltIn) this.see(site, { trap: 'uncalled-method', method: codeOf(text) });
  }

  private missed(site: number, object: unknown, field: string): void {
    const { text } = this.sites[site];
    const isListed = typeof object === 'string' || Array.isArray(object);
    if ((isListed || isCollection(object)) && text.endsWith(isListed ? '.size' : '.length')) {
      return this.see(site, { trap: 'length-or-size', expression: codeOf(text) });
    }
    // A field that is only set on some objects, such as the end of a word in a trie, is no typo.
    if (object === undefined || object === null || this.assigned.has(field)) return;
    const fields = isListed ? ['length'] : Object.keys(object).slice(0, MAX_FIELDS);
    const nearest = !(field in Object(object)) && fields.find((it) => isMisspelling(field, it));
    if (nearest)
      this.see(site, { trap: 'missing-field', holder: this.partOf(site), field, nearest });
  }

  private wrote(site: number, value: unknown, object: unknown, key: unknown): void {
    this.changed(site, object);
    const { name, text, line } = this.sites[site];
    const { lastCall } = this;
    const popped = lastCall && lastCall.receiver === object && this.sites[lastCall.site];
    if (popped && popped.name === 'pop' && popped.line === line && lastCall.value === value) {
      const isOnly = key === lastCall.length && (key === 0 || key === 1) && /\[[01]\]$/.test(text);
      if (isOnly) this.see(site, { trap: 'put-back', array: this.partOf(site) });
    }
    // Once there is a NaN, it spreads, and a later one need not come from undefined.
    if (!Number.isNaN(value) || this.hasNaN) return;
    this.hasNaN = true;
    if (name === '=') return;
    const lookup = `${this.partOf(site)}[${brief(key)}]`;
    const isStep = name === '++' || name === '--';
    const expression = codeOf(text) + (isStep ? name : ` ${name} …`);
    // The undefined of `a[i] += b` may be on either side.
    this.see(site, {
      trap: 'undefined-arithmetic',
      expression,
      lookup: isStep ? lookup : undefined,
    });
  }

  private changed(site: number, object: unknown): void {
    if (this.paths.input.has(object)) this.see(site, { trap: 'changed-input' });
    const sighting = this.aliased.get(object);
    if (!sighting) return;
    // A path that is pushed again and again is not a table, unless it is written as one.
    const isPushed = this.sites[sighting.site].name === 'push';
    if (!isPushed || this.sites[site].text.includes('][')) this.see(sighting.site, sighting.facts);
  }

  private created(site: number, value: unknown): void {
    if (/^\[\.\.\.[\w.]+\]$/.test(this.sites[site].text)) this.copied(site, value);
    if (!(value instanceof Set) || value.size > MAX_SEARCHED || !Array.isArray([...value][0]))
      return;
    const items = [...value].filter(Array.isArray);
    const twice = items.find((it, at) =>
      items.slice(0, at).some((other) => areEqualArrays(it, other)),
    );
    if (twice) this.see(site, { trap: 'array-key', array: brief(twice) });
  }

  private copied(site: number, copy: unknown): void {
    const facts: TrapFacts = { trap: 'shallow-copy', copy: codeOf(this.sites[site].text) };
    for (const row of Array.isArray(copy) ? copy.slice(0, MAX_SEARCHED) : []) {
      if (Array.isArray(row) && !this.aliased.has(row)) this.aliased.set(row, { site, facts });
    }
  }

  private madeRows(site: number, rows: unknown): void {
    const last: unknown = Array.isArray(rows) && rows.length > 1 && rows.at(-1);
    if (typeof last !== 'object' || last === null || last !== (rows as unknown[]).at(-2)) return;
    const count = (rows as unknown[]).length - (rows as unknown[]).indexOf(last);
    this.aliased.set(last, { site, facts: { trap: 'shared-rows', rows: count } });
  }

  private calculated(site: number, value: unknown, left: unknown, right: unknown): void {
    const { name } = this.sites[site];
    const values = (): string => `${brief(left)} ${name} ${brief(right)}`;
    if (
      typeof left === 'function' &&
      typeof right === 'number' &&
      /\.\w+$/.test(this.partOf(site))
    ) {
      this.see(site, { trap: 'uncalled-method', method: this.partOf(site) });
    }
    if (name === 'in' && value) this.inherited(site, right, left, 1);
    if (Number.isNaN(value)) this.madeNaN(site, [left, right], values);
    if (/^[-+*]=?$/.test(name) && isRounded(value) && ![left, right].some(isSentinel)) {
      const expression = codeOf(this.sites[site].text);
      this.see(site, { trap: 'lost-precision', expression, values: values() });
    }
    if (typeof value === 'string' && name === '+') this.join(site, value, [left, right]);
    if (typeof value === 'string') {
      const literal = this.sites[site].parts.findIndex((it) => /^['"]/.test(it));
      this.separated(site, value, [left, right][literal]);
    }
    const isEquality = /^[!=]==?$/.test(name);
    if (isEquality && Array.isArray(left) && left !== right && areEqualArrays(left, right)) {
      this.see(site, { trap: 'array-key', array: brief(left) });
    }
    const [text, number] = typeof left === 'string' ? [left, right] : [right, left];
    if (typeof text !== 'string' || typeof number !== 'number' || !NUMERIC.test(text)) return;
    if (name.startsWith('+') || (name.length === 3 && isEquality && text === String(number))) {
      this.see(site, { trap: 'string-number', values: values(), result: brief(value) });
    }
  }

  private madeNaN(site: number, operands: unknown[], values: () => string): void {
    this.hasNaN = true;
    if (operands.some(Number.isNaN)) return;
    const expression = codeOf(this.sites[site].text);
    if (!operands.includes(undefined)) {
      return this.see(site, { trap: 'not-a-number', expression, values: values() });
    }
    const { lastMiss } = this;
    const lookup = lastMiss && this.feeds(lastMiss.site, site) ? lastMiss.lookup : undefined;
    this.see(site, { trap: 'undefined-arithmetic', expression, values: values(), lookup });
  }

  private join(site: number, key: string, parts: unknown[]): void {
    if (key.length > 60 || parts.some((it) => typeof it === 'object')) return;
    const second = parts.join(', ');
    const first = this.joined.get(`${site} ${key}`) ?? second;
    this.joined.set(`${site} ${key}`, first);
    if (first !== second) this.see(site, { trap: 'joined-key', key: brief(key), first, second });
  }

  private called(site: number, value: unknown, receiver: unknown, args: unknown[]): void {
    const { name } = this.sites[site];
    const [first] = args;
    this.lastCall = { site, value, receiver, length: (receiver as unknown[] | undefined)?.length };
    if (CHANGING.test(name)) this.changed(site, receiver);
    if (name === 'join' || name === 'split') this.separated(site, receiver, first);
    if (name === 'forEach') this.paths.ranForEach(site);
    if (receiver === Math && Number.isNaN(value)) {
      this.madeNaN(site, args, () => `Math.${name}(${args.slice(0, 4).map(brief).join(', ')})`);
    }
    if (receiver === Object && /^(keys|entries)$/.test(name)) this.enumerated(site, first);
    if (receiver === Array && name === 'from' && args.length === 1) this.copied(site, value);
    if (/^(map|from)$/.test(name) && Array.isArray((value as unknown[] | undefined)?.[0]))
      this.madeRows(site, value);
    if (
      /^(Number|parseInt)\(/.test(this.sites[site].text) &&
      first === undefined &&
      Number.isNaN(value)
    )
      this.madeNaN(site, args, () => `${this.sites[site].text.split('(')[0]}(undefined)`);
    if (/^(indexOf|findIndex)$/.test(name)) this.searched(site, value, first);
    if (!isCollection(receiver)) return;
    if (value === undefined && /^(get|at|pop|shift|find|findLast)$/.test(name)) {
      const lookup = `${this.partOf(site)}.${name}(${name.startsWith('find') ? '…' : args.map(brief).join()})`;
      this.lastMiss = { site, lookup, facts: { trap: 'missing-key', lookup } };
    }
    const isMiss = value === undefined || value === false || value === -1;
    if (
      Array.isArray(first) &&
      // The search is slow, and an endless run would repeat it thousands of times.
      !this.sightings.has(`array-key ${site}`) &&
      (name === 'add' || (isMiss && /^(has|get|includes|indexOf)$/.test(name)))
    ) {
      const keys = [...(receiver instanceof Map ? receiver.keys() : receiver)].slice(-MAX_SEARCHED);
      if (keys.some((it) => it !== first && areEqualArrays(first, it)))
        this.see(site, { trap: 'array-key', array: brief(first) });
    }
    if (Array.isArray(receiver)) this.calledOnArray(site, value, receiver, first);
  }

  private searched(site: number, index: unknown, item: unknown): void {
    this.lastSearch = undefined;
    if (index !== -1) return;
    const { name } = this.sites[site];
    const lookup = `${this.partOf(site)}.${name}(${name === 'indexOf' ? brief(item) : '…'})`;
    this.lastSearch = [site, { trap: 'missing-key', lookup, gave: '-1' }];
    if (!this.testsForMiss) this.see(...this.lastSearch);
  }

  private calledOnArray(site: number, value: unknown, array: unknown[], first: unknown): void {
    const { name } = this.sites[site];
    if (name === 'slice' || (name === 'map' && (value as unknown[])[0] === array[0]))
      this.copied(site, value);
    if (name === 'filter' && first === Boolean && array.includes(0))
      this.see(site, { trap: 'falsy-value', tested: 'an item', value: '0' });
    const isAtMiss = name === 'splice' && first === -1 && this.partOf(site, 1) !== '-1';
    if (isAtMiss && this.lastSearch) this.see(...this.lastSearch, true);
    if (name === 'join' && first === '') this.join(site, value as string, array);
    if (name === 'fill' || (name === 'push' && Array.isArray(first))) this.madeRows(site, array);
    if (/^(sort|toSorted)$/.test(name)) this.sorted(site, value as unknown[], first);
    if (name !== 'push' || !Array.isArray(first) || first.length > MAX_SEARCHED) return;
    // Right code often stores an array and then fills it, but it does not store that one again.
    const now = brief(first);
    const was = this.stored.get(first) ?? now;
    this.stored.set(first, was);
    const facts: TrapFacts = { trap: 'missing-copy', array: this.partOf(site, 1), was, now };
    if (was !== now) this.see(site, facts);
  }

  private separated(site: number, receiver: unknown, separator: unknown): void {
    const { input } = this.paths;
    if (typeof separator !== 'string' || separator === '') return;
    const isPiece = (it: unknown): boolean => it !== receiver && String(receiver).includes(`${it}`);
    const texts = Array.isArray(receiver)
      ? receiver
      : [...input].filter((it) => typeof it === 'string').filter(isPiece);
    const text = texts.find(
      (it) => input.has(it) && typeof it === 'string' && it.includes(separator),
    );
    if (text)
      this.see(site, { trap: 'separator-in-data', separator: brief(separator), text: brief(text) });
  }

  private sorted(site: number, items: unknown[], compare: unknown): void {
    if (typeof compare === 'function') {
      const isBoolean = items.length > 1 && typeof compare(items[0], items[1]) === 'boolean';
      return isBoolean ? this.see(site, { trap: 'boolean-comparator' }) : undefined;
    }
    const numbers = items.map((it) => (Array.isArray(it) ? it[0] : it));
    const at = numbers.findIndex((it, index) => typeof it === 'number' && it > numbers[index + 1]);
    if (at >= 0)
      this.see(site, { trap: 'text-sort', before: brief(items[at]), after: brief(items[at + 1]) });
  }

  private enumerated(site: number, object: unknown): void {
    const key = isPlainObject(object) && Object.keys(object).find((it) => NUMERIC.test(it));
    if (key) this.see(site, { trap: 'string-keys', key });
  }

  private used(site: number, value: unknown): void {
    const { name: role, text, parts } = this.sites[site];
    const isMethod = typeof value === 'function' && /\.\w+$/.test(text);
    if (isMethod) this.see(site, { trap: 'uncalled-method', method: codeOf(text) });
    if (role === 'part') this.parts.push(value);
    if (role === 'template') this.join(site, value as string, this.parts.splice(-parts.length));
    if (role === 'enumerated') {
      const isListed = typeof value === 'string' || Array.isArray(value);
      const facts = { trap: 'for-in', collection: codeOf(text) } as const;
      if (isListed && value.length > 0) this.see(site, facts, !this.isIndexed(text));
      else if (!isListed && Symbol.iterator in Object(value) && Object.keys(value!).length === 0)
        this.see(site, { ...facts, findsNothing: true }, true);
      else this.enumerated(site, value);
    }
    if (role === 'discarded') this.discarded(site, value);
    if (role !== 'tested') return;
    this.outcomes[site] |= value ? 1 : 2;
    const isStored = value === 0 || value === '' || (value === false && /\]$|\.get\(/.test(text));
    if (isStored && !/[<>=%&]|\.(length|size)\b/.test(text.replace(/\[.*\]|(?<=\w)\(.*\)/s, ''))) {
      this.see(site, { trap: 'falsy-value', tested: codeOf(text), value: brief(value) });
    }
  }

  private isIndexed(collection: string): boolean {
    return this.sites.some(({ parts, text }) => parts[0] === collection && !/\.length$/.test(text));
  }

  private discarded(site: number, value: unknown): void {
    const { text } = this.sites[site];
    if (/^[\w.[\]]+ ?([-+*/%^|&]|>>>?|<<) ?[\w.[\]]+$/.test(text))
      return this.see(site, {
        trap: 'unused-result',
        expression: codeOf(text),
        value: brief(value),
      });
    const call = this.lastCall && this.sites[this.lastCall.site];
    if (call?.text !== text) return;
    const { receiver } = this.lastCall!;
    const isBuiltIn = typeof receiver === 'string' || Array.isArray(receiver);
    if (
      (receiver === Math || (isBuiltIn && PURE.test(call.name))) &&
      brief(value) !== brief(receiver)
    ) {
      this.see(site, { trap: 'unused-result', expression: codeOf(text), value: brief(value) });
    }
  }
}

function isRounded(value: unknown): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** It stands for "more than any", so its exact value does not matter. */
function isSentinel(value: unknown): boolean {
  const size = typeof value === 'number' && Math.abs(value);
  return size === Number.MAX_SAFE_INTEGER || size === Number.MAX_VALUE;
}

function isPlainObject(value: unknown): value is object {
  return (
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}

function areEqualArrays(first: unknown[], second: unknown): boolean {
  return (
    Array.isArray(second) &&
    first.length === second.length &&
    first.every((it, at) => it === second[at])
  );
}
