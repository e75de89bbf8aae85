import type { Value } from '../../spec/notation';
import type { Facts, Part, Range } from '../constraints/facts';
import { alphabetCode, boundCode, literal } from './literals';
import type { Answer, Input } from './model';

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
