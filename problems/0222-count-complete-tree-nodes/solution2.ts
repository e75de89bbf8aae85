/**
 * Number the nodes from 1 in level order, and binary search for the last one. After its leading 1,
 * the bits of a number spell the path to that node.
 *
 * Time O(log² n), space O(1).
 */
export function countNodes(root: TreeNode | null): number {
  if (root === null) return 0;
  let depth = 0;
  for (let node = root.left; node !== null; node = node.left) depth++;

  function exists(position: number): boolean {
    let node = root;
    for (let bit = depth - 1; bit >= 0; bit--)
      node = (position >> bit) & 1 ? node!.right : node!.left;
    return node !== null;
  }

  let low = 2 ** depth;
  let high = 2 ** (depth + 1) - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (exists(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
