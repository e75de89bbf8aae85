// Figures of values in LeetCode's notation, such as an example's input or an answer.
import { range } from '../spec/generators/arrays';
import { type LevelOrder, SIDES } from '../spec/level-order';
import { QUADRANTS } from '../spec/nodes';
import type { Shape } from '../spec/shape';
import type { Box, DiagramNode, Figure, FigureKind, Link, Sketch, Slot, Table } from './figure';

interface FigureOptions {
  name?: string;
  /** The whole input, which may count a graph's vertices or say where a list's cycle starts. */
  input?: Record<string, unknown>;
  /** The indexes that lead to one part of the value, which is then marked. */
  marked?: number[];
  /** For a list: the index that its tail points back to, where the input does not say. */
  cycleAt?: number;
}

/** A larger value makes no figure that anyone would read. */
const MAX_ITEMS = 500;

/** Gives nothing for a shape that has no `picture`, such as a number or a flat array. */
export function figureOf(
  value: unknown,
  shape: Pick<Shape, 'picture' | 'cycleAt' | 'vertices'>,
  { name = '', input = {}, marked = [], cycleAt }: FigureOptions = {},
): Figure | undefined {
  if (!Array.isArray(value) || value.length > MAX_ITEMS) return undefined;
  const diagram = (kind: FigureKind, sketch: Sketch): Figure => ({
    form: 'diagram',
    kind,
    name,
    note: '',
    ...sketch,
  });
  const rows = value as number[][];
  const [at] = marked;
  switch (shape.picture) {
    case 'list':
      return diagram('list', list(value, at, cycleAt ?? (input[shape.cycleAt ?? ''] as number)));
    case 'next-levels':
      return diagram('list', levels(value));
    case 'tree':
      return diagram('tree', tree(value, SIDES, at));
    case 'n-ary-tree':
      return diagram('tree', naryTree(value, at));
    case 'quad-tree':
      return diagram(
        'tree',
        tree(
          quadLabels(value),
          QUADRANTS.map(() => 'child'),
        ),
      );
    case 'grid':
      return grid(name, value, marked);
    case 'edges':
    case 'directed-edges': {
      const { count = '', first = 0 } = shape.vertices ?? {};
      const length = Number(input[count] ?? 0);
      if (length > MAX_ITEMS) return undefined;
      return diagram('graph', graph(range(length, first), value, shape.picture === 'edges'));
    }
    case 'neighbors': {
      const edges = rows.flatMap((row, index) => row.map((to) => [index + 1, to]));
      return diagram('graph', graph(range(rows.length, 1), edges, false));
    }
    case 'intervals': {
      const spans = rows.map(([start, end], index) => ({
        ...boxOf(`[${start},${end}]`, index === at),
        ...slotAt(index),
        start,
        end,
      }));
      const [from, to] = [Math.min(...rows.flat()), Math.max(...rows.flat())];
      return { form: 'timeline', kind: 'intervals', name, note: '', spans, from, to };
    }
  }
}

function boxOf(value: unknown, isMarked: boolean): Box {
  return { text: String(value ?? '·'), mark: isMarked ? 'differs' : undefined };
}

function nodeOf(id: number, value: unknown, marked?: number): DiagramNode {
  return { ...boxOf(value, id === marked), id, pointers: [] };
}

function slotAt(index: number): Slot {
  return { label: String(index), pointers: [] };
}

function grid(name: string, rows: unknown[][], [row, column]: number[]): Table | undefined {
  const length = Math.max(0, ...rows.map((cells) => cells.length));
  if (length > MAX_ITEMS) return undefined;
  return {
    form: 'table',
    kind: 'grid',
    name,
    note: '',
    rows: rows.map((cells, y) => ({
      ...slotAt(y),
      boxes: [...cells].map((cell, x) => boxOf(cell, y === row && x === column)),
    })),
    columns: range(length).map(slotAt),
    width: 1,
  };
}

/** A marked node that is missing is drawn too, here and in a tree. */
function list(values: unknown[], marked?: number, cycleAt = -1): Sketch {
  const length = marked === values.length ? marked + 1 : values.length;
  const nodes = range(length).map((id) => nodeOf(id, values[id], marked));
  const links = nodes.map(({ id }): Link => ({
    from: id,
    to: id + 1 < length ? id + 1 : cycleAt,
    role: 'next',
  }));
  return { nodes, links: links.filter(({ to }) => to in nodes) };
}

/** Each level ends in `#`. */
function levels(values: unknown[]): Sketch {
  const { nodes, links } = list(values.map((it) => (it === '#' ? 'null' : it)));
  return { nodes, links: links.filter(({ from }) => values[from] !== '#') };
}

/** In level order, where every node has a place for a child in each of the `roles`. */
function tree(values: unknown[], roles: readonly Link['role'][], marked?: number): Sketch {
  const parents = [...values.keys()].filter((id) => values[id] !== null);
  const parentOf = (id: number): number | undefined => parents[Math.floor((id - 1) / roles.length)];
  const ids = [...new Set([...parents, marked ?? 0])]
    .filter((id) => (id === 0 ? parents.length > 0 : parentOf(id)! < id))
    .sort((a, b) => a - b);
  return {
    nodes: ids.map((id) => nodeOf(id, values[id], marked)),
    links: ids
      .slice(1)
      .map((to) => ({ from: parentOf(to)!, to, role: roles[(to - 1) % roles.length] })),
  };
}

/** A null ends the children of one node. */
function naryTree(values: LevelOrder, marked?: number): Sketch {
  const sketch: Sketch = { nodes: [], links: [] };
  let parent = -1;
  values.forEach((value, id) => {
    if (value === null) return void parent++;
    if (id > 0) sketch.links.push({ from: sketch.nodes[parent].id, to: id, role: 'child' });
    sketch.nodes.push(nodeOf(id, value, marked));
  });
  return sketch;
}

/** An inner node's `val` is free, so it is left out. */
function quadLabels(values: (number[] | null)[]): (string | null)[] {
  return values.map((value, id) => {
    const name = QUADRANTS[(id - 1) % QUADRANTS.length] ?? 'root';
    return value && (value[0] ? `${name}: leaf ${value[1]}` : name);
  });
}

function graph(vertices: unknown[], edges: unknown[][], isMutual: boolean): Sketch {
  const names = [...new Set([...vertices, ...edges.flatMap(([from, to]) => [from, to])])];
  const links = edges.map(([from, to, weight]): Link => ({
    from: names.indexOf(from),
    to: names.indexOf(to),
    role: 'edge',
    label: weight === undefined ? undefined : String(weight),
    isMutual,
  }));
  return { nodes: names.map((name, id) => nodeOf(id, name)), links };
}
