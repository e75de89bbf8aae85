// Chooses each input's shape from the facts, and writes the shapes and the rules as code.
import * as words from '../../engine/spec';
import { type Comparison, type Facts, Part, partsIn, soleIn } from './facts';
import type { Slot } from './starter';

/** A piece of code, or nothing. */
export type Piece = string | false | undefined;

const ALPHABETS = ['PRINTABLE', 'LETTERS', 'LOWERCASE', 'UPPERCASE', 'DIGITS'] as const;

export function object(...fields: Piece[]): Piece {
  return fields.some(Boolean) && `{ ${fields.filter(Boolean).join(', ')} }`;
}

export function call(name: string, ...args: Piece[]): string {
  return `${name}(${args.filter(Boolean).join(', ')})`;
}

/** The only way that a page's text gets into code, so that it is always data. */
export function literal(value: unknown): string {
  return JSON.stringify(value);
}

/** A bound as a person would write it: `1e5`, or `INT32_MAX`. */
export function boundCode(bound: number): string {
  const name = (['INT32_MIN', 'INT32_MAX'] as const).find((it) => words[it] === bound);
  const [, head, zeros] = /^(-?\d*[1-9])(0{4,})$/.exec(String(bound)) ?? [];
  return name ?? (zeros ? `${head}e${zeros.length}` : String(bound));
}

/** An answer has no bounds, since the page gives none. */
export function plainShape(slot: Slot): string {
  return shapeOf(new Part({ ...slot, samples: [], link: undefined }), []);
}

export function paramsCode(slots: Slot[], { roots, comparisons }: Facts): string {
  const fields = roots
    .filter(({ slot }) => slots.includes(slot))
    .map((root) => {
      const { name, nodeOf, isSetup } = root.slot;
      const shape = nodeOf ? call('treeNodeOf', literal(nodeOf)) : shapeOf(root, comparisons);
      return `${name}: ${isSetup ? call('setup', shape) : shape}`;
    });
  return `params: ${object(...fields) || '{}'}`;
}

/** A shape makes valid pairs, where a rule could only throw the invalid ones away. */
function shapeOf(part: Part, rules: Comparison[]): string {
  const { item, fields, length, slot } = part;
  if (part.holds !== 'array')
    return slot.nullable ? call('nullable', leafShape(part)) : leafShape(part);

  const [from, to, weight] = item!.fields;
  if (to?.vertexOf) {
    const options = object(
      bounds('length', length),
      from.min !== 0 && `first: ${from.min}`,
      weight && `weight: ${leafShape(weight)}`,
      !takeRule(rules, from, '!==', to) && !part.tree && 'loops: true',
      part.tree ? 'connected: true, acyclic: true' : !part.unique && 'repeats: true',
    );
    return call('edgeList', literal(to.vertexOf), options);
  }
  const [start, end] = fields;
  const gap = fields.length === 2 && end.min - start.min;
  if (
    gap !== false &&
    gap === end.max - start.max &&
    takeRule(rules, start, ['<=', '<'][gap], end)
  ) {
    return call(
      'interval',
      boundCode(start.min),
      boundCode(end.max),
      object(gap > 0 && 'strict: true'),
    );
  }
  if (start) return call('tuple', ...fields.map((field) => shapeOf(field, rules)));
  if (!part.isGrid() || from) return call('array', shapeOf(item!, rules), sequenceOptions(part));
  const isSquare = takeRule(rules, length!, '===', item!.length!);
  const columns = isSquare ? 'square: true' : bounds('columns', item!.length);
  return call('grid', shapeOf(item!.item!, rules), object(bounds('rows', length), columns));
}

/** Whether there is such a rule. If so it is removed, since the caller's shape holds it. */
function takeRule(rules: Comparison[], low: Part, sign: string, high: Part): boolean {
  const at = rules.findIndex((it) => {
    return it.sign === sign && soleIn(it.low) === low && soleIn(it.high) === high;
  });
  return at >= 0 && rules.splice(at, 1).length > 0;
}

function leafShape(part: Part): string {
  const { holds, choices, min, max, exact, slot, length } = part;
  const name = slot.node ?? slot.base;
  if (choices) return call('choice', ...choices.map(literal));
  if (holds === 'other') return call(name);
  if (holds === 'nodes') {
    const [element, nodes] = [leafShape(part.item!), bounds('nodes', length)];
    if (name === 'graph') return call(name, object(nodes));
    if (slot.base !== 'tree') return call(name, element, sequenceOptions(part));
    return call(
      name,
      element,
      object(nodes, part.search ? 'search: true' : part.unique && 'unique: true'),
    );
  }
  if (holds !== 'number') {
    const alphabet = part.alphabet && alphabetCode(part.alphabet);
    if (!length || (length.min === 1 && length.max === 1)) return call('char', alphabet);
    return call('string', object(bounds('length', length), alphabet && `alphabet: ${alphabet}`));
  }
  if (name === 'bigint') return call(name, max - min < Infinity && `${exact.min}n, ${exact.max}n`);
  const ends = max < Infinity ? [min, max] : [min].filter(Number.isFinite);
  return call(name === 'float' ? name : 'int', ...ends.map(boundCode));
}

function sequenceOptions({ length, sorted, unique, slot }: Part): Piece {
  return object(
    bounds('length', length),
    sorted && 'sorted: true',
    unique && 'unique: true',
    slot.link,
  );
}

function bounds(name: string, length?: Part): Piece {
  const { min, max } = length!;
  return (min > 0 || max < Infinity) && `${name}: [${boundCode(min)}, ${boundCode(max)}]`;
}

function alphabetCode(alphabet: string): string {
  const terms: string[] = [];
  let rest = [...alphabet];
  for (const name of ALPHABETS) {
    if (![...words[name]].every((letter) => rest.includes(letter))) continue;
    terms.push(name);
    rest = rest.filter((letter) => !words[name].includes(letter));
  }
  return [...terms, ...(rest.length > 0 ? [literal(rest.join(''))] : [])].join(' + ');
}

/** The comparisons that no shape holds. Call it after writing the shapes. */
export function rulesCode(facts: Facts): Piece {
  const rules = facts.comparisons.map((it) => {
    // One wording, such as `Node.val <= k`, may speak of several inputs.
    const isRepeat = facts.comparisons.find(({ wording }) => wording === it.wording) !== it;
    const wording = isRepeat ? `${it.wording} (${partsIn(it.low, it.high)[0].path})` : it.wording;
    return `${literal(wording)}: ${ruleCode(it, facts)}`;
  });
  return rules.length > 0 && `rules: {\n${rules.join(',\n')}}`;
}

/** The start of a path, up to the last step that needs a loop. */
const EACH = /^.*(?:\[[ijk]\]|\.val)/;

function ruleCode({ low, sign, high }: Comparison, facts: Facts): string {
  const parts = partsIn(low, high);
  const slots = [...new Set(parts.map(({ slot }) => slot))];
  const fresh = (name: string): string =>
    slots.some((it) => it.name === name) ? fresh(`${name}_`) : name;
  // A tree's values are listed once, since doing so inside the loop would make the rule quadratic.
  const nameOf = ({ base, name }: Slot): string =>
    base === 'tree' ? fresh(`${name}Values`) : name;
  const lists = slots.flatMap((it) =>
    it.base === 'tree' ? `const ${nameOf(it)} = valuesOf(${it.name});` : [],
  );

  const codeOf = ({ path, slot, isSingle }: Part): string => {
    if (!isSingle) return path.replace(EACH, fresh('item'));
    return EACH.test(path)
      ? `(${slot.name}[0] ?? []).length`
      : nameOf(slot) + path.slice(slot.name.length);
  };
  let code = [...low, sign, ...high].map((it) => (it instanceof Part ? codeOf(it) : it)).join(' ');
  const looped = parts.find((it) => !it.isSingle);
  if (looped) {
    const flats = '.flat()'.repeat(looped.path.match(/\[[ijk]\]|\.val/g)!.length - 1);
    code = `${nameOf(looped.slot)}${flats}.every((${fresh('item')}) => ${code})`;
  }
  if (lists.length > 0) code = `{ ${lists.join(' ')} return ${code}; }`;

  const { entry, methods } = facts.starter;
  const names = entry.params.map((slot) => (slots.includes(slot) ? slot.name : ''));
  // A class's rule sees the list of calls, of which the first is the constructor's.
  const ofClass = `[[, ${names.join().replace(/,+$/, '')}]]`;
  return `(${methods.length > 0 ? ofClass : object(...names)}) => ${code}`;
}
