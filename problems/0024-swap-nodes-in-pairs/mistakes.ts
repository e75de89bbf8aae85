import { mistakes } from 'interview-kata/spec';

function swapsValues(head: ListNode | null): ListNode | null {
  for (let node = head; node?.next; node = node.next.next) {
    [node.val, node.next.val] = [node.next.val, node.val];
  }
  return head;
}

function forgetsLinkIntoPair(head: ListNode | null): ListNode | null {
  const newHead = head?.next ?? head;
  for (let first = head; first?.next; first = first.next) {
    const second = first.next;
    first.next = second.next;
    second.next = first;
  }
  return newHead;
}

function dropsUnpairedNode(head: ListNode | null): ListNode | null {
  if (!head?.next) return head;
  const second = head.next;
  head.next = second.next?.next ? dropsUnpairedNode(second.next) : null;
  second.next = head;
  return second;
}

function zeroIsFalsy(head: ListNode | null): ListNode | null {
  if (!head?.val || !head.next?.val) return head;
  const second = head.next;
  head.next = zeroIsFalsy(second.next);
  second.next = head;
  return second;
}

export default mistakes([
  {
    flaw: 'swaps the values and leaves the nodes where they were',
    verdict: 'wrong-answer',
    solution: swapsValues,
  },
  {
    flaw: 'does not point each pair at the new front of the next, and so loses nodes',
    verdict: 'wrong-answer',
    solution: forgetsLinkIntoPair,
  },
  {
    flaw: 'drops the last node when it follows a pair and has no partner',
    verdict: 'wrong-answer',
    solution: dropsUnpairedNode,
  },
  {
    flaw: 'tests whether a value is truthy to see whether its node exists, and so stops at a 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
]);
