import { mistakes } from 'interview-kata/spec';

function remembersValues(head: ListNode | null): ListNode | null {
  const nodeByValue = new Map<number, ListNode>();
  for (let node = head; node !== null; node = node.next) {
    const earlier = nodeByValue.get(node.val);
    if (earlier) return earlier;
    nodeByValue.set(node.val, node);
  }
  return null;
}

function returnsMeetingPoint(head: ListNode | null): ListNode | null {
  let slow = head;
  let fast = head;
  while (fast?.next) {
    slow = slow!.next;
    fast = fast.next.next;
    if (slow === fast) return slow;
  }
  return null;
}

function stepsBeforeComparing(head: ListNode | null): ListNode | null {
  let slow = returnsMeetingPoint(head);
  if (slow === null) return null;
  let fromHead = head;
  do {
    fromHead = fromHead!.next;
    slow = slow!.next;
  } while (fromHead !== slow);
  return fromHead;
}

function overwritesValues(head: ListNode | null): ListNode | null {
  for (let node = head; node !== null; node = node.next) {
    if (node.val === Infinity) return node;
    node.val = Infinity;
  }
  return null;
}

function fastStartsAhead(head: ListNode | null): ListNode | null {
  let slow = head;
  let fast = head?.next ?? null;
  while (slow !== fast) {
    if (!fast?.next) return null;
    slow = slow!.next;
    fast = fast.next.next;
  }
  let fromHead = head;
  while (fromHead !== slow) {
    fromHead = fromHead!.next;
    slow = slow!.next;
  }
  return fromHead;
}

export default mistakes([
  {
    flaw: 'treats a repeated value as a repeated node',
    verdict: 'wrong-answer',
    solution: remembersValues,
  },
  {
    flaw: 'returns the node where the slow and fast pointers meet, which need not start the cycle',
    verdict: 'wrong-answer',
    solution: returnsMeetingPoint,
  },
  {
    flaw: 'moves both pointers before it compares them, and so misses a cycle that starts at the head',
    verdict: 'wrong-answer',
    solution: stepsBeforeComparing,
  },
  {
    flaw: 'marks visited nodes by overwriting their values',
    verdict: 'wrong-answer',
    solution: overwritesValues,
  },
  {
    flaw: 'starts the fast pointer one node ahead, so the pointers of the second phase stay one node apart forever',
    verdict: 'time-limit',
    solution: fastStartsAhead,
  },
]);
