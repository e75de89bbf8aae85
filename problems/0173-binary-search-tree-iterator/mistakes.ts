import { mistakes } from 'interview-kata/spec';

class PushesOnlyRightChild {
  private readonly stack: TreeNode[] = [];

  constructor(root: TreeNode | null) {
    this.pushLeftPath(root);
  }

  next(): number {
    const node = this.stack.pop() ?? new TreeNode(-1);
    if (node.right !== null) this.stack.push(node.right);
    return node.val;
  }

  hasNext(): boolean {
    return this.stack.length > 0;
  }

  private pushLeftPath(start: TreeNode | null): void {
    for (let node = start; node !== null; node = node.left) this.stack.push(node);
  }
}

class ZeroIsFalsy {
  private readonly values: number[] = [];
  private position = 0;

  constructor(root: TreeNode | null) {
    this.collect(root);
  }

  next(): number {
    return this.values[this.position++];
  }

  hasNext(): boolean {
    return Boolean(this.values[this.position]);
  }

  private collect(node: TreeNode | null): void {
    if (node === null) return;
    this.collect(node.left);
    this.values.push(node.val);
    this.collect(node.right);
  }
}

class EndsEarly {
  private readonly values: number[] = [];
  private position = 0;

  constructor(root: TreeNode | null) {
    this.collect(root);
  }

  next(): number {
    return this.values[this.position++];
  }

  hasNext(): boolean {
    return this.position < this.values.length - 1;
  }

  private collect(node: TreeNode | null): void {
    if (node === null) return;
    this.collect(node.left);
    this.values.push(node.val);
    this.collect(node.right);
  }
}

export default mistakes([
  {
    flaw: 'moves to a right child without going down to its leftmost node, and so skips values',
    verdict: 'wrong-answer',
    solution: PushesOnlyRightChild,
  },
  {
    flaw: 'says that no value is left when the next value is 0',
    verdict: 'wrong-answer',
    solution: ZeroIsFalsy,
  },
  {
    flaw: 'says that no value is left when exactly one is',
    verdict: 'wrong-answer',
    solution: EndsEarly,
  },
]);
