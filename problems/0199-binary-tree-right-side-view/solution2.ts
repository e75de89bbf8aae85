/**
 * Walk depth first, right before left. The first node met at each depth is the one that is seen.
 *
 * Time O(n), space O(h) besides the answer, for a tree of height h.
 */
export function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];

  function visit(node: TreeNode | null, depth: number): void {
    if (!node) return;
    if (depth === view.length) view.push(node.val);
    visit(node.right, depth + 1);
    visit(node.left, depth + 1);
  }

  visit(root, 0);
  return view;
}
