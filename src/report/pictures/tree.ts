import stringWidth from 'string-width';
import { type LevelOrder, treeNodes } from '../../spec/level-order';
import { TreeNode } from '../../spec/nodes';
import type { Style } from '../style';
import { labelOf } from './drawing';

const MAX_NODES = 31;
const MAX_DEPTH = 12;

/** One row a level, with the nodes in in-order from left to right. `marked` indexes `levels`. */
export function drawTree(levels: LevelOrder, style: Style, marked?: number): string[] | undefined {
  // Each node holds its index, by which its label is found.
  const nodes = treeNodes(levels.map((value, index) => (value === null ? null : index)));
  if (nodes.length > MAX_NODES) return undefined;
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
