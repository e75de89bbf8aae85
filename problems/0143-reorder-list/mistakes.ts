import { mistakes } from 'interview-kata/spec';

function nodesOf(head: ListNode | null): ListNode[] {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  return nodes;
}

function rewritesValues(head: ListNode | null): void {
  const nodes = nodesOf(head);
  const values = nodes.map((node) => node.val);
  nodes.forEach((node, index) => {
    node.val = values[index % 2 === 0 ? index / 2 : values.length - (index + 1) / 2];
  });
}

function leavesTailLinked(head: ListNode | null): void {
  const nodes = nodesOf(head);
  let left = 0;
  let right = nodes.length - 1;
  while (left < right) {
    nodes[left++].next = nodes[right];
    if (left < right) nodes[right--].next = nodes[left];
  }
}

function meetsByValue(head: ListNode | null): void {
  const nodes = nodesOf(head);
  let left = 0;
  let right = nodes.length - 1;
  while (nodes[left].val !== nodes[right].val) {
    nodes[left++].next = nodes[right];
    if (nodes[left].val !== nodes[right].val) nodes[right--].next = nodes[left];
  }
  nodes[left].next = null;
}

function forgetsToReverse(head: ListNode | null): void {
  const front = nodesOf(head);
  const back = front.splice(Math.ceil(front.length / 2));
  front.forEach((node, index) => {
    node.next = back[index] ?? null;
    if (node.next) node.next.next = front[index + 1] ?? null;
  });
}

function buildsNewNodes(head: ListNode | null): void {
  const values = nodesOf(head).map((node) => node.val);
  for (let index = 1, tail = head!; index < values.length; index++) {
    tail.next = new ListNode(values[index % 2 === 0 ? index / 2 : values.length - (index + 1) / 2]);
    tail = tail.next;
  }
}

export default mistakes([
  {
    flaw: 'writes the values in the new order and leaves the nodes where they were',
    verdict: 'wrong-answer',
    solution: rewritesValues,
  },
  {
    flaw: "never sets the new tail's next to null, which leaves a cycle",
    verdict: 'wrong-answer',
    solution: leavesTailLinked,
  },
  {
    flaw: 'assumes that its two pointers have met when their values are equal',
    verdict: 'wrong-answer',
    solution: meetsByValue,
  },
  {
    flaw: 'interleaves the two halves without reversing the second',
    verdict: 'wrong-answer',
    solution: forgetsToReverse,
  },
  {
    flaw: 'puts new nodes into the list, instead of relinking the ones that it was given',
    verdict: 'wrong-answer',
    solution: buildsNewNodes,
  },
]);
