// What the constraints say about each part of the inputs, and the names that they call the parts by.
import { isLinked, type Slot, type Starter } from './starter';

const MAX_FIELDS = 6;

/** Something that a constraint can speak of, such as `k`, `grid[i].length` or `edges[i][0]`. */
export class Part {
  readonly holds: 'array' | 'nodes' | 'text' | 'letter' | 'number' | 'other';
  /** An array's elements, a string's letters, or the values of a list or a tree. */
  readonly item?: Part;
  /** Present wherever `item` is. */
  readonly length?: Part;
  /** For a tuple, such as `[from, to, price]`: a part for each place in it. */
  fields: Part[] = [];
  min = -Infinity;
  max = Infinity;
  /** A `bigint`'s bounds, which the two above hold only roughly. */
  exact: { min?: bigint; max?: bigint } = {};
  /** The only numbers allowed, where they are not a whole range. */
  choices?: number[];
  alphabet?: string;
  sorted?: boolean;
  unique?: boolean;
  search?: boolean;
  /** For a list of edges. */
  tree?: boolean;
  /** For the end of an edge: the input that counts the vertices. */
  vertexOf?: string;
  /** There is one for the whole input, as for `k` or a matrix's width, and not one for each item. */
  isSingle: boolean;

  constructor(
    readonly slot: Slot,
    readonly path = slot.name,
    readonly level = 0,
  ) {
    this.holds = this.isLength ? 'number' : holdsAt(slot, level);
    this.isSingle = !/\[[ijk]\]|\.val/.test(path);
    if (this.isLength) this.min = 0;
    if (!/array|nodes|text/.test(this.holds)) return;
    const step = this.holds === 'nodes' ? '.val' : `[${'ijk'[level % 3]}]`;
    this.item = new Part(slot, path + step, level + 1);
    this.length = new Part(slot, `${path}.length`, level);
  }

  get isLength(): boolean {
    return this.path.endsWith('.length');
  }

  /** This part and all below it, with a tuple's fields in place of its elements. */
  all(): Part[] {
    const below = this.fields[0] ? this.fields : [this.item];
    return [this, ...[this.length, ...below].flatMap((part) => part?.all() ?? [])];
  }

  /** Fails, and changes nothing, if no value would be left. */
  narrow(min: number, max: number): boolean {
    if (!(Math.max(this.min, min) <= Math.min(this.max, max))) return false;
    [this.min, this.max] = [Math.max(this.min, min), Math.min(this.max, max)];
    return true;
  }

  /** Makes it a tuple, and gives its fields. Empty if it cannot be one. */
  asTuple(width: number): Part[] {
    const { slot, path, level, sorted, unique } = this;
    const isFlat = this.holds === 'array' && level === slot.depth - 1 && !isLinked(slot);
    const isPlain = isFlat && !sorted && !unique && width <= MAX_FIELDS;
    if (!isPlain || !this.length!.narrow(width, width)) return [];
    for (let place = this.fields.length; place < width; place++) {
      this.fields.push(new Part(slot, `${path}[${place}]`, level + 1));
    }
    return this.fields;
  }

  /** Even rows are valid wherever uneven ones are, so they are the safe reading of even examples. */
  isGrid(): boolean {
    const { slot, item: row } = this;
    if (this.level > 0 || slot.depth !== 2 || this.unique || row!.sorted) return false;
    const { isSingle, min, max } = row!.length!;
    const isEven = (rows: unknown): boolean =>
      Array.isArray(rows) && rows.every((it) => it?.length === rows[0]?.length);
    return min < max ? isSingle || (!!slot.samples[0] && slot.samples.every(isEven)) : isSingle;
  }
}

function holdsAt(slot: Slot, level: number): Part['holds'] {
  if (level < slot.depth) return 'array';
  if (slot.base === 'boolean' || slot.node === 'quadTree') return 'other';
  if (isLinked(slot)) return level === slot.depth ? 'nodes' : 'number';
  if (slot.base === 'string' && level === slot.depth) return 'text';
  return /string|char/.test(slot.base) ? 'letter' : 'number';
}

/** One side of a comparison, as JavaScript's tokens, such as `[nums.length, '-', '1']`. */
export type Term = (Part | string)[];

/** What no single range holds, and so becomes a rule. */
export interface Comparison {
  low: Term;
  sign: string;
  high: Term;
  wording: string;
}

export function partsIn(...terms: Term[]): Part[] {
  return [...new Set(terms.flat().filter((token) => token instanceof Part))];
}

/** The part, where the term is nothing else. */
export function soleIn(term: Term): Part | undefined {
  return term.length === 1 ? partsIn(term)[0] : undefined;
}

const REFERENCE = /^([\w$]+)((?:\[[a-z\d]\])*)(?:\.(length|size|val)(?:\(\))?)?$/i;

/** All that has been read of the constraints so far. */
export class Facts {
  readonly roots: Part[];
  comparisons: Comparison[] = [];
  maxCalls = Infinity;
  /** What a name stands for, as after `n == nums.length` or `edges[i] = [a, b]`. */
  private readonly aliases = new Map<string, Part[]>();

  constructor(readonly starter: Starter) {
    const slots = [starter.entry, ...starter.methods].flatMap(({ params }) => params);
    this.roots = slots.map((slot) => new Part(slot));
    for (const { path } of this.roots) this.define(path, this.named(path));
    const nodes = this.all().filter(({ holds }) => holds === 'nodes');
    for (const name of ['Node', 'ListNode', 'TreeNode']) this.define(name, nodes);
  }

  all(): Part[] {
    return this.roots.flatMap((root) => root.all());
  }

  /** Does nothing if the name is taken. */
  define(name: string, parts: Part[]): void {
    if (this.isFree(name)) this.aliases.set(keyOf(name), parts);
  }

  isFree(name: string): boolean {
    return /^[a-z]\w*$/i.test(name) && !this.aliases.get(keyOf(name))?.length;
  }

  /** What `nums`, `grid[i].length`, `Node.val` or `a_i` stands for. Empty if that is not known. */
  resolve(reference: string): Part[] {
    const [, name = '', brackets = '', property] = REFERENCE.exec(reference) ?? [];
    const indexes: string[] = brackets.match(/\w/g) ?? [];
    // `graph[i][i]` is only the diagonal, and `nums[k]` is one element if `k` is an input.
    if (indexes.some((it, at) => indexes.indexOf(it) < at || this.named(it)[0])) return [];

    let parts = this.named(name)[0] ? this.named(name) : (this.aliases.get(keyOf(name)) ?? []);
    for (const index of indexes) {
      // `grid[0].length` is how pages name the width, but `nums[0]` is one element.
      const isEach = !/\d/.test(index) || (brackets === '[0]' && property);
      parts = parts.flatMap((part) => {
        if (isEach || !part.length) return part.item ?? [];
        const { min, max } = part.length;
        return (min === max && part.asTuple(min)[Number(index)]) || [];
      });
    }
    if (property === 'val') return parts.flatMap((it) => (it.holds === 'nodes' ? it.item! : []));
    return property ? parts.flatMap(({ length }) => length ?? []) : parts;
  }

  /** Several, where a class's methods share a parameter's name. */
  private named(name: string): Part[] {
    return this.roots.filter(({ path }) => path === name);
  }
}

/** Copying flattens a subscript, so `a_i` and `ai` are one name. */
function keyOf(name: string): string {
  return name.replace(/[_{}]/g, '').toLowerCase();
}
