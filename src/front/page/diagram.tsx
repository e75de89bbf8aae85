// Nodes and arrows, for lists, trees and graphs alike.
import type { JSX } from 'preact';
import type { Diagram, DiagramNode, Link } from '../../engine/trace/diagrams';
import { CHARACTER, isSideLink, layOut, NODE, type Point, POINTER, widthOf } from './layout';

type Placed = DiagramNode & Point;

/** A quadratic curve, which is a straight line where `via` lies halfway. */
interface Arrow {
  link: Link;
  start: Point;
  via: Point;
  end: Point;
  hasHead: boolean;
}

export function DiagramView({ diagram }: { diagram: Diagram }): JSX.Element {
  const points = layOut(diagram);
  const nodes = diagram.nodes.map((node): Placed => ({
    ...node,
    x: points.get(node.id)!.x,
    y: points.get(node.id)!.y,
  }));
  const arrows = diagram.links.map((link) => arrowOf(link, diagram, nodes));
  // A tree has links under its nodes, so its pointers go beside them, on the outer side.
  const isBeside = diagram.shape === 'tree';

  const leftChildren = new Set(
    diagram.links.filter(({ field }) => field === 'left').map(({ to }) => to),
  );

  const corners = [
    ...arrows.map(middleOf),
    ...nodes.flatMap((node) => {
      const names = Math.max(0, ...node.pointers.map((it) => it.length * CHARACTER * 0.9));
      const half = widthOf(node) / 2;
      const [left, right] = isBeside
        ? [half + Math.max(leftChildren.has(node.id) ? names : 0, 36), half + Math.max(names, 36)]
        : [Math.max(half, names / 2, 30), Math.max(half + 22, names / 2)];
      const below = NODE / 2 + (isBeside ? 0 : Math.max(node.pointers.length, 1) * POINTER + 4);
      return [
        { x: node.x - left, y: node.y - NODE / 2 - (diagram.shape === 'graph' ? 0 : 14) },
        { x: node.x + right, y: node.y + below },
      ];
    }),
  ];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 6, Math.min(...ys) - 6];
  const [width, height] = [Math.max(...xs) + 6 - left, Math.max(...ys) + 6 - top];

  return (
    <svg
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ width: `${width}px`, minWidth: `${width * 0.7}px` }}
    >
      {arrows.map((arrow) => (
        <ArrowView arrow={arrow} isSide={isSideLink(arrow.link, diagram)} />
      ))}
      {nodes.map((node) => {
        const half = widthOf(node) / 2;
        const side = leftChildren.has(node.id) ? -1 : 1;
        return (
          <g
            key={node.id}
            class={`node ${node.mark ?? ''} ${node.isMade ? 'made' : ''}`}
            transform={`translate(${node.x} ${node.y})`}
          >
            {node.end && (
              <g class={`link ${node.end.isNew ? 'new' : ''}`}>
                <path d={`M${half - 4} -12l10 -8`} />
                <text x={half + 12} y={-24}>
                  ∅
                </text>
              </g>
            )}
            <rect
              x={-half}
              y={-NODE / 2}
              width={half * 2}
              height={NODE}
              rx={diagram.shape === 'list' ? 7 : NODE / 2}
            />
            <text>{node.text}</text>
            {node.pointers.map((name, at) => (
              <text
                class={`pointer ${isBeside ? (side < 0 ? 'before' : 'after') : ''}`}
                x={isBeside ? side * (half + 3) : 0}
                y={isBeside ? at * POINTER - 11 : NODE / 2 + 11 + at * POINTER}
              >
                {name}
              </text>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

function ArrowView({ arrow, isSide }: { arrow: Arrow; isSide: boolean }): JSX.Element {
  const { link, start, via, end, hasHead } = arrow;
  const degrees = (Math.atan2(end.y - via.y, end.x - via.x) * 180) / Math.PI;
  return (
    <g class={`link ${link.isNew ? 'new' : ''} ${isSide ? 'side-link' : ''}`}>
      <title>{link.field}</title>
      <path d={`M${start.x} ${start.y}Q${via.x} ${via.y} ${end.x} ${end.y}`} />
      {hasHead && (
        <polygon
          points="1,0 -8,-4 -8,4"
          transform={`translate(${end.x} ${end.y}) rotate(${degrees})`}
        />
      )}
      {link.label && (
        <text class="letter" {...middleOf(arrow)}>
          {link.label}
        </text>
      )}
    </g>
  );
}

function arrowOf(link: Link, diagram: Diagram, nodes: Placed[]): Arrow {
  const [from, to] = [link.from, link.to].map((id) => nodes.find((node) => node.id === id)!);
  const isSide = isSideLink(link, diagram);
  if (from === to) {
    const y = from.y - NODE / 2;
    const via = { x: from.x, y: y - (isSide ? 64 : 44) };
    return { link, start: { x: from.x + 9, y }, via, end: { x: from.x - 9, y }, hasHead: true };
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const isInTheWay = (node: Placed): boolean => {
    const along = ((node.x - from.x) * dx + (node.y - from.y) * dy) / length;
    const across = ((node.x - from.x) * dy - (node.y - from.y) * dx) / length;
    return (
      node !== from &&
      node !== to &&
      along > 0 &&
      along < length &&
      Math.abs(across) < NODE * (diagram.shape === 'graph' ? 1.1 : 0.7)
    );
  };
  const isDown = diagram.shape === 'tree' && !isSide && dy > 0;
  const hasTwin =
    diagram.shape !== 'graph' &&
    !isDown &&
    diagram.links.some(
      (it) => it !== link && [it.from, it.to].includes(from.id) && [it.from, it.to].includes(to.id),
    );
  // A detour goes over the top, clear of the pointers' names. Twins bend apart.
  const detour = (50 + length / 7 + (isSide ? 30 : 0)) * (dx < 0 ? -1 : 1);
  const bend = !isDown && nodes.some(isInTheWay) ? detour : hasTwin ? (isSide ? 22 : 12) : 0;
  const via = {
    x: from.x + dx / 2 + (dy / length) * bend,
    y: from.y + dy / 2 - (dx / length) * bend,
  };
  return { link, start: edgeOf(from, via), via, end: edgeOf(to, via), hasHead: !isDown };
}

/** Where the line from a node's centre to a point leaves the node. */
function edgeOf(node: Placed, toward: Point): Point {
  const [dx, dy] = [toward.x - node.x, toward.y - node.y];
  const share = 1 / Math.hypot(dx / (widthOf(node) / 2 + 3), dy / (NODE / 2 + 3));
  return { x: node.x + dx * share, y: node.y + dy * share };
}

function middleOf({ start, via, end }: Arrow): Point {
  return { x: (start.x + 2 * via.x + end.x) / 4, y: (start.y + 2 * via.y + end.y) / 4 };
}
