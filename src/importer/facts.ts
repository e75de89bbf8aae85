import { isLinked, type Param } from './starter';

export type Range = [min: number, max: number];

/** What is known about one level of an input: `grid` is level 0, and `grid[i][j]` is level 2. */
export interface Part {
  readonly input: Param;
  readonly level: number;
  /** A list's or a tree's length is its number of nodes. */
  readonly length: Range;
  readonly value: Range;
  alphabet?: string;
  sorted?: boolean;
  unique?: boolean;
  /** For rows: all are as long as each other, or also as long as the whole. */
  layout?: 'grid' | 'square';
}

/** A number that a constraint can speak of. */
export interface Quantity {
  part: Part;
  measure: 'length' | 'value';
}

export type Holding = 'array' | 'nodes' | 'text' | 'letter' | 'number' | 'nothing';

const REFERENCE = /^([\w$]+)((?:\[[a-z0]\])*)(?:\.(length|size|val)(?:\(\))?)?$/i;

/** All that has been read of the constraints so far. */
export class Facts {
  /** The code of each rule, by its wording. */
  readonly rules = new Map<string, { inputs: string[]; code: string }>();
  /** Pairs of which the first is below the second by at least `gap`. */
  readonly orders: { low: Quantity; high: Quantity; gap: number }[] = [];
  /** Names that the page defines, as in `n == nums.length`. */
  readonly aliases = new Map<string, Quantity>();
  maxCalls = Infinity;
  private readonly parts = new Map<Param, Part[]>();

  /** `renamed` maps the page's names for inputs to the signature's. */
  constructor(
    readonly inputs: Param[],
    readonly isClass: boolean,
    private readonly renamed: Map<string, string>,
  ) {}

  part(input: Param, level: number): Part {
    const parts = this.parts.get(input) ?? [];
    this.parts.set(input, parts);
    const open = { length: [0, Infinity] as Range, value: [-Infinity, Infinity] as Range };
    return (parts[level] ??= { input, level, ...open });
  }

  /** Several, where a class's methods share a parameter's name. */
  named(written: string): Param[] {
    const name = this.renamed.get(written) ?? written;
    const exact = this.inputs.filter((input) => input.name === name);
    if (exact.length > 0) return exact;
    return this.inputs.filter((input) => input.name.toLowerCase() === name.toLowerCase());
  }

  /** What `nums`, `grid[i]` or `Node.val` stands for. Empty if that is not known. */
  partsOf(reference: string): Part[] {
    const [, name = '', indexes = '', field = ''] = REFERENCE.exec(reference) ?? [];
    if (field.toLowerCase() === 'val') {
      const inputs = /^(?:list|tree)?node$/i.test(name) ? this.inputs : this.named(name);
      const linked = inputs.filter(({ type }) => isLinked(type.base));
      return linked.map((input) => this.part(input, input.type.depth + 1));
    }
    // `grid[0].length` is how pages name the width, but `nums[0]` is one element.
    if (indexes.includes('0') && !field) return [];
    return this.named(name).map((input) => this.part(input, indexes.length / '[i]'.length));
  }

  quantitiesOf(reference: string): Quantity[] {
    const alias = this.aliases.get(reference.toLowerCase());
    if (alias) return [alias];
    const measure = /\.(?:length|size)/i.test(reference) ? 'length' : 'value';
    const allowed: Holding[] = measure === 'length' ? ['array', 'nodes', 'text'] : ['number'];
    const parts = this.partsOf(reference);
    const hasIt = parts.every((part) => allowed.includes(holdingOf(part)));
    return hasIt ? parts.map((part) => ({ part, measure })) : [];
  }
}

export function holdingOf({ input: { type }, level }: Part): Holding {
  if (level < type.depth) return 'array';
  const levels: Holding[] = isLinked(type.base)
    ? ['nodes', 'number']
    : type.base === 'string'
      ? ['text', 'letter']
      : [type.base === 'char' ? 'letter' : type.base === 'boolean' ? 'nothing' : 'number'];
  return levels[level - type.depth] ?? 'nothing';
}

export function rangeOf({ part, measure }: Quantity): Range {
  return part[measure];
}

export function isWhole({ part, measure }: Quantity): boolean {
  return measure === 'length' || part.input.type.base !== 'float';
}

export function narrow(range: Range, min: number, max: number): void {
  range[0] = Math.max(range[0], min);
  range[1] = Math.min(range[1], max);
}

/** `grid[i][j]` */
export function labelOf({ input, level }: Part): string {
  const isNodeValue = isLinked(input.type.base) && level > input.type.depth;
  const indexes = Array.from(
    { length: level - Number(isNodeValue) },
    (_, at) => `[${'ijk'[at % 3]}]`,
  );
  return input.name + indexes.join('') + (isNodeValue ? '.val' : '');
}

/** One side of a comparison, such as `2^31 - 1` or `nums.length + 1`. */
export interface Term {
  /** Present when no input is involved. */
  constant?: number;
  quantities: Quantity[];
  /** Whether it is one reference and nothing else. `Node.val` may mean several quantities. */
  isPlain: boolean;
  /** As code, which is put together from known parts and never from the page's own text. */
  code(codeOf: (quantity: Quantity) => string): string;
}

const TOKEN = /\d+(?:\.\d+)?(?:e[-+]?\d+)?|[a-z_$][\w$]*(?:\[\w+\])*(?:\.\w+(?:\(\))?)?|\S/gi;
const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** Gives `undefined` unless all of the text is arithmetic on numbers and known quantities. */
export function parseTerm(text: string, facts: Facts): Term | undefined {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0]) ? tokens.shift() : undefined;

  const chain = (signs: string[], operand: () => Term | undefined): Term | undefined => {
    let term = operand();
    for (let sign; term && (sign = take(...signs));) term = combined(term, sign, operand());
    return term;
  };
  const sum = (): Term | undefined => chain(['+', '-'], () => chain(['*', '/'], signed));
  const signed = (): Term | undefined =>
    take('-') ? combined(constant(0), '-', signed()) : power();
  const power = (): Term | undefined => {
    const base = atom();
    if (!take('^')) return base;
    // Through text, as 10 ** -5 is not exactly 1e-5.
    const exponent = signed()?.constant ?? NaN;
    return constant(
      base?.constant === 10 ? Number(`1e${exponent}`) : (base?.constant ?? NaN) ** exponent,
    );
  };
  const atom = (): Term | undefined => {
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : undefined;
    }
    const token = tokens.shift() ?? '';
    if (/^\d/.test(token)) return constant(Number(token));
    const quantities = facts.quantitiesOf(token);
    if (quantities.length === 0) return undefined;
    return { quantities, isPlain: true, code: (codeOf) => codeOf(quantities[0]) };
  };

  const term = sum();
  // Past 2^53 a JavaScript number cannot hold the bound.
  const isExact = Math.abs(term?.constant ?? 0) <= Number.MAX_SAFE_INTEGER;
  return tokens.length === 0 && isExact ? term : undefined;
}

function constant(value: number): Term {
  return { constant: value, quantities: [], isPlain: false, code: () => `(${value})` };
}

function combined(left: Term, sign: string, right: Term | undefined): Term | undefined {
  if (!right) return undefined;
  if (left.constant !== undefined && right.constant !== undefined) {
    return constant(OPERATIONS[sign](left.constant, right.constant));
  }
  return {
    quantities: [...left.quantities, ...right.quantities],
    isPlain: false,
    code: (codeOf) => `(${left.code(codeOf)} ${sign} ${right.code(codeOf)})`,
  };
}
