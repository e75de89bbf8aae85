// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function flatten(root: TreeNode | null): void {
  throw new Error('Not implemented');
}
