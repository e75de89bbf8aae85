// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function buildTree(inorder: number[], postorder: number[]): TreeNode | null {
  throw new Error('Not implemented');
}
