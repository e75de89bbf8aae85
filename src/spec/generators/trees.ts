import { type LevelOrder, toLevelOrder } from '../level-order';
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
