import { mistakes } from 'interview-kata/spec';

function countsMissingChildren(root: TreeNode | null): number {
  function sumBelow(node: TreeNode | null, prefix: number): number {
    if (node === null) return prefix;
    const spelt = prefix * 10 + node.val;
    if (node.left === null && node.right === null) return spelt;
    return sumBelow(node.left, spelt) + sumBelow(node.right, spelt);
  }

  return sumBelow(root, 0);
}

function stopsAtOneChild(root: TreeNode | null): number {
  function sumBelow(node: TreeNode | null, prefix: number): number {
    if (node === null) return 0;
    const spelt = prefix * 10 + node.val;
    if (node.left === null || node.right === null) return spelt;
    return sumBelow(node.left, spelt) + sumBelow(node.right, spelt);
  }

  return sumBelow(root, 0);
}

function zeroIsFalsy(root: TreeNode | null): number {
  function sumBelow(node: TreeNode | null, prefix: number): number {
    if (!node?.val) return 0;
    const spelt = prefix * 10 + node.val;
    if (node.left === null && node.right === null) return spelt;
    return sumBelow(node.left, spelt) + sumBelow(node.right, spelt);
  }

  return sumBelow(root, 0);
}

export default mistakes([
  {
    flaw: 'also counts the number of a node that has one child',
    verdict: 'wrong-answer',
    solution: countsMissingChildren,
  },
  {
    flaw: 'treats a node with one child as a leaf',
    verdict: 'wrong-answer',
    solution: stopsAtOneChild,
  },
  {
    flaw: 'treats a node with the digit 0 as missing',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
]);
