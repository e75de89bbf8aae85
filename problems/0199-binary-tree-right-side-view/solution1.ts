/**
 * Go down a level at a time, and keep the last value of each.
 *
 * Time O(n), space O(w) besides the answer, where the widest level has w nodes.
 */
export function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    view.push(level[level.length - 1].val);
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return view;
}
