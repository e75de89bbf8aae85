// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

class BSTIterator {
  constructor(root: TreeNode | null) {
    throw new Error('Not implemented');
  }

  next(): number {
    throw new Error('Not implemented');
  }

  hasNext(): boolean {
    throw new Error('Not implemented');
  }
}
