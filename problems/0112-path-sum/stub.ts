// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function hasPathSum(root: TreeNode | null, targetSum: number): boolean {
  throw new Error('Not implemented');
}
