// Reads from the code how each collection is used: what indexes it, and with what methods.
import type { Node } from '@babel/types';
import uniqWith from 'lodash/uniqWith';
import isEqual from 'lodash/isEqual';
import { keyOf } from '../syntax/names';
import { findAll, isMember, languageOf, nameOf, parse, textOf, walk } from '../syntax/parse';
import { isFunction, targetsOf, withoutTypes } from '../syntax/scopes';
import { FlowReader, methodOf, type Resolve, VISITS_ITEMS } from './flows';
import type { Access, CellPointer, Pointer, Recording, Usage, Use } from './recording';
import { type Flow, flowsByHolder, Spread } from './spread';

/** Methods whose arguments are indexes into the receiver. */
const TAKES_INDEXES = /^(at|charAt|charCodeAt|codePointAt|slice|substring)$/;

type Code = Pick<Recording, 'files' | 'sites' | 'variables'>;

export function usageOf(code: Code): Usage {
  const nodes: [Node, readonly Node[]][] = [];
  const [variableOf, loopOf] = [
    new Map<Node, number | undefined>(),
    new Map<Node, Use['loops'][0]>(),
  ];
  const sitesAt = new Map<string, number[]>();
  code.sites.forEach(({ file, line, column }, site) => {
    const place = `${file} ${line} ${column - 1}`;
    sitesAt.set(place, [site, ...(sitesAt.get(place) ?? [])]);
  });

  code.files.forEach(({ path, source }, file) => {
    const tree = parse(source, languageOf(path));
    if (!tree) return;
    const sitesOf = ({ loc }: Node): number[] =>
      sitesAt.get(`${file} ${loc!.start.line} ${loc!.start.column}`) ?? [];
    walk(tree, (node, ancestors) => {
      nodes.push([node, ancestors]);
      if (node.type === 'ForOfStatement' && node.left.type === 'VariableDeclaration') {
        const site = sitesOf(node).find((it) => code.sites[it].kind === 'loop')!;
        loopOf.set(node, { site, name: textOf(node.left.declarations[0].id, source) });
      }
      if (node.type !== 'Identifier' && node.type !== 'ThisExpression') return;
      // The nearest site around it knows which declaration the name stands for.
      const name = nameOf(node) ?? 'this';
      const seen = [...ancestors, node].flatMap((it) => sitesOf(it).toReversed()).reverse();
      for (const site of seen) {
        const found = code.sites[site].variables.find((it) => code.variables[it].name === name);
        if (found !== undefined) return void variableOf.set(node, found);
      }
    });
  });

  const resolve: Resolve = (node) => variableOf.get(node);
  const [flows, uses] = [new FlowReader(resolve), new UseReader(resolve, code)];
  for (const [node, ancestors] of nodes) flows.declare(node, ancestors);
  for (const [node, ancestors] of nodes) {
    flows.read(node, ancestors);
    uses.read(node, ancestors.at(-1), loopOf.get(node));
  }
  const fields = [...new Set(nodes.flatMap(([node]) => keyOf(node) ?? []))];
  return { ...uses.finish(flows.flows), fields, flows: flows.flows, lookups: flows.lookups };
}

class UseReader {
  private readonly uses = new Map<string, Use>();
  private readonly reassigned = new Set<number>();
  /** For a variable: the others that count along the same collection, as `low` does for `middle`. */
  private readonly peers = new Map<number | undefined, number[]>();

  constructor(
    private readonly resolve: Resolve,
    private readonly code: Code,
  ) {}

  read(node: Node, parent?: Node, loop?: Use['loops'][0]): void {
    if (isMember(node) && node.computed) {
      this.point(node.object, node.property);
      const row = withoutTypes(node.object);
      const isWrite = parent?.type === 'AssignmentExpression' && parent.left === node;
      if (isMember(row) && row.computed)
        this.pointAtCell(row.object, row.property, node.property, isWrite);
    }
    const method = methodOf(node);
    if (method) {
      const { receiver, name, args } = method;
      this.useOf(receiver)?.methods.push(name);
      if (TAKES_INDEXES.test(name) || name === 'get')
        for (const it of args) this.point(receiver, it);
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
      const targets = targetsOf('left' in node ? node.left : node.argument);
      for (const variable of targets.flatMap((it) => this.resolve(it) ?? []))
        this.reassigned.add(variable);
    }
    const [first, ...others] = peersIn(node).map(this.resolve);
    const isMidpoint = others.length > 1;
    for (const peer of first === undefined ? [] : others) {
      // A parameter is a peer only as an end of a binary search. Otherwise it must move.
      if (peer === undefined) continue;
      if (isMidpoint && this.code.variables[peer].kind === 'parameter') this.reassigned.add(peer);
      this.peers.set(first, [...(this.peers.get(first) ?? []), peer]);
    }
  }

  finish(flows: Flow[]): Pick<Usage, 'uses' | 'moving'> {
    const bases = new CellBases(flows, this.code);
    const uses = [...this.uses.values()].map((use): Use => {
      const peers = use.pointers
        .filter(({ at, offset }) => offset === 0 && at.path.length === 0)
        .flatMap(({ at }) => this.peers.get(at.variable) ?? [])
        .filter(
          (it) => this.reassigned.has(it) && !use.pointers.some(({ at }) => at.variable === it),
        )
        .map((variable) => ({ at: { variable, path: [] }, offset: 0 }));
      const pointers = uniqWith([...use.pointers, ...peers], isEqual);
      return { ...use, pointers, cells: use.cells.flatMap((it) => bases.of(it)) };
    });
    return { uses, moving: [...this.reassigned] };
  }

  private useOf(node: Node): Use | undefined {
    const of = this.accessOf(node);
    const key = JSON.stringify(of);
    if (of && !this.uses.has(key))
      this.uses.set(key, { of, pointers: [], cells: [], methods: [], loops: [] });
    return this.uses.get(key);
  }

  /** Of `i - 1` and `i`, only the one that is nearest to the variable is kept. */
  private point(collection: Node, key: Node): void {
    const [use, pointer] = [this.useOf(collection), this.pointerOf(key)];
    if (!use || !pointer) return;
    const known = use.pointers.find((it) =>
      isEqual([it.at, it.other], [pointer.at, pointer.other]),
    );
    if (!known) use.pointers.push(pointer);
    else if (Math.abs(pointer.offset) < Math.abs(known.offset)) known.offset = pointer.offset;
  }

  /** The cell that is written says best where the code is, and otherwise `grid[row][column]`. */
  private pointAtCell(grid: Node, rowKey: Node, columnKey: Node, isWrite: boolean): void {
    const [row, column] = [rowKey, columnKey].map((key): CellPointer['row'] | undefined => {
      const { at, offset, other } = this.pointerOf(key) ?? {};
      if (!at || at.path.length > 0) return undefined;
      const variable = other && offset === 1 ? Math.min(at.variable, other.variable) : at.variable;
      return { variable, offset: isWrite && !other ? offset! : 0 };
    });
    const cells = this.useOf(grid)?.cells;
    if (!cells || !row || !column || row.variable === column.variable) return;
    const known = cells.find(
      (it) => it.row.variable === row.variable && it.column.variable === column.variable,
    );
    if (!known) cells.push({ row, column, isWrite });
    else if (isWrite && (!known.isWrite || (row.offset === 0 && column.offset === 0)))
      Object.assign(known, { row, column, isWrite });
  }

  private pointerOf(key: Node): Pointer | undefined {
    const [base, offset] = withoutOffset(key);
    const isSum = base.type === 'BinaryExpression' && /^[+-]$/.test(base.operator) && offset === 0;
    const [at, other] = (isSum ? [base.left, base.right] : [base]).map((it) => this.accessOf(it));
    const isPlain = (it?: Access): boolean =>
      !!it && !it.path.some((field) => /^(\[]|length)$/.test(field));
    if (!isSum) return isPlain(at) ? { at: at!, offset } : undefined;
    return isPlain(at) && isPlain(other)
      ? { at: at!, other, offset: base.operator === '+' ? 1 : -1 }
      : undefined;
  }

  private accessOf(expression: Node): Access | undefined {
    const node = withoutTypes(expression);
    // `graph.get(a) ?? []` and `(graph[a] ??= [])` are rows too.
    if (node.type === 'LogicalExpression' || node.type === 'AssignmentExpression')
      return this.accessOf(node.left);
    const method = methodOf(node);
    const object = method?.name === 'get' ? method.receiver : isMember(node) && node.object;
    if (!object) {
      const variable = this.resolve(node);
      return variable === undefined ? undefined : { variable, path: [] };
    }
    const owner = this.accessOf(object);
    const field = isMember(node) && !node.computed ? keyOf(node)! : '[]';
    return owner && { ...owner, path: [...owner.path, field] };
  }
}

/** `[row + 1][column]` is only a neighbour, also under other names. The code is at `[row][column]`. */
class CellBases {
  private readonly spreads: Map<number, Spread>;

  constructor(
    flows: Flow[],
    private readonly code: Code,
  ) {
    const direct = flowsByHolder(flows.filter(({ isStore }) => !isStore));
    const moved = flows.flatMap(({ holder, moves }) =>
      typeof holder === 'number' && moves[0] === '~' ? holder : [],
    );
    this.spreads = new Map([...new Set(moved)].map((it) => [it, new Spread(direct, [it], true)]));
  }

  of(cell: CellPointer): CellPointer[] {
    const { variables } = this.code;
    const leads = (from: number, { variable }: CellPointer['row']): boolean =>
      from !== variable &&
      !!this.spreads
        .get(from)
        ?.at(variable)
        .some((it) => it.hasOffset);
    const bases = [...this.spreads.keys()].flatMap((row) =>
      [row + 1, row - 1]
        .filter((column) => leads(row, cell.row) && leads(column, cell.column))
        .filter((column) => variables[row].owner === variables[column].owner)
        .map((column) => ({
          row: { variable: row, offset: 0 },
          column: { variable: column, offset: 0 },
        })),
    );
    const { owner } = variables[cell.row.variable];
    const isNeighbor = bases.some(({ row }) => variables[row.variable].owner === owner);
    return isNeighbor ? bases : [cell, ...bases];
  }
}

/** If the first of these is a pointer, then so are the others. */
function peersIn(node: Node): Node[] {
  // The width of a window.
  if (node.type === 'BinaryExpression' && node.operator === '-') return [node.left, node.right];
  const [target, value] =
    node.type === 'VariableDeclarator'
      ? [node.id, node.init]
      : node.type === 'AssignmentExpression' && node.operator === '='
        ? [node.left, node.right]
        : [];
  if (!target || !value || isFunction(value)) return [];
  const isHalved = findAll(value, 'BinaryExpression').some(({ operator, right }) =>
    /^(\/2|>>>?1)$/.test(operator + ('value' in right ? right.value : '')),
  );
  const names = findAll(value, 'Identifier').filter(
    ({ name }) => !/^(Math|floor|ceil|trunc)$/.test(name),
  );
  const isMidpoint = isHalved && new Set(names.map(nameOf)).size === 2;
  return isMidpoint ? [target, ...names] : [withoutOffset(value)[0], target];
}

function withoutOffset(key: Node): [base: Node, offset: number] {
  const node = withoutTypes(key);
  if (node.type === 'UpdateExpression') return [node.argument, 0];
  if (node.type !== 'BinaryExpression' || node.right.type !== 'NumericLiteral') return [node, 0];
  if (node.operator !== '+' && node.operator !== '-') return [node, 0];
  return [node.left, node.operator === '+' ? node.right.value : -node.right.value];
}
