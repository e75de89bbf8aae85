import { mistakes } from 'interview-kata/spec';

function twoChains(nums: number[]): TreeNode | null {
  const middle = Math.floor(nums.length / 2);
  let left: TreeNode | null = null;
  let right: TreeNode | null = null;
  for (let i = 0; i < middle; i++) left = new TreeNode(nums[i], left);
  for (let i = nums.length - 1; i > middle; i--) right = new TreeNode(nums[i], null, right);
  return new TreeNode(nums[middle], left, right);
}

function dropsSingles(nums: number[], first = 0, last = nums.length - 1): TreeNode | null {
  if (first >= last) return null;
  const middle = Math.floor((first + last) / 2);
  return new TreeNode(
    nums[middle],
    dropsSingles(nums, first, middle - 1),
    dropsSingles(nums, middle + 1, last),
  );
}

function zeroIsMissing(nums: number[]): TreeNode | null {
  const middle = Math.floor(nums.length / 2);
  if (!nums[middle]) return null;
  return new TreeNode(
    nums[middle],
    zeroIsMissing(nums.slice(0, middle)),
    zeroIsMissing(nums.slice(middle + 1)),
  );
}

export default mistakes([
  {
    flaw: 'balances the root only, and attaches each half to it as a chain',
    verdict: 'wrong-answer',
    solution: twoChains,
  },
  { flaw: 'treats a range of one value as empty', verdict: 'wrong-answer', solution: dropsSingles },
  {
    flaw: 'checks whether the middle value is truthy, and so treats a 0 as an empty range',
    verdict: 'wrong-answer',
    solution: zeroIsMissing,
  },
]);
