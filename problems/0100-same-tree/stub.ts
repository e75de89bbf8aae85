// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  throw new Error('Not implemented');
}
