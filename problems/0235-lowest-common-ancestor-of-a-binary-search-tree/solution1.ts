/**
 * Search for each node and record the route. The answer is the last node that the routes share.
 *
 * Time O(h), space O(h), for a tree of height h.
 */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  if (!p || !q) return null;
  const routeToQ = routeTo(q, root);
  return routeTo(p, root).findLast((node, depth) => node === routeToQ[depth]) ?? null;
}

function routeTo(target: TreeNode, root: TreeNode | null): TreeNode[] {
  const route: TreeNode[] = [];
  let node = root;
  while (node && node !== target) {
    route.push(node);
    node = target.val < node.val ? node.left : node.right;
  }
  route.push(target);
  return route;
}
