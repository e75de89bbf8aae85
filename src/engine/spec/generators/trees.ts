import { type LevelOrder, toLevelOrder, toTree, treeNodes } from '../level-order';
import { TreeNode } from '../nodes';
import type { Random } from '../random';

/** `left`, `right` and `zigzag` are single paths, as deep as the tree is large. */
export type TreeForm = 'random' | 'balanced' | 'left' | 'right' | 'zigzag';

const FORMS: TreeForm[] = ['balanced', 'balanced', 'left', 'right', 'zigzag'];

/** A tree whose in-order traversal is `values`, so sorted values make a search tree. */
export function treeOf(values: readonly number[], random: Random, form?: TreeForm): LevelOrder {
  const chosenForm = form ?? (random.chance(0.65) ? 'random' : random.pick(FORMS));
  const rootIndex = (first: number, last: number): number => {
    if (chosenForm === 'random') return random.int(first, last);
    if (chosenForm === 'balanced') return (first + last + 1) >> 1;
    if (chosenForm === 'zigzag') return (last - first) % 2 === 0 ? first : last;
    return chosenForm === 'left' ? last : first;
  };

  const holder = new TreeNode();
  const pending: [TreeNode, 'left' | 'right', number, number][] = [
    [holder, 'left', 0, values.length - 1],
  ];
  for (const [parent, side, first, last] of pending) {
    if (first > last) continue;
    const index = rootIndex(first, last);
    const node = (parent[side] = new TreeNode(values[index]));
    pending.push([node, 'left', first, index - 1], [node, 'right', index + 1, last]);
  }
  return toLevelOrder(holder.left);
}

/** A root with these two subtrees. */
export function joinedTree(value: number, left: LevelOrder, right: LevelOrder): LevelOrder {
  return toLevelOrder(new TreeNode(value, toTree(left), toTree(right)));
}

/** The root's left and right subtrees. */
export function subtreesOf(levels: LevelOrder): [left: LevelOrder, right: LevelOrder] {
  const root = toTree(levels);
  return [toLevelOrder(root?.left ?? null), toLevelOrder(root?.right ?? null)];
}

/** The tree with left and right exchanged at every node. */
export function mirroredTree(levels: LevelOrder): LevelOrder {
  const nodes = treeNodes(levels);
  for (const node of nodes) [node.left, node.right] = [node.right, node.left];
  return toLevelOrder(nodes[0] ?? null);
}

/**
 * The tree after one small edit to a value or to its shape; now and then the edit changes nothing.
 * Some edits keep a traversal as it was, to fool code that compares traversals.
 */
export function editedTree(levels: LevelOrder, random: Random): LevelOrder {
  const nodes = treeNodes(levels);
  if (nodes.length === 0) return [0];
  const node = random.pick(nodes);
  const [side, otherSide] = random.shuffle(['left', 'right'] as const);
  const child = node[side];

  const edit = random.pick(['step', 'negate', 'swap', 'resize', 'rotate'] as const);
  if (edit === 'step') node.val += node.val > 0 ? -1 : 1;
  else if (edit === 'negate') node.val = 0 - node.val;
  else if (edit === 'resize') node[side] = child ? null : new TreeNode(random.pick([0, node.val]));
  else if (edit === 'rotate' && child) {
    // The two nodes trade values, so that the parent's link can stay.
    [node.val, child.val] = [child.val, node.val];
    node[side] = child[side];
    child[side] = child[otherSide];
    child[otherSide] = node[otherSide];
    node[otherSide] = child;
  } else [node.left, node.right] = [node.right, node.left];
  return toLevelOrder(nodes[0]);
}

/** The tree and two of its values, which must be unique. They favour a subtree below the root. */
export function withTwoNodes(
  root: LevelOrder,
  random: Random,
): { root: LevelOrder; p: number; q: number } {
  const parents = treeNodes(root).filter((node) => node.left ?? node.right);
  const subtree = [random.pick(parents)];
  for (const { left, right } of subtree) subtree.push(...[left, right].filter((it) => it !== null));
  const [p, q] = random.shuffle(subtree);
  return { root, p: p.val, q: q.val };
}

/** The rules of a problem that is given a tree and two of its nodes. */
export function twoNodeRules(): Record<
  string,
  (input: { root: LevelOrder; p: number; q: number }) => boolean
> {
  return {
    'p and q are in the tree': ({ root, p, q }) => root.includes(p) && root.includes(q),
    'p and q are different nodes': ({ p, q }) => p !== q,
  };
}
