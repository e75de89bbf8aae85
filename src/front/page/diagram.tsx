// Nodes and arrows, for lists, trees and graphs alike.
import type { JSX } from 'preact';
import type { Diagram, DiagramNode, Link } from '../../engine/live/figure';
import { QUADRANTS } from '../../engine/spec/nodes';
import { classes, type Pressable } from './focus';
import { CHARACTER, layOut, type Layout, NODE, type Point, SMALL_LINE, widthOf } from './layout';

/** Text beside a node, placed from the node's centre. */
interface Caption extends Point {
  text: string;
  kind: 'pointer' | 'fact';
  anchor: 'start' | 'middle' | 'end';
}

export function DiagramView({
  diagram,
  press,
}: {
  diagram: Diagram;
  press: Pressable;
}): JSX.Element {
  const layout = layOut(diagram);
  const nodes = diagram.nodes.map((node) => {
    const { x, y } = layout.points.get(node.id)!;
    return { node, x, y, half: widthOf(node, diagram) / 2, captions: captionsOf(node, diagram) };
  });
  if (diagram.kind === 'list') stagger(nodes);
  const routes = diagram.links.map((link) => ({ link, corners: cornersOf(link, diagram, layout) }));

  // The margins are wide enough for most captions, so that the drawing stays put as they move.
  const [side, above] =
    diagram.kind === 'list'
      ? [20, 18]
      : [36, diagram.kind === 'tree' || diagram.kind === 'heap' ? 4 : 14];
  const extremes = [
    ...routes.flatMap(({ corners }) =>
      corners.slice(1, -1).map((_, at) => peakOf(corners, at + 1)),
    ),
    ...nodes.flatMap(({ x, y, half, captions }) => [
      { x: x - half - side, y: y - NODE / 2 - above },
      { x: x + half + side, y: y + NODE / 2 + above },
      ...captions.flatMap((it) => {
        const width = it.text.length * CHARACTER * 0.85;
        const left = x + it.x - width * { start: 0, middle: 0.5, end: 1 }[it.anchor];
        return [left, left + width].map((edge) => ({ x: edge, y: y + it.y }));
      }),
    ]),
  ];
  const [xs, ys] = [extremes.map(({ x }) => x), extremes.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 4, Math.min(...ys) - 8];
  const [width, height] = [Math.max(...xs) + 4 - left, Math.max(...ys) + 8 - top];

  return (
    <svg
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ width: `${width}px`, minWidth: `${width * 0.7}px` }}
    >
      {routes.map(({ link, corners }) => {
        const hasTwin = diagram.links.some(
          (it) => it !== link && it.role !== 'side' && it.to === link.to,
        );
        const isStem = link.role !== 'up' && layout.stems?.has(link) && !hasTwin;
        const label = labelOf(link, diagram, !!isStem);
        return (
          <LinkView
            link={{ ...link, label }}
            corners={corners}
            hasHead={!isStem && !(link.isMutual && diagram.links.every((it) => it.isMutual))}
          />
        );
      })}
      {nodes.map(({ node, x, y, half, captions }, at) => {
        const { mark, isWaiting: held, isCurrent: current, isMade: made, isNull: missing } = node;
        const isTrie = diagram.kind === 'trie';
        return (
          <g
            key={node.id}
            class={classes('node', mark, {
              held,
              reached: node.isJustReached,
              current,
              made,
              missing,
              pointed: node.pointers.length > 0,
              full: isTrie && node.text,
            })}
            transform={`translate(${x} ${y})`}
            {...press(node.origin, at === 0)}
          >
            {node.end && (
              <g class={classes('link', { written: node.end.isNew })}>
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
              rx={diagram.kind === 'list' || diagram.kind === 'objects' ? 7 : NODE / 2}
            />
            {!isTrie && <text class="value">{node.text}</text>}
            {captions.map(({ text, kind, anchor, x, y }) => (
              <text class={kind} x={x} y={y} style={{ textAnchor: anchor }}>
                {text}
              </text>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** There is little room on a link, so a side or a quadrant goes by its initials. */
function labelOf(
  { role, field, label }: Link,
  { note }: Diagram,
  isStem: boolean,
): string | undefined {
  if (role === 'left' || role === 'right') return isStem ? undefined : role[0].toUpperCase();
  if (role === 'side' && note.includes(`dashed: ${field}`)) return undefined;
  const isQuadrant = QUADRANTS.some((it) => it === label);
  return isQuadrant ? label!.replace(/(?<!^)[a-z]/g, '').toUpperCase() : label;
}

/** Names that would run into those on their left go down below them. */
function stagger(nodes: (Point & { captions: Caption[] })[]): void {
  const named = nodes
    .filter(({ captions }) => captions.length > 0)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const reach = ({ captions }: (typeof named)[0]): number =>
    Math.max(...captions.map(({ text }) => text.length)) * CHARACTER * 0.43;
  named.slice(1).forEach((node, at) => {
    const left = named[at];
    if (left.y !== node.y || left.x + reach(left) < node.x - reach(node)) return;
    const drop = left.captions.at(-1)!.y + SMALL_LINE - node.captions[0].y;
    for (const caption of node.captions) caption.y += drop;
  });
}

/** A tree has links under its nodes, so its captions go beside them, on the outer side. */
function captionsOf(node: DiagramNode, diagram: Diagram): Caption[] {
  const { id, text, pointers, facts = [] } = node;
  const stack = (texts: string[], kind: Caption['kind'], y: number, x = 0): Caption[] =>
    texts.map((it, at) => ({
      text: it,
      kind,
      x,
      y: y + at * SMALL_LINE,
      anchor: x < 0 ? 'end' : x > 0 ? 'start' : 'middle',
    }));
  const [over, under, beside] = [-NODE / 2 - 8, NODE / 2 + 9, widthOf(node, diagram) / 2 + 4];
  const joined = pointers.length > 0 ? [pointers.join(', ')] : [];
  switch (diagram.kind) {
    case 'list':
      return stack(pointers, 'pointer', under);
    case 'trie':
      return [...stack(text ? [text] : [], 'fact', over), ...stack(pointers, 'pointer', under)];
    case 'tree':
    case 'heap': {
      const isLeft = diagram.links.some(({ to, role }) => to === id && role === 'left');
      return stack(pointers, 'pointer', -11, isLeft ? -beside : beside);
    }
    default:
      return [...stack(joined, 'pointer', over), ...stack(facts, 'fact', under)];
  }
}

/** From the edge of one node, by the layout's corners, to the edge of the other. */
function cornersOf(link: Link, diagram: Diagram, { points, routeOf }: Layout): Point[] {
  const edgeOf = (id: number, toward: Point): Point => {
    const { x, y } = points.get(id)!;
    const half =
      widthOf(
        diagram.nodes.find((it) => it.id === id)!,
        diagram,
      ) / 2;
    const [dx, dy] = [toward.x - x, toward.y - y];
    const share = 1 / Math.hypot(dx / (half + 3), dy / (NODE / 2 + 3));
    return { x: x + dx * share, y: y + dy * share };
  };
  const { x, y } = points.get(link.from)!;
  const reach = link.role === 'side' ? 56 : 42;
  const route =
    link.from === link.to ? [16, -16].map((it) => ({ x: x + it, y: y - reach })) : routeOf(link);
  return [edgeOf(link.from, route[0]), ...route, edgeOf(link.to, route.at(-1)!)];
}

/** The curve rounds each corner, from halfway along one side to halfway along the next. */
function joinOf(corners: Point[], at: number): Point {
  if (at === 0 || at === corners.length - 2) return corners[at && at + 1];
  return { x: (corners[at].x + corners[at + 1].x) / 2, y: (corners[at].y + corners[at + 1].y) / 2 };
}

function peakOf(corners: Point[], at: number): Point {
  const [start, via, end] = [joinOf(corners, at - 1), corners[at], joinOf(corners, at)];
  return { x: (start.x + 2 * via.x + end.x) / 4, y: (start.y + 2 * via.y + end.y) / 4 };
}

function LinkView({
  link,
  corners,
  hasHead,
}: {
  link: Link;
  corners: Point[];
  hasHead: boolean;
}): JSX.Element {
  const curves = corners.slice(1, -1).map(({ x, y }, at) => {
    const end = joinOf(corners, at + 1);
    return `Q${x} ${y} ${end.x} ${end.y}`;
  });
  const head = ([tip, from]: Point[]): JSX.Element => {
    const degrees = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
    return (
      <polygon
        points="1,0 -8,-4 -8,4"
        transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
      />
    );
  };
  return (
    <g class={classes('link', link.mark, { 'side-link': link.role === 'side' })}>
      {link.field && <title>{link.field}</title>}
      <path d={`M${corners[0].x} ${corners[0].y}${curves.join('')}`} />
      {hasHead && head(corners.toReversed())}
      {hasHead && link.isMutual && head(corners)}
      {link.label && (
        <text class="letter" {...peakOf(corners, (corners.length - 1) >> 1)}>
          {link.label}
        </text>
      )}
    </g>
  );
}
