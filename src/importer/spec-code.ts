// Writes `spec.ts`.
import { transformSync } from 'esbuild';
import { evaluate } from '../compile/evaluate';
import type { Value } from '../spec/notation';
import {
  DIGITS,
  INT32_MAX,
  INT32_MIN,
  LETTERS,
  LOWERCASE,
  PRINTABLE,
  UPPERCASE,
} from '../spec/shapes/scalars';
import type { Spec } from '../spec/spec';
import * as vocabulary from '../spec';
import type { Remarks } from './draft';
import type { Facts, Part, Range } from './facts';
import type { Answer, Example, Input, Member, Model } from './model';

export interface SpecParts {
  model: Model;
  facts: Facts;
  shapes: ShapeWriter;
  check?: string;
  remarks: Remarks;
}

const BUILDERS = { function: 'spec', 'round-trip': 'roundTripSpec', class: 'classSpec' };
const STRINGS = /"(?:[^"\\]|\\.)*"/g;
const CALL_OR_CONSTANT = /(?<![\w$.])(?:[a-zA-Z]+(?=\()|[A-Z][A-Z\d_]+\b(?!:))/g;

/** The source of `spec.ts`, not yet formatted. */
export function specCode(parts: SpecParts): string {
  const { model, facts, check, remarks } = parts;
  const rules = [...facts.rules].map(
    ([wording, { inputs, code }]) => `${literal(wording)}: ({ ${inputs.join(', ')} }) => ${code}`,
  );
  const fields = [
    ...signatureFields(parts),
    rules.length > 0 && `rules: {\n${rules.join(',\n')}}`,
    check && `check: ${check}`,
    `examples: [${model.examples.flatMap(exampleCode).join(', ')}]`,
    remarks.unread.size > 0 && `unread: ${literal([...remarks.unread])}`,
    remarks.todo.size > 0 && `todo: ${literal([...remarks.todo])}`,
  ];
  const body = `${BUILDERS[model.kind]}({\n${fields.filter(Boolean).join(',\n')}})`;
  return `import { ${importsOf(body).join(', ')} } from 'interview-kata/spec';\n\nexport default ${body};\n`;
}

export function evaluateSpec(source: string): Spec {
  const { code } = transformSync(source, { format: 'cjs' });
  return (evaluate({ file: __filename, code }).exports as { default: Spec }).default;
}

function signatureFields({ model, facts, shapes }: SpecParts): (string | false)[] {
  const { entry, methods, decode } = model;
  const params = ({ inputs }: Member): string =>
    `params: { ${inputs.map((input) => `${input.name}: ${shapes.input(input)}`).join(', ')} }`;
  const returns = ({ answer }: Member): string => `returns: ${shapes.answer(answer)}`;

  if (decode) {
    const decoder = `{ entry: ${literal(decode.name)}, param: ${literal(decode.params[0].name)} }`;
    return [`encode: ${literal(entry.name)}`, `decode: ${decoder}`, params(entry)];
  }
  const name = `entry: ${literal(entry.name)}`;
  if (model.kind === 'function') return [name, params(entry), returns(entry)];

  const methodCode = (method: Member): string => {
    const fields = [
      method.inputs.length > 0 && params(method),
      method.answer.type.base !== 'void' && returns(method),
    ];
    return `${method.name}: { ${fields.filter(Boolean).join(', ')} }`;
  };
  return [
    name,
    entry.inputs.length > 0 && params(entry),
    `methods: {\n${methods.map(methodCode).join(',\n')}}`,
    facts.maxCalls < Infinity && `maxCalls: ${boundCode(facts.maxCalls)}`,
  ];
}

function exampleCode({ test }: Example): string[] {
  // Prettier takes the quotes off the keys.
  return test ? [literal(test)] : [];
}

function importsOf(code: string): string[] {
  const used = new Set(code.replace(STRINGS, '""').match(CALL_OR_CONSTANT));
  return [...used]
    .filter((name) => Object.hasOwn(vocabulary, name))
    .sort((a, b) => a.localeCompare(b, 'en'));
}

/** LeetCode calls both of these `_Node`. */
export type NodeShape = 'graph' | 'randomList';

/** Writes shapes as code, with the bounds that were read. */
export class ShapeWriter {
  constructor(
    private readonly facts: Facts,
    private readonly nodeShape: NodeShape,
  ) {}

  input(input: Input): string {
    if (input.nodeOf) return `treeNodeOf(${literal(input.nodeOf)})`;
    const shape = this.level(input, 0);
    return input.isSetup ? `setup(${shape})` : shape;
  }

  /** An answer has no bounds, since the page gives none. */
  answer({ type, role }: Answer): string {
    const shape = this.level({ name: '', type, samples: [] }, 0);
    if (!role) return shape;
    return call(role.shape, [literal(role.of), role.shape === 'inPlace' && shape]);
  }

  private level(input: Input, level: number): string {
    const { depth, nullable } = input.type;
    const part = this.facts.part(input, level);
    if (level === depth) {
      const shape = this.base(input, part);
      return nullable ? `nullable(${shape})` : shape;
    }
    const row = this.facts.part(input, level + 1);
    if (level === 0 && depth === 2 && isGrid(input.samples, row)) {
      const isSquare = row.layout === 'square';
      const width = isSquare ? 'square: true' : range('columns', row.length);
      return call('grid', [this.level(input, 2), options([range('rows', part.length), width])]);
    }
    return call('array', [this.level(input, level + 1), options(sequence(part))]);
  }

  private base(input: Input, part: Part): string {
    const alphabet = part.alphabet !== undefined && alphabetCode(part.alphabet);
    const nodeValue = (): string => number('int', this.facts.part(input, part.level + 1).value);
    const nodes = range('nodes', part.length);
    switch (input.type.base) {
      case 'boolean':
        return 'boolean()';
      case 'char':
        return call('char', [alphabet]);
      case 'string':
        if (part.length.every((end) => end === 1)) return call('char', [alphabet]);
        return call('string', [
          options([range('length', part.length), alphabet && `alphabet: ${alphabet}`]),
        ]);
      case 'list':
        return call('list', [nodeValue(), options([...sequence(part), input.links])]);
      case 'tree':
        return call('tree', [nodeValue(), options([nodes, part.unique && 'unique: true'])]);
      case 'node':
        if (this.nodeShape === 'graph') return call('graph', [options([nodes])]);
        return call('randomList', [nodeValue(), options(sequence(part))]);
      default:
        return number(input.type.base === 'float' ? 'float' : 'int', part.value);
    }
  }
}

type Piece = string | false | undefined;

/** Even rows are valid wherever uneven ones are, so they are the safe reading of even examples. */
function isGrid(samples: Value[], row: Part): boolean {
  if (row.layout) return true;
  const isEven = (rows: Value): boolean =>
    Array.isArray(rows) && rows.every((it) => it?.length === rows[0]?.length);
  return (
    row.length[0] !== row.length[1] && samples.length > 0 && samples.every(isEven) && !row.sorted
  );
}

function sequence({ length, sorted, unique }: Part): Piece[] {
  return [range('length', length), sorted && 'sorted: true', unique && 'unique: true'];
}

function number(shape: string, [min, max]: Range): string {
  const hasMax = Number.isFinite(max);
  return call(shape, [
    (hasMax || Number.isFinite(min)) && boundCode(min),
    hasMax && boundCode(max),
  ]);
}

function range(name: string, [min, max]: Range): Piece {
  return (min > 0 || max < Infinity) && `${name}: [${boundCode(min)}, ${boundCode(max)}]`;
}

function options(fields: Piece[]): Piece {
  return fields.some(Boolean) && `{ ${fields.filter(Boolean).join(', ')} }`;
}

function call(name: string, args: Piece[]): string {
  return `${name}(${args.filter(Boolean).join(', ')})`;
}

const ALPHABETS = Object.entries({ PRINTABLE, LETTERS, LOWERCASE, UPPERCASE, DIGITS });

/** The only way that a page's text gets into code, so that it is always data. */
function literal(value: unknown): string {
  return JSON.stringify(value);
}

/** A bound as a person would write it: `1e5`, or `INT32_MAX`. */
function boundCode(bound: number): string {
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
