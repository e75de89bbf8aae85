// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function goodNodes(root: TreeNode | null): number {
  throw new Error('Not implemented');
}
