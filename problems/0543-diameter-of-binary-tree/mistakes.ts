import { mistakes } from 'interview-kata/spec';

function height(node: TreeNode | null): number {
  return node ? 1 + Math.max(height(node.left), height(node.right)) : 0;
}

function throughTheRoot(root: TreeNode): number {
  return height(root.left) + height(root.right);
}

function countsNodes(root: TreeNode | null): number {
  if (!root) return 0;
  const turningHere = height(root.left) + 1 + height(root.right);
  return Math.max(turningHere, countsNodes(root.left), countsNodes(root.right));
}

function forks(root: TreeNode): number {
  let diameter = 0;
  function reach(node: TreeNode | null): number {
    if (!node) return 0;
    const bothArms = reach(node.left) + reach(node.right);
    diameter = Math.max(diameter, bothArms);
    return 1 + bothArms;
  }
  reach(root);
  return diameter;
}

function returnsTheHeight(root: TreeNode): number {
  return 1 + Math.max(height(root.left), height(root.right));
}

export default mistakes([
  {
    flaw: 'considers only the paths that pass through the root',
    verdict: 'wrong-answer',
    solution: throughTheRoot,
  },
  {
    flaw: 'counts the nodes on the path, not the links',
    verdict: 'wrong-answer',
    solution: countsNodes,
  },
  {
    flaw: 'returns the sum of both sides to the parent, which lets the path branch',
    verdict: 'wrong-answer',
    solution: forks,
  },
  {
    flaw: 'returns the height of the tree, instead of the length of its longest path',
    verdict: 'wrong-answer',
    solution: returnsTheHeight,
  },
]);
