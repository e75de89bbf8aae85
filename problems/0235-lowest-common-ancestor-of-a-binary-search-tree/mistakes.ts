import { mistakes } from 'interview-kata/spec';

function assumesPIsLess(root: TreeNode | null, p: TreeNode, q: TreeNode): TreeNode | null {
  if (!root || root === p || root === q) return root;
  if (q.val < root.val) return assumesPIsLess(root.left, p, q);
  if (p.val > root.val) return assumesPIsLess(root.right, p, q);
  return root;
}

function stepsPastATarget(root: TreeNode | null, p: TreeNode, q: TreeNode): TreeNode | null {
  if (!root) return null;
  if (p.val <= root.val && q.val <= root.val) return stepsPastATarget(root.left, p, q);
  if (p.val >= root.val && q.val >= root.val) return stepsPastATarget(root.right, p, q);
  return root;
}

function takesOneStep(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode | null {
  if (p.val < root.val && q.val < root.val) return root.left;
  if (p.val > root.val && q.val > root.val) return root.right;
  return root;
}

function stopsAfterGoingRight(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode | null {
  let node = root;
  for (;;) {
    if (p.val > node.val && q.val > node.val) node = node.right!;
    if (p.val < node.val && q.val < node.val) node = node.left!;
    else return node;
  }
}

export default mistakes([
  { flaw: 'assumes that p is less than q', verdict: 'wrong-answer', solution: assumesPIsLess },
  {
    flaw: 'compares with <= and >=, and so steps past an answer that is p or q itself',
    verdict: 'wrong-answer',
    solution: stepsPastATarget,
  },
  {
    flaw: "returns the root's child instead of going on down from it",
    verdict: 'wrong-answer',
    solution: takesOneStep,
  },
  {
    flaw: 'stops too early when the way down goes right twice in a row',
    verdict: 'wrong-answer',
    solution: stopsAfterGoingRight,
  },
]);
