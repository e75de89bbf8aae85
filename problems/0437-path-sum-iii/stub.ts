// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function pathSum(root: TreeNode | null, targetSum: number): number {
  throw new Error('Not implemented');
}
