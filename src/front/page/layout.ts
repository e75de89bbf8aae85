// Where the nodes of a diagram go, and which way its links run. A node's point is its centre.
import { Graph, layout } from '@dagrejs/dagre';
import { hierarchy, type HierarchyPointNode, tree } from 'd3-hierarchy';
import memoize from 'lodash/memoize';
import range from 'lodash/range';
import uniqBy from 'lodash/uniqBy';
import {
  type Branch,
  branchesOf,
  chainsOf,
  type Diagram,
  type DiagramNode,
  isGraph,
  type Link,
} from '../../engine/live/figure';

export type Point = { x: number; y: number };

/** A curve's start, its control point and its end. */
export type Arc = [Point, Point, Point];

interface Layout {
  points: Map<number, Point>;
  /** The corners that a link passes between its two nodes. */
  routeOf(link: Link): Point[];
  /** The links that hold a tree together, which need no arrowhead. */
  stems?: Set<Link | undefined>;
}

/** The width of a character, and the height of a node and of a line of small text. */
export const CHARACTER = 8;
export const NODE = 30;
export const SMALL_LINE = 13;

/** A trie's nodes are bare dots, with their text above them. */
export function widthOf({ text }: DiagramNode, { kind }: Diagram): number {
  return kind === 'trie' ? NODE : Math.max(NODE, text.length * CHARACTER + 14);
}

/** Half the width of a line of small text. */
export function reachOf(text: string): number {
  return text.length * 3.4;
}

/** `t` runs from 0 at the start to 1 at the end. */
export function pointOn([start, via, end]: Arc, t: number): Point {
  const along = (axis: 'x' | 'y'): number =>
    (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * via[axis] + t ** 2 * end[axis];
  return { x: along('x'), y: along('y') };
}

/** How many lines the names at each place go down, so that they do not run into those on their left. */
export function dropsOf<Place extends Point & { pointers: string[] }>(places: Place[]): number[] {
  const named = places.filter(({ pointers }) => pointers.length > 0);
  const reach = ({ pointers }: Place): number => Math.max(...pointers.map(reachOf));
  const dropOf = memoize((own: Place): number => {
    const before = named.filter(({ x, y }) => y === own.y && x < own.x);
    const close = before.filter((it) => it.x + reach(it) + 4 > own.x - reach(own));
    return Math.max(0, ...close.map((it) => dropOf(it) + it.pointers.length));
  });
  return places.map(dropOf);
}

/** Places trees side by side, under an unseen root. `roomOf` is the width that a node claims. */
export function placeTrees<T>(
  roots: T[],
  childrenOf: (node: T) => T[],
  roomOf: (node: T) => number,
  level: number,
): HierarchyPointNode<T>[] {
  const top = {} as T;
  const place = tree<T>()
    .nodeSize([1, level])
    .separation((a, b) => (roomOf(a.data) + roomOf(b.data)) / 2);
  const root = place(hierarchy(top, (it) => (it === top ? roots : childrenOf(it))));
  return root.descendants().slice(1);
}

export function layOut(diagram: Diagram): Layout {
  if (isGraph(diagram)) return graphLayout(diagram);
  const placed = diagram.kind === 'list' ? { points: listPoints(diagram) } : treeLayout(diagram);
  return { ...placed, routeOf: (link) => [bendOf(link, diagram, placed.points)] };
}

/**
 * Where links only ever join neighbours, as in a reversal, the nodes stay put and the arrows turn.
 * Otherwise each chain gets a row, in the order of its links.
 */
function listPoints(diagram: Diagram): Layout['points'] {
  const { nodes, plan } = diagram;
  const pitch = Math.max(...nodes.map((it) => widthOf(it, diagram))) + 40;
  const ever = plan?.links.filter(({ role }) => role === 'next') ?? [];
  const isInPlace = ever.every(({ from, to }) => Math.abs(from - to) === 1);
  if (isInPlace && ever.some(({ from, to }) => to < from))
    return new Map(nodes.map(({ id }, at) => [id, { x: at * pitch, y: 0 }]));

  const points: Layout['points'] = new Map();
  let y = 0;
  for (const chain of chainsOf(diagram, 'longest')) {
    // A chain that runs into another one ends just before the node where they meet.
    const meeting = points.get(chain.into?.id ?? NaN);
    const start = meeting ? meeting.x - chain.nodes.length * pitch : 0;
    chain.nodes.forEach(({ id }, at) => points.set(id, { x: start + at * pitch, y }));
    y += NODE + 34 + SMALL_LINE * Math.max(1, ...chain.nodes.map((it) => it.pointers.length));
  }
  return points;
}

function treeLayout(diagram: Diagram): Pick<Layout, 'points' | 'stems'> {
  const isSideways = diagram.kind === 'trie';
  // An only child still leans to its own side, thanks to an unseen sibling.
  const childrenOf = ({ children = [] }: Partial<Branch>): Partial<Branch>[] =>
    children.some(({ link }) => link?.role === 'left' || link?.role === 'right')
      ? ['left', 'right'].map((side) => children.find(({ link }) => link!.role === side) ?? {})
      : children;
  const roomOf = ({ node }: Partial<Branch>): number => {
    const facts = (node?.facts ?? []).map((it) => it.length * CHARACTER - 44);
    return Math.max(node ? widthOf(node, diagram) : NODE, ...facts) + (isSideways ? 28 : 40);
  };
  const hasCaptions =
    diagram.kind === 'forest' || diagram.links.some(({ role, label }) => label && role === 'child');
  const level = NODE + (isSideways ? 34 : hasCaptions ? 44 : 20);
  const placed = placeTrees(branchesOf(diagram), childrenOf, roomOf, level).filter(
    (it) => it.data.node,
  );
  return {
    points: new Map(
      placed.map(({ data, x, y }) => [data.node!.id, isSideways ? { x: y, y: x } : { x, y }]),
    ),
    stems: new Set(placed.map(({ data }) => data.link)),
  };
}

/** The control point of the flattest curve that passes under no other node. Twins bend apart. */
function bendOf(link: Link, diagram: Diagram, points: Layout['points']): Point {
  const [from, to] = [points.get(link.from)!, points.get(link.to)!];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const via = (bend: number): Point => ({
    x: from.x + dx / 2 + (dy / length) * bend,
    y: from.y + dy / 2 - (dx / length) * bend,
  });
  const others = diagram.nodes.filter(({ id }) => id !== link.from && id !== link.to);
  const isUnderNode = ({ x, y }: Point): boolean =>
    others.some((node) => {
      const at = points.get(node.id)!;
      return (
        Math.abs(at.y - y) < NODE / 2 + 4 && Math.abs(at.x - x) < widthOf(node, diagram) / 2 + 4
      );
    });
  const isClear = (bend: number): boolean => {
    const samples = Math.ceil((length + Math.abs(bend)) / 12);
    return !range(1, samples, 1).some((it) =>
      isUnderNode(pointOn([from, via(bend), to], it / samples)),
    );
  };
  const same = diagram.links.filter((it) => it.from === link.from && it.to === link.to);
  const hasReverse = diagram.links.some((it) => it.from === link.to && it.to === link.from);
  const rank = same.indexOf(link);
  const least = hasReverse ? 14 + 20 * rank : (rank - (same.length - 1) / 2) * 36;
  // A detour goes over the top first, clear of the pointers' names.
  const over = dx < 0 ? -1 : 1;
  const detours = [60, 90, 130, 180, 260, 400].flatMap((it) =>
    [over, -over].map((side) => side * (it + Math.abs(least) + (dx < 0 ? 16 : 0))),
  );
  return via([least, ...detours].find(isClear) ?? detours[0]);
}

/** Both directions of an edge share a route, unless their weights differ. */
function routeName({ from, to, label }: Link): string {
  return `${Math.min(from, to)} ${Math.max(from, to)} ${label ?? ''}`;
}

function graphLayout(diagram: Diagram): Layout {
  const { nodes, links } = diagram.plan ?? diagram;
  const edges = uniqBy([...links, ...diagram.links], routeName).filter((it) => it.from !== it.to);
  const widths = nodes.map((it) => [it.id, widthOf(it, diagram)]);
  return placeGraph(JSON.stringify([widths, edges.map(routeName)]), widths, edges);
}

/** Graphs with the same key are laid out once. */
const placeGraph = memoize((_key: string, widths: number[][], edges: Link[]): Layout => {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 44, edgesep: 14, ranksep: 64 });
  for (const [id, width] of widths) graph.setNode(String(id), { width, height: NODE });
  for (const edge of edges) {
    const { length } = edge.label ?? '';
    const label = { width: length * CHARACTER, height: length && SMALL_LINE, labelpos: 'c' };
    graph.setEdge(String(edge.from), String(edge.to), label, routeName(edge));
  }
  layout(graph);
  const widest = Math.max(...widths.map(([, width]) => width));
  const points = new Map(widths.map(([id]) => [id, graph.node(String(id)) as Point]));
  /** A steep line would graze the next node of the column, so it first steps out of the column. */
  const elbow = (id: number, toward: Point): Point[] => {
    const { x, y } = points.get(id)!;
    const [dx, dy] = [toward.x - x, toward.y - y];
    if (Math.abs(dy) < 40) return [];
    return [{ x: x + Math.sign(dx) * (widest / 2 + 12), y: y + Math.sign(dy) * 20 }];
  };
  const named = new Map(edges.map((it) => [routeName(it), it]));
  const routeOf = (link: Link): Point[] => {
    const { from, to } = named.get(routeName(link))!;
    const inner = (graph.edge(`${from}`, `${to}`, routeName(link)).points as Point[]).slice(1, -1);
    const corners = [...elbow(from, inner[0]), ...inner, ...elbow(to, inner.at(-1)!)];
    return from === link.from ? corners : corners.toReversed();
  };
  return { points, routeOf };
});
