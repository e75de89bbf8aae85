// What the constraints say about each part of the inputs, and the arithmetic that they say it in.
import type { Input } from './model';
import { isLinked } from './starter';

export type Range = [min: number, max: number];

/** What is known about one level of an input: `grid` is level 0, and `grid[i][j]` is level 2. */
export interface Part {
  readonly input: Input;
  readonly level: number;
  /** A list's or a tree's length is its number of nodes. */
  length: Range;
  value: Range;
  /** The only values allowed, where they are not a whole range. */
  choices?: (number | string)[];
  alphabet?: string;
  sorted?: boolean;
  unique?: boolean;
  search?: boolean;
  maxDepth?: number;
  /** A `bigint`'s bounds, which `value` holds only roughly. */
  exact?: [min?: bigint, max?: bigint];
  /** For a permutation: its least value. */
  permutation?: number;
  /** For an edge list, and for a vertex: the input that counts the vertices. */
  edges?: { count: string; loops: boolean };
  vertexOf?: string;
  interval?: { strict: boolean };
  /** For rows: all are as long as each other, or also as long as the whole. */
  layout?: 'grid' | 'square';
  /** For a tuple, such as `[from, to, price]`: a part for each place in it. */
  fields?: Part[];
  /** For a field: its place in the tuple. */
  readonly place?: number;
  /** For a list of tuples: no two have the same first two fields, in this order or in either. */
  uniqueEnds?: 'ordered' | 'unordered';
}

/** A number that a constraint can speak of. */
export interface Quantity {
  part: Part;
  measure: 'length' | 'value';
}

/** One side of a comparison, such as `2^31 - 1` or `nums.length + 1`. */
export type Term =
  number | Quantity | { total: Quantity } | { sign: keyof typeof OPERATIONS; of: [Term, Term] };

export interface Comparison {
  low: Term;
  sign: '<' | '<=' | '===' | '!==';
  high: Term;
  wording: string;
}

export type Holding = 'array' | 'nodes' | 'text' | 'letter' | 'number' | 'nothing';

const REFERENCE = /^([\w$]+)((?:\[[a-z\d]\])*)(?:\.(length|size|val)(?:\(\))?)?$/i;
const TOKEN = /\d+(?:\.\d+)?(?:e[-+]?\d+)?|[a-z_$][\w$]*(?:\[\w+\])*(?:\.\w+(?:\(\))?)?|\S/gi;
const OPERATIONS = {
  '+': (a: number, b: number): number => a + b,
  '-': (a: number, b: number): number => a - b,
  '*': (a: number, b: number): number => a * b,
  '/': (a: number, b: number): number => a / b,
  // Through text, as 10 ** -5 is not exactly 1e-5.
  '^': (a: number, b: number): number => (a === 10 ? Number(`1e${b}`) : a ** b),
};

/** All that has been read of the constraints so far. */
export class Facts {
  /** What no single range holds, and so becomes a rule. */
  comparisons: Comparison[] = [];
  maxCalls = Infinity;
  /** Names that the page defines, as in `n == nums.length` or `edges[i] = [a, b]`. */
  private readonly aliases = new Map<string, Quantity[]>();
  private readonly parts = new Map<Input, Part[]>();

  /** `renamed` maps the page's names for inputs to the signature's. A function has no `methods`. */
  constructor(
    readonly inputs: Input[],
    readonly methods: string[],
    private readonly renamed: Map<string, string>,
  ) {}

  part(input: Input, level: number): Part {
    const parts = this.parts.get(input) ?? [];
    this.parts.set(input, parts);
    return (parts[level] ??= { input, level, length: [0, Infinity], value: [-Infinity, Infinity] });
  }

  /** Every part of the inputs, with a tuple's fields in place of its elements. */
  allParts(): Part[] {
    return this.inputs.flatMap((input) => {
      const levels = Array.from({ length: input.type.depth + 2 }, (_, at) => this.part(input, at));
      return levels.flatMap((part) => levels[part.level - 1]?.fields ?? part);
    });
  }

  /** Makes the part a tuple of that many fields. Empty if it cannot be one. */
  fieldsOf(tuple: Part, width: number): Part[] {
    const { input, level, length } = tuple;
    const fits = length[0] <= width && width <= length[1] && width <= 6;
    if (!fits || level !== input.type.depth - 1 || isLinked(input.type.base)) return [];
    tuple.length = [width, width];
    return (tuple.fields ??= Array.from({ length: width }, (_, place) => ({
      ...{ input, level: level + 1, place },
      ...{ length: [0, Infinity] as Range, value: [-Infinity, Infinity] as Range },
    })));
  }

  define(name: string, quantities: Quantity[]): void {
    this.aliases.set(keyOf(name), quantities);
  }

  /** Whether the page's names for the tuple's fields are known. */
  hasNames({ fields = [] }: Part): boolean {
    return [...this.aliases.values()].flat().some(({ part }) => fields.includes(part));
  }

  isFree(name: string): boolean {
    const isName = /^[a-z]\w*$/i.test(name);
    return isName && !this.aliases.has(keyOf(name)) && this.named(name).length === 0;
  }

  /** What `nums`, `grid[i]`, `Node.val` or a field stands for. Empty if that is not known. */
  partsOf(reference: string): Part[] {
    const [, name = '', brackets = '', property = ''] = REFERENCE.exec(reference) ?? [];
    const indexes = brackets.match(/\w/g) ?? [];
    const fields = this.aliases.get(keyOf(name))?.filter(({ part }) => part.place !== undefined);
    if (fields && !brackets) return fields.map(({ part }) => part);

    const isValue = property.toLowerCase() === 'val';
    const isAnyNode = /^(?:list|tree)?node$/i.test(name) && property !== '';
    if (isValue || isAnyNode) {
      return (isAnyNode ? this.inputs : this.named(name))
        .filter(({ type }) => isLinked(type.base))
        .map((input) => this.part(input, input.type.depth + Number(isValue)));
    }
    return this.named(name).flatMap((input) => {
      const numbered = indexes.findIndex((index) => /\d/.test(index));
      const part = this.part(input, indexes.length);
      // `grid[0].length` is how pages name the width, but `nums[0]` is one element.
      const isWidth = brackets === '[0]' && property !== '' && input.type.depth === 2;
      if (numbered < 0 || isWidth) return part;
      const tuple = this.part(input, numbered);
      const isTuple = numbered === indexes.length - 1 && tuple.length[0] === tuple.length[1];
      return (isTuple && this.fieldsOf(tuple, tuple.length[0])[Number(indexes.at(-1))]) || [];
    });
  }

  quantitiesOf(reference: string): Quantity[] {
    const alias = this.aliases.get(keyOf(reference));
    if (alias) return alias;
    const measure = /\.(?:length|size)/i.test(reference) ? 'length' : 'value';
    const allowed: Holding[] = measure === 'length' ? ['array', 'nodes', 'text'] : ['number'];
    const parts = this.partsOf(reference);
    const hasIt = parts.every((part) => allowed.includes(holdingOf(part)));
    return hasIt ? parts.map((part) => ({ part, measure })) : [];
  }

  /** Several, where a class's methods share a parameter's name. */
  private named(written: string): Input[] {
    const name = this.renamed.get(written) ?? written;
    const exact = this.inputs.filter((input) => input.name === name);
    if (exact.length > 0) return exact;
    return this.inputs.filter((input) => input.name.toLowerCase() === name.toLowerCase());
  }
}

/** Copying flattens a subscript, so `a_i` and `ai` are one name. */
function keyOf(name: string): string {
  return name.replace(/[_{}]/g, '').toLowerCase();
}

export function holdingOf({ input: { type }, level }: Part): Holding {
  if (level < type.depth) return 'array';
  if (type.node === 'quadTree') return 'nothing';
  const levels: Holding[] = isLinked(type.base)
    ? ['nodes', 'number']
    : type.base === 'string'
      ? ['text', 'letter']
      : [type.base === 'char' ? 'letter' : type.base === 'boolean' ? 'nothing' : 'number'];
  return levels[level - type.depth] ?? 'nothing';
}

export function isWhole({ part, measure }: Quantity): boolean {
  return measure === 'length' || part.input.type.base !== 'float';
}

/** The rows of a matrix have one length between them, but its elements have no one value. */
export function isOneNumber({ part, measure }: Quantity): boolean {
  const isInput = part.level === (part.place === undefined ? 0 : 1);
  return isInput || (measure === 'length' && part.layout !== undefined);
}

/** Fails, and changes nothing, if no value would be left. */
export function narrow(range: Range, min: number, max: number): boolean {
  if (!(Math.max(range[0], min) <= Math.min(range[1], max))) return false;
  range[0] = Math.max(range[0], min);
  range[1] = Math.min(range[1], max);
  return true;
}

/** `grid[i][j]` */
export function labelOf({ input, level, place }: Part): string {
  const isNodeValue = isLinked(input.type.base) && level > input.type.depth;
  const indexes = Array.from({ length: level - Number(isNodeValue) }, (_, at) =>
    at === level - 1 && place !== undefined ? `[${place}]` : `[${'ijk'[at % 3]}]`,
  );
  return input.name + indexes.join('') + (isNodeValue ? '.val' : '');
}

/**
 * What the text stands for: several terms if it is one name for several quantities, as `Node.val`
 * can be. Empty unless all of it is arithmetic on numbers and known quantities.
 */
export function parseTerms(text: string, facts: Facts): Term[] {
  const named = facts.quantitiesOf(text.trim());
  if (named.length > 0) return named;

  const tokens: string[] = text.match(TOKEN) ?? [];
  const take = <Token extends string>(...wanted: Token[]): Token | undefined =>
    wanted.includes(tokens[0] as Token) ? (tokens.shift() as Token) : undefined;
  const combined = (left: Term, sign: keyof typeof OPERATIONS, right: Term): Term => {
    if (Number.isNaN(left) || Number.isNaN(right)) return NaN;
    const areNumbers = typeof left === 'number' && typeof right === 'number';
    return areNumbers ? OPERATIONS[sign](left, right) : { sign, of: [left, right] };
  };
  const chain = (signs: (keyof typeof OPERATIONS)[], operand: () => Term): Term => {
    let term = operand();
    for (let sign; (sign = take(...signs));) term = combined(term, sign, operand());
    return term;
  };
  const sum = (): Term => chain(['+', '-'], () => chain(['*', '/'], signed));
  const signed = (): Term => {
    if (take('-')) return combined(0, '-', signed());
    const base = atom();
    if (!take('^')) return base;
    const exponent = signed();
    return typeof exponent === 'number' ? combined(base, '^', exponent) : NaN;
  };
  const atom = (): Term => {
    const isTotal = tokens[1] === '(' && take('sum');
    if (take('(')) {
      const inner = sum();
      if (!take(')')) return NaN;
      if (!isTotal) return inner;
      if (!isQuantity(inner) || inner.part.level > 1) return NaN;
      return isOneNumber(inner) ? inner : { total: inner };
    }
    const token = tokens.shift() ?? '';
    const [only, other] = facts.quantitiesOf(token);
    return /^\d/.test(token) ? Number(token) : only && !other ? only : NaN;
  };

  const term = sum();
  // Past 2^53 a JavaScript number cannot hold the bound.
  const isExact = typeof term !== 'number' || Math.abs(term) <= Number.MAX_SAFE_INTEGER;
  return tokens.length === 0 && isExact ? [term] : [];
}

export function isQuantity(term: Term): term is Quantity {
  return typeof term === 'object' && 'part' in term;
}

/** Splits a term such as `n - 1` into its quantity and its offset. */
export function offsetOf(term: Term): [Quantity, number] | undefined {
  if (isQuantity(term)) return [term, 0];
  if (typeof term === 'number' || !('of' in term) || !'+-'.includes(term.sign)) return undefined;
  const [left, right] = term.of;
  if (!isQuantity(left) || typeof right !== 'number') return undefined;
  return [left, term.sign === '+' ? right : -right];
}

export function quantitiesIn(term: Term): Quantity[] {
  if (typeof term === 'number') return [];
  return 'of' in term ? term.of.flatMap(quantitiesIn) : ['total' in term ? term.total : term];
}

/** The least and the greatest value that a term can take. */
export function rangeOf(
  term: Term,
  known = ({ part, measure }: Quantity): Range => part[measure],
): Range {
  if (typeof term === 'number') return [term, term];
  if (isQuantity(term)) return known(term);
  if ('total' in term) return [-Infinity, Infinity];
  const [left, right] = term.of.map((side) => rangeOf(side, known));
  const corners = left.flatMap((a) => right.map((b) => OPERATIONS[term.sign](a, b)));
  // The corners are the extremes only where the operation has no pole or turn between them.
  const turns = (term.sign === '/' && right[0] <= 0) || (term.sign === '^' && left[0] < 0);
  if (turns) return [-Infinity, Infinity];
  const ends = corners.filter((corner) => !Number.isNaN(corner));
  return [Math.min(...ends), Math.max(...ends)];
}
