import { mistakes } from 'interview-kata/spec';

function startsAtZero(root: TreeNode): number {
  let best = 0;
  function bestArm(node: TreeNode | null): number {
    if (!node) return 0;
    const left = bestArm(node.left);
    const right = bestArm(node.right);
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }
  bestArm(root);
  return best;
}

function keepsNegativeArms(root: TreeNode): number {
  let best = -Infinity;
  function bestArm(node: TreeNode | null): number {
    if (!node) return 0;
    const left = bestArm(node.left);
    const right = bestArm(node.right);
    best = Math.max(best, left + node.val + right);
    return node.val + Math.max(left, right);
  }
  bestArm(root);
  return best;
}

function forks(root: TreeNode): number {
  let best = -Infinity;
  function bestArm(node: TreeNode | null): number {
    if (!node) return 0;
    const sum = bestArm(node.left) + node.val + bestArm(node.right);
    best = Math.max(best, sum);
    return Math.max(0, sum);
  }
  bestArm(root);
  return best;
}

function throughTheRoot(root: TreeNode): number {
  function arm(node: TreeNode | null): number {
    return node ? Math.max(0, node.val + Math.max(arm(node.left), arm(node.right))) : 0;
  }
  return root.val + arm(root.left) + arm(root.right);
}

function neverBends(root: TreeNode): number {
  let best = -Infinity;
  function arm(node: TreeNode | null): number {
    if (!node) return 0;
    const sum = node.val + Math.max(0, arm(node.left), arm(node.right));
    best = Math.max(best, sum);
    return sum;
  }
  arm(root);
  return best;
}

export default mistakes([
  {
    flaw: 'starts the maximum at 0, as if a path could be empty',
    verdict: 'wrong-answer',
    solution: startsAtZero,
  },
  {
    flaw: "adds a child's branch even when its sum is negative",
    verdict: 'wrong-answer',
    solution: keepsNegativeArms,
  },
  {
    flaw: 'returns both branches to the parent, which lets the path split',
    verdict: 'wrong-answer',
    solution: forks,
  },
  {
    flaw: 'considers only the paths that pass through the root',
    verdict: 'wrong-answer',
    solution: throughTheRoot,
  },
  {
    flaw: 'considers only paths that go straight down, and none that joins two branches',
    verdict: 'wrong-answer',
    solution: neverBends,
  },
]);
