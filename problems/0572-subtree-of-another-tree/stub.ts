// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  throw new Error('Not implemented');
}
