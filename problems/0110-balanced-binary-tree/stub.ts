// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function isBalanced(root: TreeNode | null): boolean {
  throw new Error('Not implemented');
}
