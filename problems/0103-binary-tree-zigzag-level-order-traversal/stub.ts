// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function zigzagLevelOrder(root: TreeNode | null): number[][] {
  throw new Error('Not implemented');
}
