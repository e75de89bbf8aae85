// Where the nodes of a diagram go. A point is a node's centre.
import { Graph, layout } from '@dagrejs/dagre';
import { hierarchy, tree } from 'd3-hierarchy';
import type { Diagram, DiagramNode, Link } from '../../engine/trace/diagrams';

export type Point = { x: number; y: number };
export type Points = Map<number, Point>;

/** The width of a character, and the height of a node and of a pointer's name. */
export const CHARACTER = 8;
export const NODE = 32;
export const POINTER = 14;

export function widthOf({ text }: DiagramNode): number {
  return Math.max(NODE, text.length * CHARACTER + 14);
}

/** These links go back or across, so they do not shape a list or a tree. */
export function isSideLink({ field }: Link, { shape }: Diagram): boolean {
  return shape === 'list' ? field !== 'next' : /^(next|prev|previous|random|parent)$/.test(field);
}

export function layOut(diagram: Diagram): Points {
  return { list: listPoints, tree: treePoints, graph: graphPoints }[diagram.shape](diagram);
}

/**
 * Where links only ever join neighbours, as in a reversal, the nodes stay put and the arrows turn.
 * Otherwise each chain gets a row, in the order of its links.
 */
function listPoints({ nodes, links, allLinks = [] }: Diagram): Points {
  const pitch = Math.max(...nodes.map(widthOf)) + 40;
  const isInPlace = allLinks.every(({ from, to }) => Math.abs(from - to) === 1);
  const hasTurns = allLinks.some(({ from, to }) => to < from);
  if (isInPlace && hasTurns)
    return new Map(nodes.map(({ id }, at) => [id, { x: at * pitch, y: 0 }]));

  const next = new Map(links.filter(({ field }) => field === 'next').map((it) => [it.from, it.to]));
  const followers = new Set(next.values());
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const points: Points = new Map();
  let y = 0;
  const lengthFrom = ({ id }: DiagramNode): number => {
    const reached = new Set([id]);
    for (const it of reached) reached.add(next.get(it) ?? it);
    return reached.size;
  };
  const heads = nodes.filter(({ id }) => !followers.has(id));
  // The longest chain goes on top. A ring has no head, so it starts at its oldest node.
  for (const head of [...heads.sort((a, b) => lengthFrom(b) - lengthFrom(a)), ...nodes]) {
    const chain = new Set<number>();
    let id: number | undefined = head.id;
    for (; id !== undefined && !points.has(id) && !chain.has(id); id = next.get(id)) chain.add(id);
    if (chain.size === 0) continue;
    // A chain that runs into another one ends just before the node where they meet.
    const start = points.has(id!) ? points.get(id!)!.x - chain.size * pitch : 0;
    [...chain].forEach((it, at) => points.set(it, { x: start + at * pitch, y }));
    y +=
      NODE + 30 + POINTER * Math.max(1, ...[...chain].map((it) => byId.get(it)!.pointers.length));
  }
  return points;
}

interface Branch {
  node?: DiagramNode;
  children: Branch[];
}

function treePoints(diagram: Diagram): Points {
  const down = diagram.links.filter((link) => !isSideLink(link, diagram));
  const unplaced = new Map(diagram.nodes.map((node) => [node.id, node]));
  const grow = (id: number | undefined): Branch => {
    const node = unplaced.get(id!);
    if (!node) return { children: [] };
    unplaced.delete(node.id);
    const own = down.filter(({ from }) => from === id);
    // An only child still leans to its own side, thanks to an unseen sibling.
    const isBinary = own.some(({ field }) => field === 'left' || field === 'right');
    const below = isBinary
      ? ['left', 'right'].map((side) => own.find((it) => it.field === side))
      : own;
    return { node, children: below.map((link) => grow(link?.to)) };
  };
  const tops = diagram.nodes.filter(({ id }) => !down.some(({ to }) => to === id));
  const roots = [...tops, ...diagram.nodes].map(({ id }) => grow(id)).filter(({ node }) => node);
  const room = ({ node }: Branch): number => (node ? widthOf(node) : NODE);
  const placed = tree<Branch>()
    .nodeSize([1, NODE + 22])
    .separation((a, b) => (room(a.data) + room(b.data)) / 2 + (a.depth === 1 ? 60 : 40))(
    hierarchy<Branch>({ children: roots }),
  );
  return new Map(
    placed.descendants().flatMap(({ data, x, y }) => (data.node ? [[data.node.id, { x, y }]] : [])),
  );
}

const graphLayouts = new Map<string, Points>();

function graphPoints({ nodes, links, allLinks = [] }: Diagram): Points {
  // An edge that is listed at both of its ends counts once.
  const edges = new Map<string, Link>();
  for (const link of [...allLinks, ...links]) {
    const ends = [link.from, link.to].sort().join();
    if (!edges.has(ends)) edges.set(ends, link);
  }
  const key = JSON.stringify([nodes.map((it) => [it.id, widthOf(it)]), [...edges.keys()]]);
  if (!graphLayouts.has(key)) {
    const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: 40, ranksep: 48 });
    for (const node of nodes)
      graph.setNode(String(node.id), { width: widthOf(node), height: NODE });
    for (const { from, to } of edges.values()) graph.setEdge(String(from), String(to), {});
    layout(graph);
    graphLayouts.set(key, new Map(nodes.map(({ id }) => [id, graph.node(String(id)) as Point])));
  }
  return graphLayouts.get(key)!;
}
