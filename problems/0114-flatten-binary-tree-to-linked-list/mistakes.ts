import { mistakes } from 'interview-kata/spec';

function keepsLeftLinks(root: TreeNode | null): void {
  const preorder = (node: TreeNode | null): TreeNode[] =>
    node ? [node, ...preorder(node.left), ...preorder(node.right)] : [];
  const nodes = preorder(root);
  for (const [index, node] of nodes.entries()) node.right = nodes[index + 1] ?? null;
}

function stopsEarly(root: TreeNode | null): void {
  for (let node = root; node?.left; node = node.right) {
    let rightmost = node.left;
    while (rightmost.right) rightmost = rightmost.right;
    rightmost.right = node.right;
    node.right = node.left;
    node.left = null;
  }
}

function losesRightSubtree(root: TreeNode | null): void {
  for (let node = root; node; node = node.right) {
    if (!node.left) continue;
    node.right = node.left;
    node.left = null;
  }
}

function rebindsRoot(root: TreeNode | null): TreeNode | null {
  const preorder = (node: TreeNode | null): number[] =>
    node ? [node.val, ...preorder(node.left), ...preorder(node.right)] : [];
  const values = preorder(root);
  root = null;
  for (const value of values.reverse()) root = new TreeNode(value, null, root);
  return root;
}

export default mistakes([
  {
    flaw: 'sets the right links but never clears the left ones',
    verdict: 'wrong-answer',
    solution: keepsLeftLinks,
  },
  {
    flaw: 'stops at the first node that has no left child',
    verdict: 'wrong-answer',
    solution: stopsEarly,
  },
  {
    flaw: 'moves the left subtree over the right one without saving it',
    verdict: 'wrong-answer',
    solution: losesRightSubtree,
  },
  {
    flaw: 'leaves the given tree as it was, as happens when a new chain is assigned to root',
    verdict: 'wrong-answer',
    solution: rebindsRoot,
  },
]);
