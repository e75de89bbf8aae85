import { mistakes } from 'interview-kata/spec';

function assumesSearchTree(root: TreeNode | null, p: TreeNode, q: TreeNode): TreeNode | null {
  if (!root) return null;
  if (p.val < root.val && q.val < root.val) return assumesSearchTree(root.left, p, q);
  if (p.val > root.val && q.val > root.val) return assumesSearchTree(root.right, p, q);
  return root;
}

function parentsOf(root: TreeNode): Map<TreeNode, TreeNode | null> {
  const parents = new Map<TreeNode, TreeNode | null>([[root, null]]);
  for (const node of parents.keys()) {
    if (node.left) parents.set(node.left, node);
    if (node.right) parents.set(node.right, node);
  }
  return parents;
}

function skipsQItself(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode {
  const parents = parentsOf(root);
  const ancestorsOfP = new Set<TreeNode>();
  for (let node: TreeNode | null = p; node; node = parents.get(node)!) ancestorsOfP.add(node);
  for (let node = parents.get(q); node; node = parents.get(node)) {
    if (ancestorsOfP.has(node)) return node;
  }
  return root;
}

function climbsInStep(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode {
  const parents = parentsOf(root);
  while (p !== q) {
    p = parents.get(p) ?? root;
    q = parents.get(q) ?? root;
  }
  return p;
}

export default mistakes([
  {
    flaw: 'chooses a side by comparing values, as if this were a search tree',
    verdict: 'wrong-answer',
    solution: assumesSearchTree,
  },
  {
    flaw: 'does not count q as an ancestor of itself',
    verdict: 'wrong-answer',
    solution: skipsQItself,
  },
  {
    flaw: 'climbs from both nodes at the same pace, though they may start at different depths',
    verdict: 'wrong-answer',
    solution: climbsInStep,
  },
]);
