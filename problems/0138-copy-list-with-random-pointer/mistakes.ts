import { mistakes } from 'interview-kata/spec';

function nodesOf(head: _Node | null): _Node[] {
  const nodes: _Node[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  return nodes;
}

function findsTargetByValue(head: _Node | null): _Node | null {
  const nodes = nodesOf(head);
  const copies = nodes.map((node) => new _Node(node.val));
  nodes.forEach((node, index) => {
    copies[index].next = copies[index + 1] ?? null;
    copies[index].random = copies.find((copy) => copy.val === node.random?.val) ?? null;
  });
  return copies[0] ?? null;
}

function missesForwardPointers(head: _Node | null): _Node | null {
  const copies = new Map<_Node | null, _Node>();
  const dummy = new _Node();
  let tail = dummy;
  for (const node of nodesOf(head)) {
    tail.next = new _Node(node.val);
    tail = tail.next;
    copies.set(node, tail);
    tail.random = copies.get(node.random) ?? null;
  }
  return dummy.next;
}

function indexZeroIsFalsy(head: _Node | null): _Node | null {
  const nodes = nodesOf(head);
  const indexes = new Map<_Node | null, number>(nodes.map((node, index) => [node, index]));
  const copies = nodes.map((node) => new _Node(node.val));
  nodes.forEach((node, index) => {
    const target = indexes.get(node.random);
    copies[index].next = copies[index + 1] ?? null;
    if (target) copies[index].random = copies[target];
  });
  return copies[0] ?? null;
}

function leavesOriginalWoven(head: _Node | null): _Node | null {
  const nodes = nodesOf(head);
  for (const node of nodes) node.next = new _Node(node.val, node.next);
  for (const node of nodes) node.next!.random = node.random?.next ?? null;
  for (const node of nodes) node.next!.next = node.next!.next?.next ?? null;
  return head?.next ?? null;
}

function sharesRandomTargets(head: _Node | null): _Node | null {
  if (head === null) return null;
  const copy = new _Node(head.val);
  copy.next = sharesRandomTargets(head.next);
  copy.random = head.random;
  return copy;
}

export default mistakes([
  {
    flaw: 'finds the target of a random pointer by its value, though values may repeat',
    verdict: 'wrong-answer',
    solution: findsTargetByValue,
  },
  {
    flaw: 'sets random pointers while it copies, and loses those that lead to a later node',
    verdict: 'wrong-answer',
    solution: missesForwardPointers,
  },
  {
    flaw: "checks whether the target's index is truthy, and so loses random pointers to the head",
    verdict: 'wrong-answer',
    solution: indexZeroIsFalsy,
  },
  {
    flaw: 'inserts the copies into the original list and never restores its next pointers',
    verdict: 'wrong-answer',
    solution: leavesOriginalWoven,
  },
  {
    flaw: "lets the copy's random pointers lead to nodes of the original list",
    verdict: 'wrong-answer',
    solution: sharesRandomTargets,
  },
]);
