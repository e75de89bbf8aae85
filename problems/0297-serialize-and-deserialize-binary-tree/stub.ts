// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function serialize(root: TreeNode | null): string {
  throw new Error('Not implemented');
}

function deserialize(data: string): TreeNode | null {
  throw new Error('Not implemented');
}
