import { mistakes } from 'interview-kata/spec';

function preorder(root: TreeNode | null): number[] {
  return root ? [root.val, ...preorder(root.left), ...preorder(root.right)] : [];
}

function zeroIsMissing(root: TreeNode | null): number[] {
  if (!root?.val) return [];
  return [...zeroIsMissing(root.left), root.val, ...zeroIsMissing(root.right)];
}

function stopsOnEmptyStack(root: TreeNode | null): number[] {
  if (!root) return [];
  const values: number[] = [];
  const waiting: TreeNode[] = [];
  let node: TreeNode | null = root;
  do {
    for (; node; node = node.left) waiting.push(node);
    const next = waiting.pop()!;
    values.push(next.val);
    node = next.right;
  } while (waiting.length > 0);
  return values;
}

export default mistakes([
  { flaw: 'lists each node before its left subtree', verdict: 'wrong-answer', solution: preorder },
  {
    flaw: 'checks whether a value is truthy, and so treats a node that holds 0 as missing',
    verdict: 'wrong-answer',
    solution: zeroIsMissing,
  },
  {
    flaw: "stops once the stack is empty, and so never enters the root's right subtree",
    verdict: 'wrong-answer',
    solution: stopsOnEmptyStack,
  },
]);
