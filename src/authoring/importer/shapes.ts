// Chooses each input's shape from the facts, and writes it as code.
import {
  characters,
  DIGITS,
  INT32_MAX,
  INT32_MIN,
  LETTERS,
  LOWERCASE,
  PRINTABLE,
  UPPERCASE,
} from '../../engine/spec';
import type { Value } from '../../engine/spec/notation';
import {
  type Comparison,
  type Facts,
  isQuantity,
  offsetOf,
  type Part,
  type Quantity,
  type Range,
  rangeOf,
  type Term,
} from './facts';
import type { Answer, Input } from './model';

type Piece = string | false | undefined;

const ALPHABETS = Object.entries({
  ...{ 'characters(0, 255)': characters(0, 255), 'characters(0, 127)': characters(0, 127) },
  ...{ PRINTABLE, LETTERS, LOWERCASE, UPPERCASE, DIGITS },
});

/**
 * Takes out the comparisons that a shape can hold, such as an interval's or an edge list's. A shape
 * makes valid inputs, where a rule can only throw invalid ones away.
 */
export function foldComparisons(facts: Facts, warn: (message: string) => void): void {
  const is = (term: Term, part: Part): boolean =>
    isQuantity(term) && term.part === part && term.measure === 'value';
  const drop = (...done: (Comparison | undefined)[]): void => {
    facts.comparisons = facts.comparisons.filter((it) => !done.includes(it));
  };
  const between = (a: Part, b: Part, ...signs: string[]): Comparison[] =>
    facts.comparisons.filter((it) => is(it.low, a) && is(it.high, b) && signs.includes(it.sign));
  /** Where the part takes as many values as some quantity counts, as in `0 <= a < n`. */
  const countOf = (part: Part): { count: Quantity; by: Comparison } | undefined =>
    facts.comparisons.flatMap((by) => {
      const [count, offset] = offsetOf(by.high) ?? [];
      if (!count || !is(by.low, part) || !by.sign.startsWith('<')) return [];
      return offset! - Number(by.sign === '<') === part.value[0] - 1 ? { count, by } : [];
    })[0];

  const counts = new Set<Part>();
  for (const input of facts.inputs.filter(({ type }) => type.base === 'int' && type.depth > 0)) {
    const [whole, item] = [facts.part(input, 0), facts.part(input, 1)];
    const own = whole.unique ? countOf(item) : undefined;
    if (own?.count.part === whole && !whole.sorted) {
      whole.permutation = item.value[0];
      drop(own.by);
    }

    const tuple = facts.part(input, input.type.depth - 1);
    const [from, to] = tuple.fields ?? [];
    if (!to) continue;
    const [first, second] = [from, to].map(countOf);
    const count = first?.count.part;
    const isCounted = count === second?.count.part && from.value[0] === to.value[0];
    const isList = tuple === item && tuple.fields!.length <= 3 && !whole.sorted;
    if (count && isCounted && isList && count.level === 0 && count.input.type.depth === 0) {
      const noLoops = [...between(from, to, '!=='), ...between(to, from, '!==')];
      whole.edges = { count: count.input.name, loops: noLoops.length === 0 };
      whole.uniqueEnds ??= whole.unique ? 'ordered' : undefined;
      counts.add(count);
      drop(first!.by, second!.by, ...noLoops);
    }
    const [order] = between(from, to, '<', '<=');
    const gap = Number(order?.sign === '<');
    const isOneRange = from.value.every((end, at) => end + gap === to.value[at]);
    if (order && isOneRange && tuple.fields!.length === 2 && !whole.edges) {
      tuple.interval = { strict: gap === 1 };
      drop(order);
    }
    if (whole.uniqueEnds === 'ordered' && tuple.fields!.length === 2 && !whole.edges) {
      Object.assign(whole, { unique: true, uniqueEnds: undefined });
    }
    if (whole.uniqueEnds === 'unordered') {
      warn(
        `In ${input.name}, [1,0] is taken to repeat [0,1]. Change that if edges have a direction.`,
      );
    }
  }
  for (const part of facts.inputs.map((input) => facts.part(input, 0))) {
    const found = countOf(part);
    if (!found || !counts.has(found.count.part) || part.input.type.base !== 'int') continue;
    part.vertexOf = found.count.part.input.name;
    drop(found.by);
  }
  // The bounds alone keep some, such as `1 <= m * n`.
  drop(
    ...facts.comparisons.filter(
      (it) => it.sign === '<=' && rangeOf(it.low)[1] <= rangeOf(it.high)[0],
    ),
  );
}

/** Writes shapes with the bounds that were read, or with those that `narrower` puts in their place. */
export class ShapeWriter {
  constructor(
    private readonly facts: Facts,
    private readonly narrower = new Map<Range, Range>(),
  ) {}

  input(input: Input): string {
    if (input.nodeOf) return `treeNodeOf(${literal(input.nodeOf)})`;
    const shape = this.shape(this.facts.part(input, 0));
    return input.isSetup ? `setup(${shape})` : shape;
  }

  /** An expression that draws the input's largest value from `random`. */
  largest(input: Input): string {
    const part = this.facts.part(input, 0);
    const isNumber = input.type.depth === 0 && input.type.base === 'int' && !part.choices;
    return isNumber ? boundCode(this.ends(part.value)[1]) : `${this.shape(part)}.random(random)`;
  }

  /** An answer has no bounds, since the page gives none. */
  answer({ type, role, sharesSubtrees }: Answer): string {
    if (sharesSubtrees) return 'array(tree(int(), { shared: true }))';
    const part = this.facts.part(
      { name: '', type, samples: [] },
      Number(role?.shape === 'prefixOf'),
    );
    const shape = this.shape(part);
    if (!role) return shape;
    const takesShape = role.shape === 'inPlace' || role.shape === 'prefixOf';
    return call(role.shape, literal(role.of), takesShape && shape);
  }

  private shape(part: Part): string {
    const { input, level, fields, edges } = part;
    if (level === input.type.depth) {
      return input.type.nullable ? `nullable(${this.base(part)})` : this.base(part);
    }
    const item = this.facts.part(input, level + 1);
    const length = this.range('length', part.length);
    if (part.permutation !== undefined) {
      return call(
        'permutation',
        options(length, part.permutation !== 1 && `first: ${part.permutation}`),
      );
    }
    if (edges) {
      const [from, , weight] = item.fields!;
      return call(
        'edgeList',
        literal(edges.count),
        options(
          length,
          from.value[0] !== 0 && `first: ${from.value[0]}`,
          weight && `weight: ${this.shape(weight)}`,
          part.uniqueEnds === 'ordered' && 'directed: true',
          edges.loops && 'loops: true',
          !part.uniqueEnds && 'repeats: true',
        ),
      );
    }
    if (fields && part.interval) {
      const ends = [this.ends(fields[0].value)[0], this.ends(fields[1].value)[1]];
      return call(
        'interval',
        ...ends.map(boundCode),
        options(part.interval.strict && 'strict: true'),
      );
    }
    if (fields) return call('tuple', ...fields.map((field) => this.shape(field)));
    if (level === 0 && input.type.depth === 2 && isGrid(part, item)) {
      const width = item.layout === 'square' ? 'square: true' : this.range('columns', item.length);
      const cell = this.shape(this.facts.part(input, 2));
      return call('grid', cell, options(this.range('rows', part.length), width));
    }
    return call('array', this.shape(item), options(...this.sequence(part)));
  }

  private base(part: Part): string {
    const { base, node } = part.input.type;
    if (part.choices) return call('choice', ...part.choices.map(literal));
    const alphabet = part.alphabet !== undefined && alphabetCode(part.alphabet);
    const nodeValue = (): string => this.number('int', this.facts.part(part.input, part.level + 1));
    const nodes = this.range('nodes', part.length);
    switch (base) {
      case 'boolean':
        return 'boolean()';
      case 'bigint': {
        const [min, max] = part.exact ?? [];
        return call(
          'bigint',
          ...[min, min !== undefined ? max : undefined].map((it) => it !== undefined && `${it}n`),
        );
      }
      case 'char':
      case 'string':
        if (base === 'char' || part.length.every((end) => end === 1)) return call('char', alphabet);
        return call(
          'string',
          options(this.range('length', part.length), alphabet && `alphabet: ${alphabet}`),
        );
      case 'list':
        return call('list', nodeValue(), options(...this.sequence(part), part.input.links));
      case 'tree': {
        const order = part.search ? 'search: true' : part.unique && 'unique: true';
        const depth = part.maxDepth !== undefined && `maxDepth: ${part.maxDepth}`;
        return call(node ?? 'tree', nodeValue(), options(nodes, order, depth));
      }
      case 'node':
        if (node === 'randomList') return call(node, nodeValue(), options(...this.sequence(part)));
        return call(node!, options(nodes));
      default:
        return this.number(base === 'float' ? 'float' : 'int', part);
    }
  }

  private ends(range: Range): Range {
    return this.narrower.get(range) ?? range;
  }

  private sequence({ length, sorted, unique }: Part): Piece[] {
    return [this.range('length', length), sorted && 'sorted: true', unique && 'unique: true'];
  }

  private number(shape: string, part: Part): string {
    if (part.choices) return call('choice', ...part.choices.map(literal));
    const [min, max] = this.ends(part.value);
    if (part.vertexOf)
      return call('vertex', literal(part.vertexOf), options(min !== 0 && `first: ${min}`));
    const hasMax = Number.isFinite(max);
    return call(
      shape,
      (hasMax || Number.isFinite(min)) && boundCode(min),
      hasMax && boundCode(max),
    );
  }

  private range(name: string, range: Range): Piece {
    const [min, max] = this.ends(range);
    return (min > 0 || max < Infinity) && `${name}: [${boundCode(min)}, ${boundCode(max)}]`;
  }
}

/** Even rows are valid wherever uneven ones are, so they are the safe reading of even examples. */
function isGrid(whole: Part, row: Part): boolean {
  if (whole.unique || whole.sorted || row.sorted) return false;
  if (row.layout) return true;
  const { samples } = whole.input;
  const isEven = (rows: Value): boolean =>
    Array.isArray(rows) && rows.every((it) => it?.length === rows[0]?.length);
  return row.length[0] !== row.length[1] && samples.length > 0 && samples.every(isEven);
}

function options(...fields: Piece[]): Piece {
  return fields.some(Boolean) && `{ ${fields.filter(Boolean).join(', ')} }`;
}

function call(name: string, ...args: Piece[]): string {
  return `${name}(${args.filter(Boolean).join(', ')})`;
}

/** The only way that a page's text gets into code, so that it is always data. */
export function literal(value: unknown): string {
  return JSON.stringify(value);
}

/** A bound as a person would write it: `1e5`, or `INT32_MAX`. */
export function boundCode(bound: number): string {
  if (bound === INT32_MIN) return 'INT32_MIN';
  if (bound === INT32_MAX) return 'INT32_MAX';
  return String(bound).replace(
    /^(-?\d*[1-9])(0{4,})$/,
    (_, head, zeros) => `${head}e${zeros.length}`,
  );
}

function alphabetCode(alphabet: string): string {
  const terms: string[] = [];
  let rest = [...alphabet];
  for (const [name, letters] of ALPHABETS) {
    if (![...letters].every((letter) => rest.includes(letter))) continue;
    terms.push(name);
    rest = rest.filter((letter) => !letters.includes(letter));
  }
  return [...terms, ...(rest.length > 0 ? [literal(rest.join(''))] : [])].join(' + ');
}
