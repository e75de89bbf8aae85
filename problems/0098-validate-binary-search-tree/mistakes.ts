import { mistakes } from 'interview-kata/spec';

function childrenOnly(root: TreeNode | null): boolean {
  if (!root) return true;
  if (root.left && root.left.val >= root.val) return false;
  if (root.right && root.right.val <= root.val) return false;
  return childrenOnly(root.left) && childrenOnly(root.right);
}

function allowsTies(root: TreeNode | null, low = -Infinity, high = Infinity): boolean {
  if (!root) return true;
  if (root.val < low || root.val > high) return false;
  return allowsTies(root.left, low, root.val) && allowsTies(root.right, root.val, high);
}

function int32Limits(root: TreeNode | null, low = -(2 ** 31), high = 2 ** 31 - 1): boolean {
  if (!root) return true;
  if (root.val <= low || root.val >= high) return false;
  return int32Limits(root.left, low, root.val) && int32Limits(root.right, root.val, high);
}

function zeroIsNoLimit(root: TreeNode | null, low?: number, high?: number): boolean {
  if (!root) return true;
  if ((low && root.val <= low) || (high && root.val >= high)) return false;
  return zeroIsNoLimit(root.left, low, root.val) && zeroIsNoLimit(root.right, root.val, high);
}

function narrowLimits(root: TreeNode | null, low = -1001, high = 1001): boolean {
  if (!root) return true;
  if (root.val <= low || root.val >= high) return false;
  return narrowLimits(root.left, low, root.val) && narrowLimits(root.right, root.val, high);
}

export default mistakes([
  {
    flaw: 'compares each node with its children only, not with everything below it',
    verdict: 'wrong-answer',
    solution: childrenOnly,
  },
  { flaw: 'lets a node equal one of its ancestors', verdict: 'wrong-answer', solution: allowsTies },
  {
    flaw: 'starts from the 32-bit limits, and so rejects a node that holds one of them',
    verdict: 'wrong-answer',
    solution: int32Limits,
  },
  {
    flaw: 'checks whether a limit is truthy, and so ignores a limit of 0',
    verdict: 'wrong-answer',
    solution: zeroIsNoLimit,
  },
  {
    flaw: 'starts from limits that are too narrow, and so rejects a valid tree with very large or very small values',
    verdict: 'wrong-answer',
    solution: narrowLimits,
  },
]);
