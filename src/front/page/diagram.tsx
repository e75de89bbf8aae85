// Nodes and arrows, for lists, trees and graphs alike.
import type { JSX } from 'preact';
import type { Diagram, DiagramNode, Link } from '../../engine/live/figure';
import { QUADRANTS } from '../../engine/spec/nodes';
import { classes, type FigureProps } from './focus';
import {
  type Arc,
  dropsOf,
  layOut,
  NODE,
  type Point,
  pointOn,
  reachOf,
  SMALL_LINE,
  widthOf,
} from './layout';

/** Text beside a node, placed from the node's centre. */
interface Caption extends Point {
  text: string;
  kind: 'pointer' | 'fact';
}

type PlacedNode = DiagramNode & Point & { half: number };

export function DiagramView({ figure, press }: FigureProps<Diagram>): JSX.Element {
  const { kind, links } = figure;
  const { points, routeOf, stems } = layOut(figure);
  const nodes = figure.nodes.map((it): PlacedNode => ({
    ...it,
    ...points.get(it.id)!,
    half: widthOf(it, figure) / 2,
  }));
  const captions = dropsOf(nodes).map((drop, at) => captionsOf(nodes[at], drop, figure));
  const curves = links.map((link) => curveOf(link, nodes, routeOf));

  // The margins are wide enough for most captions, so that the drawing stays put as they move.
  const [side, above] =
    kind === 'list' ? [20, 18] : [36, kind === 'tree' || kind === 'heap' ? 4 : 14];
  const extremes = nodes.flatMap(({ x, y, half }, at) => [
    { x: x - half - side, y: y - NODE / 2 - above },
    { x: x + half + side, y: y + NODE / 2 + above },
    ...captions[at].flatMap((it) =>
      [-1, 1].map((end) => ({ x: x + it.x + end * reachOf(it.text), y: y + it.y })),
    ),
  ]);
  extremes.push(...curves.flat().map((arc) => pointOn(arc, 0.5)));
  const [xs, ys] = [extremes.map(({ x }) => x), extremes.map(({ y }) => y)];
  const rounding = kind === 'list' || kind === 'objects' ? 7 : NODE / 2;
  const [left, top] = [Math.min(...xs) - 4, Math.min(...ys) - 8];
  const [width, height] = [Math.max(...xs) + 4 - left, Math.max(...ys) + 8 - top];

  return (
    <svg
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ width: `${width}px`, minWidth: `${width * 0.7}px` }}
    >
      {links.map((link, at) => {
        const hasTwin = links.some((it) => it !== link && it.role !== 'side' && it.to === link.to);
        const isStem = link.role !== 'up' && !!stems?.has(link) && !hasTwin;
        const label = labelOf(link, figure, isStem);
        const hasHead = !isStem && !links.every((it) => it.isMutual);
        return <LinkView link={{ ...link, label }} arcs={curves[at]} hasHead={hasHead} />;
      })}
      {nodes.map(({ id, x, y, half, text, ...node }, at) => (
        <g
          key={id}
          class={classes('node', node.mark, {
            held: node.isWaiting,
            reached: node.isJustReached,
            current: node.isCurrent,
            made: node.isMade,
            missing: node.isNull,
            pointed: node.pointers.length > 0,
            full: kind === 'trie' && text,
          })}
          transform={`translate(${x} ${y})`}
          {...press(node.origin, at === 0)}
        >
          {node.end && (
            <g class={classes('link', { written: node.end.isNew })}>
              <path d={`M${half - 4} -12l10 -8`} />
              <text transform={`translate(${half + 12} -24)`}>∅</text>
            </g>
          )}
          <rect x={-half} y={-NODE / 2} width={half * 2} height={NODE} rx={rounding} />
          {kind !== 'trie' && <text class="value">{text}</text>}
          {captions[at].map((it) => (
            <text class={it.kind} x={it.x} y={it.y}>
              {it.text}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}

/** There is little room on a link, so a side or a quadrant goes by its initials. */
function labelOf(link: Link, { note }: Diagram, isStem: boolean): string | undefined {
  const { role, field, label } = link;
  if (role === 'left' || role === 'right') return isStem ? undefined : role[0].toUpperCase();
  if (role === 'side' && note.includes(`dashed: ${field}`)) return undefined;
  const isQuadrant = QUADRANTS.some((it) => it === label);
  return isQuadrant ? label!.replace(/(?<!^)[a-z]/g, '').toUpperCase() : label;
}

function captionsOf(node: PlacedNode, drop: number, { kind, links }: Diagram): Caption[] {
  const { id, text, half, pointers, facts = [] } = node;
  const stack = (kind: Caption['kind'], texts: string[], y: number, side = 0): Caption[] =>
    texts.filter(Boolean).map((text, at) => ({
      kind,
      text,
      x: side * (half + 4 + reachOf(text)),
      y: y + at * SMALL_LINE,
    }));
  const [over, under] = [-NODE / 2 - 8, NODE / 2 + 9];
  if (kind === 'list') return stack('pointer', pointers, under + drop * SMALL_LINE);
  if (kind === 'trie')
    return [...stack('fact', [text], over), ...stack('pointer', pointers, under)];
  // A tree has links under its nodes, so its captions go beside them, on the outer side.
  const isLeft = links.some(({ to, role }) => to === id && role === 'left');
  if (kind === 'tree' || kind === 'heap') return stack('pointer', pointers, -11, isLeft ? -1 : 1);
  // In a forest, text under a node would hide the heads of its arrows.
  const lift = kind === 'forest' ? facts.length * SMALL_LINE : 0;
  const names = stack('pointer', [pointers.join(', ')], over - lift);
  return [...names, ...stack('fact', facts, lift ? over - lift + SMALL_LINE : under)];
}

/** From the edge of one node to the edge of the other. It rounds each corner of the link's route. */
function curveOf(link: Link, nodes: PlacedNode[], routeOf: (link: Link) => Point[]): Arc[] {
  const [from, to] = [link.from, link.to].map((id) => nodes.find((it) => it.id === id)!);
  const edgeOf = ({ x, y, half }: PlacedNode, toward: Point): Point => {
    const [dx, dy] = [toward.x - x, toward.y - y];
    const share = 1 / Math.hypot(dx / (half + 3), dy / (NODE / 2 + 3));
    return { x: x + dx * share, y: y + dy * share };
  };
  const loop = [16, -16].map((it) => ({
    x: from.x + it,
    y: from.y - (link.role === 'side' ? 56 : 42),
  }));
  const corners = from === to ? loop : routeOf(link);
  const halfways = corners
    .slice(1)
    .map(({ x, y }, at) => ({ x: (corners[at].x + x) / 2, y: (corners[at].y + y) / 2 }));
  const joins = [edgeOf(from, corners[0]), ...halfways, edgeOf(to, corners.at(-1)!)];
  return corners.map((corner, at) => [joins[at], corner, joins[at + 1]]);
}

function LinkView(props: { link: Link; arcs: Arc[]; hasHead: boolean }): JSX.Element {
  const { link, arcs, hasHead } = props;
  const head = ([tip, from]: Point[]): JSX.Element => {
    const degrees = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
    const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
    return <polygon points="1,0 -8,-4 -8,4" transform={transform} />;
  };
  const parts = arcs.map(([a, b, c]) => `M${a.x} ${a.y}Q${b.x} ${b.y} ${c.x} ${c.y}`);
  return (
    <g class={classes('link', link.mark, { 'side-link': link.role === 'side' })}>
      {link.field && <title>{link.field}</title>}
      <path d={parts.join('')} />
      {hasHead && head(arcs.at(-1)!.toReversed())}
      {hasHead && link.isMutual && head(arcs[0])}
      {link.label && (
        <text class="letter" {...pointOn(arcs[(arcs.length - 1) >> 1], 0.5)}>
          {link.label}
        </text>
      )}
    </g>
  );
}
