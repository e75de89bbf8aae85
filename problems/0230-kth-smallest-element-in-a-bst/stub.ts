// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function kthSmallest(root: TreeNode | null, k: number): number {
  throw new Error('Not implemented');
}
