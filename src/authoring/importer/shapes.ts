// Chooses each input's shape from the facts, and writes it as code.
import {
  DIGITS,
  INT32_MAX,
  INT32_MIN,
  LETTERS,
  LOWERCASE,
  PRINTABLE,
  UPPERCASE,
} from '../../engine/spec';
import type { Value } from '../../engine/spec/notation';
import { Part, type Quantity } from './facts';
import type { Answer } from './model';
import { isEdgeList } from './sentences';

type Piece = string | false | undefined;

const ALPHABETS = Object.entries({ PRINTABLE, LETTERS, LOWERCASE, UPPERCASE, DIGITS });

export function inputShape(root: Part): string {
  const { nodeOf, isSetup } = root.input;
  if (nodeOf) return call('treeNodeOf', literal(nodeOf));
  return isSetup ? call('setup', shapeOf(root)) : shapeOf(root);
}

/** An answer has no bounds, since the page gives none. */
export function answerShape({ type, role, sharesSubtrees }: Answer): string {
  if (sharesSubtrees) return 'array(tree(int(), { shared: true }))';
  const whole = new Part({ name: '', type, samples: [] });
  if (!role) return shapeOf(whole);
  const inner = { inPlace: whole, prefixOf: whole.item }[role.shape as string];
  return call(role.shape, literal(role.of), inner && shapeOf(inner));
}

function shapeOf(part: Part): string {
  const { holds, item, fields, interval } = part;
  if (holds !== 'array') {
    return part.input.type.nullable ? call('nullable', baseShape(part)) : baseShape(part);
  }
  if (isEdgeList(part)) return edgeListShape(part);
  if (fields && interval) {
    const ends = [fields[0].value.min, fields[1].value.max].map(boundCode);
    return call('interval', ...ends, options(interval.strict && 'strict: true'));
  }
  if (fields) return call('tuple', ...fields.map(shapeOf));
  if (isGrid(part, item!)) {
    const width = item!.layout === 'square' ? 'square: true' : bounds('columns', item!.length);
    return call('grid', shapeOf(item!.item!), options(bounds('rows', part.length), width));
  }
  return call('array', shapeOf(item!), sequenceOptions(part));
}

function edgeListShape({ item, length, tree, noLoops, noRepeats, unique }: Part): string {
  const [from, , weight] = item!.fields!;
  return call(
    'edgeList',
    literal(from.vertexOf),
    options(
      bounds('length', length),
      from.value.min !== 0 && `first: ${from.value.min}`,
      weight && `weight: ${shapeOf(weight)}`,
      tree && 'connected: true, acyclic: true',
      !tree && !noLoops && 'loops: true',
      !tree && !noRepeats && !unique && 'repeats: true',
    ),
  );
}

function baseShape(part: Part): string {
  const { base, node } = part.input.type;
  const { choices, length, value } = part;
  if (choices) return call('choice', ...choices.map(literal));
  if (part.holds === 'nodes') {
    const element = baseShape(part.item!);
    if (node === 'graph') return call(node, options(bounds('nodes', length)));
    if (base !== 'tree') return call(node ?? 'list', element, sequenceOptions(part));
    const order = part.search ? 'search: true' : part.unique && 'unique: true';
    return call(node ?? 'tree', element, options(bounds('nodes', length), order));
  }
  if (part.holds === 'other') return call(node ?? 'boolean');
  if (part.holds !== 'number') {
    const alphabet = part.alphabet && alphabetCode(part.alphabet);
    if (base === 'char' || (length.min === 1 && length.max === 1)) return call('char', alphabet);
    return call('string', options(bounds('length', length), alphabet && `alphabet: ${alphabet}`));
  }
  if (base === 'bigint') {
    const { min, max } = value.exact ?? {};
    return min === undefined || max === undefined ? 'bigint()' : `bigint(${min}n, ${max}n)`;
  }
  const ends = [value.min, value.max].map(boundCode);
  const known = value.max < Infinity ? 2 : Number(value.min > -Infinity);
  return call(base === 'float' ? 'float' : 'int', ...ends.slice(0, known));
}

/** Even rows are valid wherever uneven ones are, so they are the safe reading of even examples. */
export function isGrid(whole: Part, row: Part): boolean {
  const { samples, type } = whole.input;
  if (whole.unique || whole.level > 0 || type.depth !== 2 || row.sorted || row.fields) return false;
  const isEven = (rows: Value): boolean =>
    Array.isArray(rows) && rows.every((it) => it?.length === rows[0]?.length);
  const isShown = row.length.min < row.length.max && samples.length > 0 && samples.every(isEven);
  return row.layout !== undefined || isShown;
}

function sequenceOptions({ length, sorted, unique, input, holds }: Part): Piece {
  const links = holds === 'nodes' && input.links;
  return options(
    bounds('length', length),
    sorted && 'sorted: true',
    unique && 'unique: true',
    links,
  );
}

function bounds(name: string, { min, max }: Quantity): Piece {
  return (min > 0 || max < Infinity) && `${name}: [${boundCode(min)}, ${boundCode(max)}]`;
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
