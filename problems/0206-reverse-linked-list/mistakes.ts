import { mistakes } from 'interview-kata/spec';

type Head = ListNode | null;

function keepsOldHeadLink(head: Head): Head {
  if (!head?.next) return head;
  const reversed = keepsOldHeadLink(head.next);
  head.next.next = head;
  return reversed;
}

function stopsBeforeLastNode(head: Head): Head {
  let reversed: Head = null;
  for (let node = head; node?.next; node = node.next) reversed = new ListNode(node.val, reversed);
  return reversed;
}

function startsFromEmptyNode(head: Head): Head {
  if (head === null) return null;
  let reversed = new ListNode();
  for (let node: Head = head; node !== null; node = node.next)
    reversed = new ListNode(node.val, reversed);
  return reversed;
}

function zeroIsFalsy(head: Head): Head {
  let reversed: Head = null;
  for (let node = head; node?.val; node = node.next) reversed = new ListNode(node.val, reversed);
  return reversed;
}

export default mistakes([
  {
    flaw: "never sets the old head's next to null, which leaves a cycle",
    verdict: 'wrong-answer',
    solution: keepsOldHeadLink,
  },
  {
    flaw: 'loops while the node has a next, and so leaves out the last node',
    verdict: 'wrong-answer',
    solution: stopsBeforeLastNode,
  },
  {
    flaw: 'starts the reversed list from a new node and not from null, which adds a 0 at its end',
    verdict: 'wrong-answer',
    solution: startsFromEmptyNode,
  },
  {
    flaw: 'checks whether a value is truthy to see whether its node exists, and so stops at a 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
]);
