import { mistakes } from 'interview-kata/spec';

function endsAtAnyGap(root: TreeNode | null, targetSum: number): boolean {
  if (root === null) return false;
  const remaining = targetSum - root.val;
  if ((root.left === null || root.right === null) && remaining === 0) return true;
  return endsAtAnyGap(root.left, remaining) || endsAtAnyGap(root.right, remaining);
}

function endsAnywhere(root: TreeNode | null, targetSum: number): boolean {
  if (root === null) return false;
  const remaining = targetSum - root.val;
  if (remaining === 0) return true;
  return endsAnywhere(root.left, remaining) || endsAnywhere(root.right, remaining);
}

function assumesPositive(root: TreeNode | null, targetSum: number): boolean {
  if (root === null) return false;
  const remaining = targetSum - root.val;
  if (remaining < 0) return false;
  if (root.left === null && root.right === null) return remaining === 0;
  return assumesPositive(root.left, remaining) || assumesPositive(root.right, remaining);
}

export default mistakes([
  {
    flaw: 'lets a path end at a node that has one child',
    verdict: 'wrong-answer',
    solution: endsAtAnyGap,
  },
  {
    flaw: 'lets a path end at any node',
    verdict: 'wrong-answer',
    solution: endsAnywhere,
  },
  {
    flaw: 'gives up once the sum passes the target, although negative values can bring it back',
    verdict: 'wrong-answer',
    solution: assumesPositive,
  },
]);
