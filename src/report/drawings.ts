// Figures as lines of text.
import stringWidth from 'string-width';
import {
  type Branch,
  branchesOf,
  chainsOf,
  type Diagram,
  type DiagramNode,
  type Figure,
  isGraph,
  type Link,
  type Slot,
  type Table,
  type Timeline,
} from '../engine/live/figure';
import { padEnd, padStart, paragraphs, printable, type Style } from './style';

const GAP = 4;
const MAX_SIDE = 16;
const MAX_NODES = 31;
const MAX_LINES = 25;
const MAX_AXIS = 96;

/** Gives nothing for a figure that is too large to read as text. The name is not among the lines. */
export function figureLines(figure: Figure, style: Style): string[] | undefined {
  const lines = drawn(figure, style)?.map((line) => line.trimEnd());
  if (!lines || lines.length > MAX_LINES || widest(lines) > style.width) return undefined;
  return lines.length > 0 ? lines : ['(empty)'];
}

/** Figures under their names: side by side where that fits, else one above the other. */
export function arrange(figures: Figure[], style: Style): string[] {
  const columns = figures.flatMap((figure) => {
    const lines = figureLines(figure, style);
    return lines ? [[style.colors.dim(printable(figure.title ?? figure.name)), ...lines]] : [];
  });
  const widths = columns.map(widest);
  if (widths.some((own) => own > style.width)) return [];
  if (widths.reduce((sum, own) => sum + own + GAP, -GAP) > style.width) return paragraphs(columns);
  const height = Math.max(0, ...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map((lines, index) => padEnd(lines[row] ?? '', widths[index] + GAP))
      .join('')
      .trimEnd(),
  );
}

function widest(texts: string[]): number {
  return Math.max(0, ...texts.map((it) => stringWidth(it)));
}

function drawn(figure: Figure, style: Style): string[] | undefined {
  if (figure.form === 'table') return tableLines(figure, style);
  if (figure.form === 'timeline') return timelineLines(figure, style);
  if (figure.form === 'strip' || figure.nodes.length > MAX_NODES) return undefined;
  if (isGraph(figure)) return graphLines(figure, style);
  return figure.kind === 'list' ? listLines(figure, style) : treeLines(figure, style);
}

/** The mark is brackets as well as colour, so that it survives a pipe. */
function labelOf(box: Partial<Omit<DiagramNode, 'end'>>, { colors }: Style): string {
  const text = printable(box.text ?? '').replaceAll('\n', ' ') || '○';
  const names = [...(box.pointers ?? []), ...(box.facts ?? [])].join(', ');
  const label = box.mark === 'differs' ? colors.red(`[${text}]`) : text;
  return names ? `${label} ${colors.dim(`‹${printable(names)}›`)}` : label;
}

function tableLines({ rows, columns }: Table, style: Style): string[] | undefined {
  if (rows.length > MAX_SIDE || columns.length > MAX_SIDE) return undefined;
  // The space lines a plain cell's digits up with those inside the mark's brackets.
  const spacer = rows.some(({ boxes }) => boxes.some((it) => it.mark === 'differs')) ? ' ' : '';
  const headings = (axis: Slot[]): string[] =>
    axis.some(({ text }) => text) ? axis.map(({ text }) => style.colors.dim(printable(text!))) : [];
  const [side, top] = [headings(rows), headings(columns)];
  const labels = rows.map(({ boxes }, y) => [
    ...side.slice(y, y + 1),
    ...boxes.map((box) => labelOf(box, style) + (box.mark === 'differs' ? '' : spacer)),
  ]);
  if (top.length > 0) labels.unshift(side.length > 0 ? ['', ...top] : top);
  const width = widest(labels.flat());
  return labels.map((cells) => cells.map((label) => padStart(label, width)).join(' '));
}

/** Only the order of the ends is kept, so ends that differ never share a column. */
function timelineLines({ spans }: Timeline, style: Style): string[] | undefined {
  const ends = [...new Set(spans.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const pitch = Math.max(...ends.map((end) => String(end).length)) + 2;
  if (ends.length * pitch > MAX_AXIS) return undefined;
  const labels = spans.map((span) => labelOf(span, style));
  const margin = widest(labels) + 2;
  const bars = spans.map(({ start, end }, index) => {
    const [left, right] = [start, end].map((it) => ends.indexOf(it) * pitch).sort((a, b) => a - b);
    const bar = left === right ? '│' : `├${'─'.repeat(right - left - 1)}┤`;
    return padEnd(labels[index], margin + left) + bar;
  });
  const axis = ' '.repeat(margin) + ends.map((end) => String(end).padEnd(pitch)).join('');
  return spans.length > 0 ? [style.colors.dim(axis.trimEnd()), ...bars] : [];
}

function listLines(diagram: Diagram, style: Style): string[] {
  const others = new Set(diagram.links);
  const take = (from: DiagramNode, to: DiagramNode, test: (link: Link) => boolean): boolean =>
    others.delete([...others].find((it) => it.from === from.id && it.to === to.id && test(it))!);
  const isNext = ({ role }: Link): boolean => role === 'next';
  // Only a field that always leads back, as `prev` does, shares the arrow.
  const isBack = (link: Link): boolean => link.role === 'side' && link.label === undefined;

  const lines = chainsOf(diagram, 'given').flatMap(({ nodes, into }) => {
    const parts = nodes.map((node, at) => {
      const next = nodes[at + 1];
      if (next) take(node, next, isNext);
      return labelOf(node, style) + (next ? (take(next, node, isBack) ? ' ⇄ ' : ' → ') : '');
    });
    const chain = parts.join('');
    if (!into || !nodes.includes(into)) return [chain];
    take(nodes.at(-1)!, into, isNext);
    const entry = stringWidth(parts.slice(0, nodes.indexOf(into)).join(''));
    const [margin, span] = [' '.repeat(entry), stringWidth(chain) + 1 - entry];
    return [`${chain} ─┐`, `${margin}↑${' '.repeat(span)}│`, `${margin}└${'─'.repeat(span)}┘`];
  });
  return [...lines, ...otherLinks(diagram, others, style)];
}

function treeLines(diagram: Diagram, style: Style): string[] {
  const roots = branchesOf(diagram);
  const stemsOf = (it: Branch): (Link | undefined)[] => [it.link, ...it.children.flatMap(stemsOf)];
  const stems = roots.flatMap(stemsOf);
  const others = diagram.links.filter((it) => !stems.includes(it));
  const isBinary = diagram.links.some(({ role }) => role === 'left' || role === 'right');
  const lines = roots.flatMap((root) => (isBinary ? binaryLines : outline)(root, style));
  return [...lines, ...otherLinks(diagram, others, style)];
}

/** The links that have no place in the drawing. */
function otherLinks({ nodes }: Diagram, links: Iterable<Link>, style: Style): string[] {
  const label = (id: number): string =>
    labelOf({ text: nodes.find((it) => it.id === id)!.text }, style);
  return [...links].map(
    ({ from, to, field }) => `${label(from)} ─${printable(field ?? '')}→ ${label(to)}`,
  );
}

/** One row a level, with the nodes in in-order from left to right. */
function binaryLines(root: Branch, style: Style): string[] {
  const rows: string[] = [];
  let column = 0;
  /** Draws the subtree at the next free columns, and returns the column of its root's middle. */
  const draw = ({ node, children }: Branch, depth: number): number => {
    const drawSide = (side: Link['role']): number | undefined => {
      const child = children.find(({ link }) => link!.role === side);
      return child && draw(child, depth + 1);
    };
    const label = labelOf(node, style);
    const left = drawSide('left');
    const start = column;
    const end = start + stringWidth(label);
    column = end + 1;
    const right = drawSide('right');

    const row = rows[depth] ?? '';
    // A minus sign that touches the arm would read as a part of it.
    const joint = label.startsWith('-') ? ' ' : '─';
    const leftArm = left === undefined ? '' : `┌${'─'.repeat(start - left - 2)}${joint}`;
    const rightArm = right === undefined ? '' : `${'─'.repeat(right - end)}┐`;
    rows[depth] = row + ' '.repeat((left ?? start) - stringWidth(row)) + leftArm + label + rightArm;
    return (start + end - 1) >> 1;
  };
  draw(root, 0);
  return rows;
}

/** A label, and under it each child, as a file tree is drawn. */
function outline({ node, link, children }: Branch, style: Style): string[] {
  const below = children.flatMap((child, index) => {
    const [first, later] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return outline(child, style).map((line, row) => (row === 0 ? first : later) + line);
  });
  const text = [link?.label, node.text].filter(Boolean).join(': ');
  return [labelOf({ ...node, text }, style), ...below];
}

/** Each vertex, and where its edges lead. A weight stands in brackets. */
function graphLines({ nodes, links }: Diagram, style: Style): string[] {
  const labels = nodes.map((node) => labelOf(node, style));
  const width = widest(labels);
  const arrow = links.every(({ isMutual }) => isMutual) ? '─' : '→';
  return nodes.map(({ id }, at) => {
    const ends = links.flatMap(({ from, to, label, isMutual }) => {
      const end = from === id ? to : isMutual && to === id ? from : undefined;
      const node = nodes.find((it) => it.id === end);
      return node ? printable(`${node.text || '○'}${label ? ` (${label})` : ''}`) : [];
    });
    return ends.length > 0
      ? `${padEnd(labels[at], width)} ${arrow} ${ends.join(', ')}`
      : labels[at];
  });
}
