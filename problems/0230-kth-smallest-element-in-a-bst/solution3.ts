/**
 * Walk in order with a stack, and stop at the kth node.
 *
 * Time O(h + k), space O(h), for a tree of height h.
 */
export function kthSmallest(root: TreeNode | null, k: number): number {
  const waiting: TreeNode[] = [];
  let node = root;
  for (let rank = 1; ; rank++) {
    for (; node; node = node.left) waiting.push(node);
    const next = waiting.pop()!;
    if (rank === k) return next.val;
    node = next.right;
  }
}
