// Where the nodes of a diagram go, and which way its links run. A node's point is its centre.
import { Graph, layout } from '@dagrejs/dagre';
import { hierarchy, tree } from 'd3-hierarchy';
import memoize from 'lodash/memoize';
import {
  type Branch,
  branchesOf,
  chainsOf,
  type Diagram,
  type DiagramNode,
  type Link,
} from '../../engine/live/figure';

export type Point = { x: number; y: number };

export interface Layout {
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

export function layOut(diagram: Diagram): Layout {
  if (diagram.kind === 'graph' || diagram.kind === 'objects') return graphLayout(diagram);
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
  const room = ({ node }: Partial<Branch>): number =>
    Math.max(
      node ? widthOf(node, diagram) : NODE,
      ...(node?.facts ?? []).map((it) => it.length * CHARACTER - 44),
    );
  const hasCaptions =
    diagram.kind === 'forest' || diagram.links.some(({ role, label }) => label && role === 'child');
  const placed = tree<Partial<Branch>>()
    .nodeSize([1, NODE + (isSideways ? 34 : hasCaptions ? 44 : 20)])
    .separation((a, b) => (room(a.data) + room(b.data)) / 2 + (isSideways ? 28 : 40))(
      hierarchy<Partial<Branch>>({ children: branchesOf(diagram) }, childrenOf),
    )
    .descendants()
    .filter(({ data }) => data.node);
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
  const isClear = (bend: number): boolean => {
    const control = via(bend);
    const samples = Math.ceil((length + Math.abs(bend)) / 12);
    for (let sample = 1; sample < samples; sample++) {
      const t = sample / samples;
      const [x, y] = (['x', 'y'] as const).map(
        (it) => (1 - t) ** 2 * from[it] + 2 * t * (1 - t) * control[it] + t ** 2 * to[it],
      );
      const isHit = (node: DiagramNode): boolean => {
        const at = points.get(node.id)!;
        return (
          Math.abs(at.y - y) < NODE / 2 + 4 && Math.abs(at.x - x) < widthOf(node, diagram) / 2 + 4
        );
      };
      if (others.some(isHit)) return false;
    }
    return true;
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
  const edges = new Map<string, Link>();
  for (const link of [...links, ...diagram.links]) {
    if (link.from !== link.to && !edges.has(routeName(link))) edges.set(routeName(link), link);
  }
  const sizes = nodes.map((it) => [it.id, widthOf(it, diagram)]);
  const ends = [...edges].map(([name, { from, to, label }]) => [
    name,
    from,
    to,
    label?.length ?? 0,
  ]);
  return placeGraph(JSON.stringify([sizes, ends]));
}

/** Its argument is JSON, so that equal graphs are laid out once. */
const placeGraph = memoize((json: string): Layout => {
  const [sizes, ends] = JSON.parse(json) as [number[][], [string, number, number, number][]];
  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: 'LR',
    nodesep: 44,
    edgesep: 14,
    ranksep: 64,
  });
  for (const [id, width] of sizes) graph.setNode(String(id), { width, height: NODE });
  for (const [name, from, to, length] of ends) {
    const label = { width: length * CHARACTER, height: length && SMALL_LINE, labelpos: 'c' };
    graph.setEdge(String(from), String(to), label, name);
  }
  layout(graph);
  const widest = Math.max(...sizes.map(([, width]) => width));
  const points = new Map(sizes.map(([id]) => [id, graph.node(String(id)) as Point]));
  /** A steep line would graze the next node of the column, so it first steps out of the column. */
  const elbow = ({ x, y }: Point, toward: Point): Point[] =>
    Math.abs(toward.y - y) < 40
      ? []
      : [
          {
            x: x + Math.sign(toward.x - x) * (widest / 2 + 12),
            y: y + Math.sign(toward.y - y) * 20,
          },
        ];
  const routes = new Map(
    ends.map(([name, from, to]) => {
      const inner = (graph.edge(String(from), String(to), name).points as Point[]).slice(1, -1);
      const corners = [
        ...elbow(points.get(from)!, inner[0]),
        ...inner,
        ...elbow(points.get(to)!, inner.at(-1)!),
      ];
      return [name, { from, corners }];
    }),
  );
  const routeOf = (link: Link): Point[] => {
    const { from, corners } = routes.get(routeName(link))!;
    return from === link.from ? corners : corners.toReversed();
  };
  return { points, routeOf };
});
