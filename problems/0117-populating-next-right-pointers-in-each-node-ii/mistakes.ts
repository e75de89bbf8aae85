import { mistakes } from 'interview-kata/spec';

function firstChildFrom(start: _Node | null): _Node | null {
  for (let node = start; node !== null; node = node.next) {
    const child = node.left ?? node.right;
    if (child !== null) return child;
  }
  return null;
}

function linkChildren({ left, right }: _Node, cousin: _Node | null): void {
  if (left !== null) left.next = right ?? cousin;
  if (right !== null) right.next = cousin;
}

function looksOnlyAtTheNextParent(root: _Node | null): _Node | null {
  if (root === null) return null;
  linkChildren(root, root.next?.left ?? root.next?.right ?? null);
  looksOnlyAtTheNextParent(root.right);
  looksOnlyAtTheNextParent(root.left);
  return root;
}

function recursesLeftFirst(root: _Node | null): _Node | null {
  if (root === null) return null;
  linkChildren(root, firstChildFrom(root.next));
  recursesLeftFirst(root.left);
  recursesLeftFirst(root.right);
  return root;
}

function descendsFromTheFirstNode(root: _Node | null): _Node | null {
  for (let first = root; first !== null; first = first.left ?? first.right) {
    for (let node: _Node | null = first; node !== null; node = node.next) {
      linkChildren(node, firstChildFrom(node.next));
    }
  }
  return root;
}

function ignoresLevels(root: _Node | null): _Node | null {
  const queue = root === null ? [] : [root];
  for (const node of queue) {
    if (node.left !== null) queue.push(node.left);
    if (node.right !== null) queue.push(node.right);
  }
  queue.forEach((node, index) => (node.next = queue[index + 1] ?? null));
  return root;
}

export default mistakes([
  {
    flaw: "looks for a child's neighbour only under the very next parent, which may have no children",
    verdict: 'wrong-answer',
    solution: looksOnlyAtTheNextParent,
  },
  {
    flaw: 'follows next pointers on the right before they are set, as happens when the left subtree is done first',
    verdict: 'wrong-answer',
    solution: recursesLeftFirst,
  },
  {
    flaw: 'stops when the first node of a level has no children, although later nodes have some',
    verdict: 'wrong-answer',
    solution: descendsFromTheFirstNode,
  },
  {
    flaw: 'links the last node of each level to the first node of the level below',
    verdict: 'wrong-answer',
    solution: ignoresLevels,
  },
]);
