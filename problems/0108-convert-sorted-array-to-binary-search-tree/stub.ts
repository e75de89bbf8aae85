// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function sortedArrayToBST(nums: number[]): TreeNode | null {
  throw new Error('Not implemented');
}
