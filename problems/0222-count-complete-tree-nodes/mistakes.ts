import { mistakes } from 'interview-kata/spec';

function assumesFullLevels(root: TreeNode | null): number {
  let height = 0;
  for (let node = root; node !== null; node = node.left) height++;
  return 2 ** height - 1;
}

function trustsValues(root: TreeNode | null): number {
  if (root === null) return 0;
  return Math.max(root.val, trustsValues(root.left), trustsValues(root.right));
}

function usesTallerHeight(root: TreeNode | null): number {
  function height(start: TreeNode | null): number {
    let levels = 0;
    for (let node = start; node !== null; node = node.left) levels++;
    return levels;
  }

  if (root === null) return 0;
  const left = height(root.left);
  const right = height(root.right);
  if (left === right) return 2 ** left + usesTallerHeight(root.right);
  return 2 ** left + usesTallerHeight(root.left);
}

export default mistakes([
  {
    flaw: 'counts the last level as full',
    verdict: 'wrong-answer',
    solution: assumesFullLevels,
  },
  {
    flaw: 'returns the greatest value, as if the nodes were numbered from 1',
    verdict: 'wrong-answer',
    solution: trustsValues,
  },
  {
    flaw: 'counts the right subtree as if it were as tall as the left',
    verdict: 'wrong-answer',
    solution: usesTallerHeight,
  },
]);
