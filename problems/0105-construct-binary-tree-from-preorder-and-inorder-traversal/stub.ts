// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  throw new Error('Not implemented');
}
