// Reads from the code how each collection is used: what indexes it, and with what methods.
import type { Node } from '@babel/types';
import groupBy from 'lodash/groupBy';
import memoize from 'lodash/memoize';
import minBy from 'lodash/minBy';
import { keyOf, type NodePath } from '../syntax/names';
import { isMember, languageOf, nameOf, parse, textOf, walk } from '../syntax/parse';
import { isFunction, targetsOf, withoutTypes } from '../syntax/scopes';
import { FlowReader, methodOf, type Resolve, scalingIn, VISITS_ITEMS } from './flows';
import type { Access, CellPointer, Pointer, Recording, Usage, Use } from './recording';
import { type Flow, Spread } from './spread';

/** Methods whose arguments are indexes into the receiver. */
const TAKES_INDEXES = /^(at|charAt|charCodeAt|codePointAt|slice|substring|get)$/;

type Code = Pick<Recording, 'files' | 'sites' | 'variables'>;

export function usageOf(code: Code): Usage {
  const { files, sites, variables } = code;
  const paths: NodePath[] = [];
  const variableOf = new Map<Node, number | undefined>();
  const loopOf = new Map<Node, Use['loops'][0]>();
  const sitesAt = groupBy(
    [...sites.keys()],
    (id) => `${sites[id].file} ${sites[id].line} ${sites[id].column - 1}`,
  );

  files.forEach(({ path, source }, file) => {
    const tree = parse(source, languageOf(path));
    if (!tree) return;
    const sitesOf = ({ loc }: Node): number[] =>
      sitesAt[`${file} ${loc!.start.line} ${loc!.start.column}`] ?? [];
    walk(tree, (node, ancestors) => {
      paths.push({ node, ancestors });
      if (node.type === 'ForOfStatement' && node.left.type === 'VariableDeclaration') {
        const site = sitesOf(node).find((it) => sites[it].kind === 'loop')!;
        loopOf.set(node, { site, name: textOf(node.left.declarations[0].id, source) });
      }
      if (node.type !== 'Identifier' && node.type !== 'ThisExpression') return;
      // The nearest site around it knows which declaration the name stands for.
      const isMeant = (variable: number): boolean =>
        variables[variable].name === (nameOf(node) ?? 'this');
      const nearest = [...ancestors, node]
        .flatMap(sitesOf)
        .findLast((it) => sites[it].variables.some(isMeant));
      variableOf.set(node, sites[nearest ?? -1]?.variables.find(isMeant));
    });
  });

  const resolve: Resolve = (node) => variableOf.get(node);
  const { flows, lookups } = new FlowReader(paths, resolve);
  const reader = new UseReader(resolve, code);
  for (const path of paths) reader.read(path, loopOf.get(path.node));
  const fields = [...new Set(paths.flatMap(({ node }) => keyOf(node) ?? []))];
  return { uses: reader.finish(flows), moving: [...reader.moving], fields, flows, lookups };
}

class UseReader {
  readonly moving = new Set<number>();
  private readonly uses = new Map<string, Use>();
  /** A variable, and another that counts along the same collection, as `low` does for `middle`. */
  private readonly peers: [of: number, peer: number][] = [];

  constructor(
    private readonly resolve: Resolve,
    private readonly code: Code,
  ) {}

  read({ node, ancestors }: NodePath, loop?: Use['loops'][0]): void {
    if (isMember(node) && node.computed) {
      this.point(node.object, node.property);
      const [row, parent] = [withoutTypes(node.object), ancestors.at(-1)!];
      const isWrite = parent.type === 'AssignmentExpression' && parent.left === node;
      if (isMember(row) && row.computed)
        this.pointAtCell(row.object, [row.property, node.property], isWrite);
    }
    const method = methodOf(node);
    if (method) {
      const { receiver, name, args } = method;
      this.useOf(receiver)?.methods.push(name);
      if (TAKES_INDEXES.test(name)) for (const it of args) this.point(receiver, it);
      const index = VISITS_ITEMS.test(name) && args[0] && isFunction(args[0]) && args[0].params[1];
      if (index) this.point(receiver, index);
    }
    if (loop && node.type === 'ForOfStatement' && node.left.type === 'VariableDeclaration') {
      const walked = methodOf(node.right);
      const [first] = targetsOf(node.left.declarations[0].id);
      if (first && walked && /^(entries|keys)$/.test(walked.name))
        this.point(walked.receiver, first);
      this.useOf(node.right)?.loops.push(loop);
    }
    if (node.type === 'AssignmentExpression' || node.type === 'UpdateExpression') {
      const targets = targetsOf('left' in node ? node.left : node.argument).map(this.resolve);
      for (const it of targets) if (it !== undefined) this.moving.add(it);
    }

    const [first, ...others] = peersIn(node).map(this.resolve);
    for (const peer of others) {
      if (first === undefined || peer === undefined) continue;
      // A parameter is a peer only as an end of a binary search. Otherwise it must move.
      if (others.length > 1 && this.code.variables[peer].kind === 'parameter')
        this.moving.add(peer);
      this.peers.push([first, peer]);
    }
  }

  finish(flows: Flow[]): Use[] {
    const withBases = cellBases(flows, this.code);
    return [...this.uses.values()].map((use): Use => {
      // Of `i - 1` and `i`, only the one that is nearest to the variable is kept.
      const pointers = alike(use.pointers, ({ at, other }) => [at, other]).map((group) =>
        minBy(group, ({ offset }) => Math.abs(offset))!,
      );
      const peers = pointers
        .filter(({ at, offset }) => offset === 0 && at.path.length === 0)
        .flatMap(({ at }) => this.peers.flatMap(([of, peer]) => (of === at.variable ? peer : [])))
        .filter((it) => this.moving.has(it) && !pointers.some(({ at }) => at.variable === it))
        .map((it) => pointerTo(it));
      // The cell that is written says best where the code is.
      const cells = alike(use.cells, ({ row, column }) => [row.at, column.at]).map(
        (group) => group.find(({ isWrite }) => isWrite) ?? group[0],
      );
      return { ...use, pointers: [...pointers, ...peers], cells: cells.flatMap(withBases) };
    });
  }

  private useOf(node: Node): Use | undefined {
    const of = this.accessOf(node);
    const key = JSON.stringify(of);
    if (of && !this.uses.has(key))
      this.uses.set(key, { of, pointers: [], cells: [], methods: [], loops: [] });
    return this.uses.get(key);
  }

  private point(collection: Node, key: Node): void {
    const pointer = this.pointerOf(key);
    if (pointer) this.useOf(collection)?.pointers.push(pointer);
  }

  private pointAtCell(grid: Node, keys: Node[], isWrite: boolean): void {
    const [row, column] = keys.map((key) => {
      const { at, offset, other } = this.pointerOf(key) ?? {};
      return at?.path.length === 0 && pointerTo(at.variable, isWrite && !other ? offset : 0);
    });
    if (row && column && row.at.variable !== column.at.variable)
      this.useOf(grid)?.cells.push({ row, column, isWrite });
  }

  private pointerOf(key: Node): Pointer | undefined {
    const [base, offset] = withoutOffset(key);
    const isSum = base.type === 'BinaryExpression' && /^[+-]$/.test(base.operator) && offset === 0;
    const terms = (isSum ? [base.left, base.right] : [base]).map((it) => this.accessOf(it));
    if (terms.some((it) => !it || it.path.includes('[]') || it.path.includes('length')))
      return undefined;
    const [at, other] = terms as Access[];
    return isSum ? { at, other, offset: base.operator === '+' ? 1 : -1 } : { at, offset };
  }

  private accessOf(expression: Node): Access | undefined {
    const node = withoutTypes(expression);
    const variable = this.resolve(node);
    if (variable !== undefined) return { variable, path: [] };
    const method = methodOf(node);
    const object = method?.name === 'get' ? method.receiver : isMember(node) && node.object;
    const owner = object ? this.accessOf(object) : undefined;
    const field = isMember(node) && !node.computed ? keyOf(node)! : '[]';
    return owner && { ...owner, path: [...owner.path, field] };
  }
}

function alike<T>(items: T[], identity: (item: T) => object): T[][] {
  return Object.values(groupBy(items, (it) => JSON.stringify(identity(it))));
}

function pointerTo(variable: number, offset = 0): Pointer {
  return { at: { variable, path: [] }, offset };
}

/** `[row + 1][column]` is only a neighbour, also under other names. The code is at `[row][column]`. */
function cellBases(flows: Flow[], { variables }: Code): (cell: CellPointer) => CellPointer[] {
  const direct = groupBy(
    flows.filter(({ isStore }) => !isStore),
    'holder',
  );
  const spreadOf = memoize((variable: number) => new Spread(direct, [variable], true));
  const moved = [...new Set(flows.filter(({ moves }) => moves[0] === '~').map((it) => it.holder))];
  const leads = (from: number, { at }: Pointer): boolean =>
    from !== at.variable &&
    moved.includes(from) &&
    spreadOf(from)
      .at(at.variable)
      .some((it) => it.hasOffset);
  return (cell) => {
    const bases = moved
      .filter((it) => typeof it === 'number')
      .flatMap((row) =>
        [row + 1, row - 1]
          .filter((column) => leads(row, cell.row) && leads(column, cell.column))
          .filter((column) => variables[row].owner === variables[column].owner)
          .map((column) => ({ row: pointerTo(row), column: pointerTo(column) })),
      );
    const ownerOf = ({ row }: CellPointer): number | undefined => variables[row.at.variable].owner;
    return bases.some((it) => ownerOf(it) === ownerOf(cell)) ? bases : [cell, ...bases];
  };
}

/** If the first of these is a pointer, then so are the others. */
function peersIn(node: Node): Node[] {
  // The width of a window.
  if (node.type === 'BinaryExpression' && node.operator === '-') return [node.left, node.right];
  if (node.type === 'VariableDeclarator' && node.init) return peersBy(node.id, node.init);
  const isAssignment = node.type === 'AssignmentExpression' && node.operator === '=';
  return isAssignment ? peersBy(node.left, node.right) : [];
}

function peersBy(target: Node, value: Node): Node[] {
  if (isFunction(value)) return [];
  const { scaling, names } = scalingIn(value);
  const isMidpoint = scaling === 'half' && new Set(names.map(nameOf)).size === 2;
  return isMidpoint ? [target, ...names] : [withoutOffset(value)[0], target];
}

function withoutOffset(key: Node): [base: Node, offset: number] {
  const node = withoutTypes(key);
  if (node.type === 'UpdateExpression') return [node.argument, 0];
  if (node.type !== 'BinaryExpression' || node.right.type !== 'NumericLiteral') return [node, 0];
  if (node.operator !== '+' && node.operator !== '-') return [node, 0];
  return [node.left, node.operator === '+' ? node.right.value : -node.right.value];
}
