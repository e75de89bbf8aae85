/**
 * Keep the stack of an iterative inorder traversal between calls. Its top is always the next node.
 *
 * Time O(1) amortised for each call, space O(h), where h is the height of the tree.
 */
export class BSTIterator {
  private readonly stack: TreeNode[] = [];

  constructor(root: TreeNode | null) {
    this.pushLeftPath(root);
  }

  next(): number {
    const node = this.stack.pop()!;
    this.pushLeftPath(node.right);
    return node.val;
  }

  hasNext(): boolean {
    return this.stack.length > 0;
  }

  private pushLeftPath(start: TreeNode | null): void {
    for (let node = start; node !== null; node = node.left) this.stack.push(node);
  }
}
