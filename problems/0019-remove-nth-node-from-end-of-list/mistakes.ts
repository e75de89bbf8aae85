import { mistakes } from 'interview-kata/spec';

type Head = ListNode | null;

function nodesOf(head: Head): ListNode[] {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  return nodes;
}

function returnsOldHead(head: Head, n: number): Head {
  if (!head?.next) return null;
  const before = nodesOf(new ListNode(0, head)).at(-n - 1)!;
  before.next = before.next!.next;
  return head;
}

function removesByValue(head: Head, n: number): Head {
  const { val } = nodesOf(head).at(-n)!;
  const dummy = new ListNode(0, head);
  let before = dummy;
  while (before.next!.val !== val) before = before.next!;
  before.next = before.next!.next;
  return dummy.next;
}

function countsFromStart(head: Head, n: number): Head {
  const dummy = new ListNode(0, head);
  const before = nodesOf(dummy)[n - 1];
  before.next = before.next!.next;
  return dummy.next;
}

function leaderRunsOffTheEnd(head: Head, n: number): Head {
  if (!head?.next) return null;
  let leader = head;
  for (let step = 0; step < n; step++) leader = leader.next!;
  let before = head;
  while (leader.next !== null) {
    leader = leader.next;
    before = before.next!;
  }
  before.next = before.next!.next;
  return head;
}

function dropsAllWithTheHead(head: Head, n: number): Head {
  const before = nodesOf(head).at(-n - 1);
  if (!before) return null;
  before.next = before.next!.next;
  return head;
}

export default mistakes([
  {
    flaw: 'returns the old head even when that is the node to remove',
    verdict: 'wrong-answer',
    solution: returnsOldHead,
  },
  {
    flaw: "removes the first node with the target's value, which may be an earlier one",
    verdict: 'wrong-answer',
    solution: removesByValue,
  },
  {
    flaw: 'counts from the start of the list, not from its end',
    verdict: 'wrong-answer',
    solution: countsFromStart,
  },
  {
    flaw: 'steps past the end of the list when the node to remove is the head',
    verdict: 'runtime-error',
    solution: leaderRunsOffTheEnd,
  },
  {
    flaw: 'returns an empty list when the node to remove is the head',
    verdict: 'wrong-answer',
    solution: dropsAllWithTheHead,
  },
]);
