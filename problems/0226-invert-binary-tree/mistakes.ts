import { mistakes } from 'interview-kata/spec';

function needsBothChildren(root: TreeNode | null): TreeNode | null {
  if (!root) return null;
  if (root.left && root.right) [root.left, root.right] = [root.right, root.left];
  needsBothChildren(root.left);
  needsBothChildren(root.right);
  return root;
}

function overwritesLeft(root: TreeNode | null): TreeNode | null {
  if (!root) return null;
  root.left = overwritesLeft(root.right);
  root.right = overwritesLeft(root.left);
  return root;
}

function swapsBetweenCalls(root: TreeNode | null): TreeNode | null {
  if (!root) return null;
  swapsBetweenCalls(root.left);
  [root.left, root.right] = [root.right, root.left];
  swapsBetweenCalls(root.right);
  return root;
}

export default mistakes([
  {
    flaw: 'swaps only where a node has both children',
    verdict: 'wrong-answer',
    solution: needsBothChildren,
  },
  {
    flaw: 'overwrites the left link before it has used the old left subtree',
    verdict: 'wrong-answer',
    solution: overwritesLeft,
  },
  {
    flaw: "ends with only the root's children swapped, as happens when it swaps between its two recursive calls, or makes none",
    verdict: 'wrong-answer',
    solution: swapsBetweenCalls,
  },
]);
