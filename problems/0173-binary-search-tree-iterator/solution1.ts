/**
 * Do the whole inorder traversal in the constructor, and hand the values out from an array.
 *
 * Time O(n) to construct and O(1) for each call, space O(n).
 */
export class BSTIterator {
  private readonly values: number[] = [];
  private position = 0;

  constructor(root: TreeNode | null) {
    this.collect(root);
  }

  next(): number {
    return this.values[this.position++];
  }

  hasNext(): boolean {
    return this.position < this.values.length;
  }

  private collect(node: TreeNode | null): void {
    if (node === null) return;
    this.collect(node.left);
    this.values.push(node.val);
    this.collect(node.right);
  }
}
