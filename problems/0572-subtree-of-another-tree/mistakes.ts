import { mistakes } from 'interview-kata/spec';

function isSame(a: TreeNode | null, b: TreeNode | null): boolean {
  if (!a || !b) return a === b;
  return a.val === b.val && isSame(a.left, b.left) && isSame(a.right, b.right);
}

function firstEqualValue(root: TreeNode | null, subRoot: TreeNode): boolean {
  if (!root) return false;
  if (root.val === subRoot.val) return isSame(root, subRoot);
  return firstEqualValue(root.left, subRoot) || firstEqualValue(root.right, subRoot);
}

function noLeadingSeparator(root: TreeNode, subRoot: TreeNode): boolean {
  const text = (node: TreeNode | null): string =>
    node ? `${node.val},${text(node.left)},${text(node.right)}` : '#';
  return text(root).includes(text(subRoot));
}

function allowsExtraChildren(root: TreeNode | null, subRoot: TreeNode): boolean {
  function covers(a: TreeNode | null, b: TreeNode | null): boolean {
    if (!a || !b) return !b;
    return a.val === b.val && covers(a.left, b.left) && covers(a.right, b.right);
  }
  if (!root) return false;
  return (
    covers(root, subRoot) ||
    allowsExtraChildren(root.left, subRoot) ||
    allowsExtraChildren(root.right, subRoot)
  );
}

function skipsNodes(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  if (!root || !subRoot) return root === subRoot;
  const matchesHere =
    root.val === subRoot.val &&
    skipsNodes(root.left, subRoot.left) &&
    skipsNodes(root.right, subRoot.right);
  return matchesHere || skipsNodes(root.left, subRoot) || skipsNodes(root.right, subRoot);
}

function searchesTheOuterPaths(root: TreeNode, subRoot: TreeNode): boolean {
  const isAlong = (node: TreeNode | null, side: 'left' | 'right'): boolean =>
    node !== null && (isSame(node, subRoot) || isAlong(node[side], side));
  return isAlong(root, 'left') || isAlong(root, 'right');
}

function searchesOneLevelDown(root: TreeNode, subRoot: TreeNode): boolean {
  return isSame(root, subRoot) || isSame(root.left, subRoot) || isSame(root.right, subRoot);
}

export default mistakes([
  {
    flaw: 'never searches below a node whose value equals that of subRoot',
    verdict: 'wrong-answer',
    solution: firstEqualValue,
  },
  {
    flaw: 'searches text with no separator before the first value, and so finds 2 in 12 or -2',
    verdict: 'wrong-answer',
    solution: noLeadingSeparator,
  },
  {
    flaw: 'accepts a match that has further nodes below it',
    verdict: 'wrong-answer',
    solution: allowsExtraChildren,
  },
  {
    flaw: 'uses one recursion both to search and to compare, which lets a match skip nodes',
    verdict: 'wrong-answer',
    solution: skipsNodes,
  },
  {
    flaw: 'looks for a match only along the leftmost and the rightmost path of the tree',
    verdict: 'wrong-answer',
    solution: searchesTheOuterPaths,
  },
  {
    flaw: 'looks for a match only at the root and at its two children',
    verdict: 'wrong-answer',
    solution: searchesOneLevelDown,
  },
]);
