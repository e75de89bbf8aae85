import stringWidth from 'string-width';
import { type LevelOrder, treeNodes } from '../engine/spec/level-order';
import { type NaryNode, type QuadNode, QUADRANTS, TreeNode } from '../engine/spec/nodes';
import type { Value } from '../engine/spec/notation';
import { naryNodes } from '../engine/spec/shapes/n-ary-trees';
import type { NextLevels } from '../engine/spec/shapes/next-trees';
import { type QuadLevels, quadNodes } from '../engine/spec/shapes/quad-trees';
import { padEnd, padStart, printable, type Style } from './style';

const GAP = 4;

export interface Panel {
  title: string;
  lines: string[];
}

/** One value in a picture. The mark is brackets as well as colour, so that it survives a pipe. */
function labelOf(value: Value | undefined, isMarked: boolean, { colors }: Style): string {
  const text = value === undefined || value === null ? '·' : printable(String(value));
  return isMarked ? colors.red(`[${text}]`) : text;
}

/** Side by side where that fits, else one above the other. Too wide for either, there is nothing. */
export function arrange(panels: Panel[], { colors, width }: Style): string[] {
  const columns = panels.map(({ title, lines }) => [colors.dim(title), ...lines]);
  const widths = columns.map((lines) => Math.max(...lines.map((line) => stringWidth(line))));
  if (widths.some((own) => own > width)) return [];
  if (widths.reduce((sum, own) => sum + own + GAP, -GAP) > width) {
    return columns.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
  }
  const height = Math.max(0, ...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map((lines, index) => padEnd(lines[row] ?? '', widths[index] + GAP))
      .join('')
      .trimEnd(),
  );
}

const MAX_SIDE = 16;

/** `marked` is a row and a column. */
export function drawGrid(
  rows: Value[][],
  style: Style,
  marked: number[] = [],
): string[] | undefined {
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) return undefined;
  if (rows.length === 0) return ['(empty)'];
  const isMarked = (row: number, column: number): boolean =>
    row === marked[0] && column === marked[1];
  // The space lines a plain cell's digits up with those inside the mark's brackets.
  const spacer = marked.length > 0 ? ' ' : '';
  const labels = rows.map((cells, row) =>
    cells.map((cell, column) =>
      isMarked(row, column) ? labelOf(cell, true, style) : labelOf(cell, false, style) + spacer,
    ),
  );
  const width = Math.max(0, ...labels.flat().map((label) => stringWidth(label)));
  return labels.map((cells) =>
    cells
      .map((label) => padStart(label, width))
      .join(' ')
      .trimEnd(),
  );
}

const MAX_LIST_NODES = 30;
const ARROW = ' → ';

/** `cycleAt` is the index that the tail points back to, or -1. */
export function drawList(
  values: number[],
  style: Style,
  marked?: number,
  cycleAt = -1,
): string[] | undefined {
  if (values.length > MAX_LIST_NODES) return undefined;
  const length = marked === values.length ? marked + 1 : values.length;
  if (length === 0) return ['(empty)'];
  const labels = Array.from({ length }, (_, i) => labelOf(values[i], i === marked, style));
  const chain = labels.join(ARROW);
  if (!(cycleAt in labels)) return [chain];

  const entry = stringWidth(labels.slice(0, cycleAt).concat('').join(ARROW));
  const span = stringWidth(chain) + 1 - entry;
  const margin = ' '.repeat(entry);
  return [`${chain} ─┐`, `${margin}↑${' '.repeat(span)}│`, `${margin}└${'─'.repeat(span)}┘`];
}

const MAX_TREE_NODES = 31;
const MAX_DEPTH = 12;

/** One row a level, with the nodes in in-order from left to right. `marked` indexes `levels`. */
export function drawTree(levels: LevelOrder, style: Style, marked?: number): string[] | undefined {
  // Each node holds its index, by which its label is found.
  const nodes = treeNodes(levels.map((value, index) => (value === null ? null : index)));
  if (nodes.length > MAX_TREE_NODES) return undefined;
  if (nodes.length === 0) return ['(empty)'];
  const parent = marked === undefined ? undefined : nodes[(marked - 1) >> 1];
  if (parent) parent[marked! % 2 === 1 ? 'left' : 'right'] ??= new TreeNode(marked);

  const rows: string[] = [];
  let column = 0;
  /** Draws the subtree at the next free columns, and returns the column of its root's middle. */
  const draw = (node: TreeNode, depth: number): number => {
    const label = labelOf(levels[node.val], node.val === marked, style);
    const left = node.left ? draw(node.left, depth + 1) : undefined;
    const start = column;
    const end = start + stringWidth(label);
    column = end + 1;
    const right = node.right ? draw(node.right, depth + 1) : undefined;

    const row = rows[depth] ?? '';
    const leftArm = left === undefined ? '' : `┌${'─'.repeat(start - left - 1)}`;
    const rightArm = right === undefined ? '' : `${'─'.repeat(right - end)}┐`;
    rows[depth] = row + ' '.repeat((left ?? start) - stringWidth(row)) + leftArm + label + rightArm;
    return (start + end - 1) >> 1;
  };
  draw(nodes[0], 0);
  return rows.length > MAX_DEPTH ? undefined : rows;
}

/** One row a level, along the `next` pointers from the level's first node. */
export function drawNextLevels(levels: NextLevels): string[] | undefined {
  if (levels.length === 0) return ['(empty)'];
  const rows = levels
    .join(ARROW)
    .split(`#${ARROW}`)
    .map((row) => `${row.replace('#', '')}null`);
  return rows.length > MAX_DEPTH ? undefined : rows;
}

const MAX_OUTLINE_NODES = 25;

/** `marked` indexes `levels`. */
export function drawNaryTree(
  levels: LevelOrder,
  style: Style,
  marked?: number,
): string[] | undefined {
  // Each node holds its index, by which its label is found.
  const nodes = naryNodes(levels.map((value, index) => (value === null ? null : index)));
  if (nodes.length > MAX_OUTLINE_NODES) return undefined;
  const draw = ({ val, children }: NaryNode): string[] =>
    outline(labelOf(levels[val], val === marked, style), children.map(draw));
  return nodes.length === 0 ? ['(empty)'] : draw(nodes[0]);
}

/** An inner node's `val` is free, so it is left out. */
export function drawQuadTree(levels: QuadLevels): string[] | undefined {
  const nodes = quadNodes(levels);
  if (nodes.length > MAX_OUTLINE_NODES) return undefined;
  const draw = (node: QuadNode, name: string): string[] =>
    outline(
      node.isLeaf ? `${name}: leaf ${Number(node.val)}` : name,
      QUADRANTS.filter((side) => node[side]).map((side) => draw(node[side]!, side)),
    );
  return nodes.length === 0 ? ['(empty)'] : draw(nodes[0], 'root');
}

/** A label, and under it the drawing of each child, as a file tree is drawn. */
function outline(label: string, children: string[][]): string[] {
  const branches = children.flatMap((lines, index) => {
    const [first, later] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return lines.map((line, row) => (row === 0 ? first : later) + line);
  });
  return [label, ...branches];
}
