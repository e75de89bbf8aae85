// What the constraints say about each part of the inputs, and the names that they call the parts by.
import type { Input } from './model';
import { isLinked } from './starter';

/** One level of an input, such as `grid`, `grid[i]` or `grid[i][j]`, or a field of a tuple. */
export class Part {
  readonly holds: 'array' | 'nodes' | 'text' | 'letter' | 'number' | 'other';
  /** An array's elements, a string's letters, or the values of a list or a tree. */
  readonly item?: Part;
  /** A list's or a tree's length is its number of nodes. */
  readonly length: Quantity = { part: this, min: 0, max: Infinity };
  readonly value: Quantity = { part: this, min: -Infinity, max: Infinity };
  /** For a tuple, such as `[from, to, price]`: a part for each place in it. */
  fields?: Part[];
  /** The only values allowed, where they are not a whole range. */
  choices?: (number | string)[];
  alphabet?: string;
  sorted?: boolean;
  unique?: boolean;
  search?: boolean;
  /** For a list of edges. */
  tree?: boolean;
  noLoops?: boolean;
  noRepeats?: boolean;
  /** For a vertex: the input that counts the vertices. */
  vertexOf?: string;
  interval?: { strict: boolean };
  /** For rows: all are as long as each other, or also as long as the whole. */
  layout?: 'grid' | 'square';

  constructor(
    readonly input: Input,
    readonly level = 0,
    readonly label = input.name,
    /** For a field: its place in the tuple. */
    readonly place?: number,
  ) {
    const { base, depth, node } = input.type;
    const plain = base === 'char' ? 'letter' : base === 'boolean' ? 'other' : 'number';
    if (level < depth) this.holds = 'array';
    else if (node === 'quadTree') this.holds = 'other';
    else if (isLinked(base)) this.holds = level === depth ? 'nodes' : 'number';
    else if (base === 'string') this.holds = level === depth ? 'text' : 'letter';
    else this.holds = plain;

    const step = this.holds === 'nodes' ? '.val' : `[${'ijk'[level % 3]}]`;
    if (/array|nodes|text/.test(this.holds)) this.item = new Part(input, level + 1, label + step);
  }

  /** This part and all below it, with a tuple's fields in place of its elements. */
  all(): Part[] {
    const below = this.fields ?? (this.item ? [this.item] : []);
    return [this, ...below.flatMap((part) => part.all())];
  }

  /** Makes it a tuple of that many fields. Empty if it cannot be one. */
  asTuple(width: number): Part[] {
    const { input, level, label } = this;
    const isInnermost = level === input.type.depth - 1 && !isLinked(input.type.base);
    if (!isInnermost || width > MAX_FIELDS || !narrow(this.length, width, width)) return [];
    return (this.fields ??= Array.from(
      { length: width },
      (_, place) => new Part(input, level + 1, `${label}[${place}]`, place),
    ));
  }
}

const MAX_FIELDS = 6;

/** A number that a constraint can speak of: a part's length or its value. */
export interface Quantity {
  readonly part: Part;
  min: number;
  max: number;
  /** A `bigint`'s bounds, which the two above hold only roughly. */
  exact?: { min?: bigint; max?: bigint };
}

/** One side of a comparison, as JavaScript's tokens, such as `[nums.length, '-', '1']`. */
export type Term = (Quantity | string)[];

export interface Comparison {
  low: Term;
  sign: '<' | '<=' | '===' | '!==';
  high: Term;
  wording: string;
}

const REFERENCE = /^([\w$]+)((?:\[[a-z\d]\])*)(?:\.(length|size|val)(?:\(\))?)?$/i;

/** All that has been read of the constraints so far. */
export class Facts {
  readonly roots: Part[];
  /** What no single range holds, and so becomes a rule. */
  comparisons: Comparison[] = [];
  maxCalls = Infinity;
  /** Names that the page defines, as in `n == nums.length` or `edges[i] = [a, b]`. */
  private readonly aliases = new Map<string, Quantity[]>();

  /** `renamed` maps the page's names for inputs to the signature's. A function has no `methods`. */
  constructor(
    inputs: Input[],
    readonly methods: string[],
    private readonly renamed: Map<string, string>,
  ) {
    this.roots = inputs.map((input) => new Part(input));
  }

  define(name: string, quantities: Quantity[]): void {
    this.aliases.set(keyOf(name), quantities);
  }

  isFree(name: string): boolean {
    return /^[a-z]\w*$/i.test(name) && !this.aliases.has(keyOf(name)) && !this.named(name)[0];
  }

  /** What `nums`, `grid[i]`, `Node.val` or a field stands for. Empty if that is not known. */
  partsOf(reference: string): Part[] {
    const [, name = '', brackets = '', property = ''] = REFERENCE.exec(reference) ?? [];
    const indexes: string[] = brackets.match(/\w/g) ?? [];
    // `graph[i][i]` is only the diagonal, and `nums[k]` is one element if `k` is an input.
    if (indexes.some((it, at) => indexes.indexOf(it) < at || this.named(it)[0])) return [];

    const aliased = this.aliases.get(keyOf(name))?.map(({ part }) => part);
    let parts = aliased?.filter(({ place }) => place !== undefined) ?? this.named(name);
    if (property && /^(?:list|tree)?node$/i.test(name)) {
      parts = this.roots.flatMap((root) => root.all()).filter(({ holds }) => holds === 'nodes');
    }
    for (const index of indexes) {
      parts = parts.flatMap((part) => {
        // `grid[0].length` is how pages name the width, but `nums[0]` is one element.
        const isWidth = brackets === '[0]' && property !== '' && part.item?.item;
        if (isWidth || !/\d/.test(index)) return part.item ?? [];
        const { min, max } = part.length;
        return (min === max && part.asTuple(min)[Number(index)]) || [];
      });
    }
    if (property.toLowerCase() !== 'val') return parts;
    return parts.flatMap((part) => (part.holds === 'nodes' ? part.item! : []));
  }

  quantitiesOf(reference: string): Quantity[] {
    const alias = this.aliases.get(keyOf(reference));
    if (alias) return alias.filter((it) => it === it.part.length || it.part.holds === 'number');
    const parts = this.partsOf(reference);
    if (/\.(?:length|size)/i.test(reference)) {
      return parts.every(({ item }) => item) ? parts.map(({ length }) => length) : [];
    }
    return parts.every(({ holds }) => holds === 'number') ? parts.map(({ value }) => value) : [];
  }

  /** Several, where a class's methods share a parameter's name. */
  private named(written: string): Part[] {
    const name = this.renamed.get(written) ?? written;
    const exact = this.roots.filter(({ label }) => label === name);
    if (exact.length > 0) return exact;
    return this.roots.filter(({ label }) => label.toLowerCase() === name.toLowerCase());
  }
}

/** Copying flattens a subscript, so `a_i` and `ai` are one name. */
function keyOf(name: string): string {
  return name.replace(/[_{}]/g, '').toLowerCase();
}

export function isWhole(quantity: Quantity): boolean {
  return quantity === quantity.part.length || quantity.part.input.type.base !== 'float';
}

/** The rows of a matrix have one length between them, but its elements have no one value. */
export function isOneNumber(quantity: Quantity): boolean {
  const { level, place, layout, length } = quantity.part;
  return level === (place === undefined ? 0 : 1) || (quantity === length && layout !== undefined);
}

export function quantitiesIn(term: Term): Quantity[] {
  return [...new Set(term.filter((token) => typeof token !== 'string'))];
}

/** The quantity, where the term is nothing else. */
export function soleQuantity([first, second]: Term): Quantity | undefined {
  return typeof first === 'string' || second ? undefined : first;
}

/** Fails, and changes nothing, if no value would be left. */
export function narrow(quantity: Quantity, min: number, max: number): boolean {
  if (!(Math.max(quantity.min, min) <= Math.min(quantity.max, max))) return false;
  quantity.min = Math.max(quantity.min, min);
  quantity.max = Math.min(quantity.max, max);
  return true;
}
