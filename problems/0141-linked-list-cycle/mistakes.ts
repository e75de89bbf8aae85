import { mistakes } from 'interview-kata/spec';

function remembersValues(head: ListNode | null): boolean {
  const seen = new Set<number>();
  for (let node = head; node !== null; node = node.next) {
    if (seen.has(node.val)) return true;
    seen.add(node.val);
  }
  return false;
}

function racersCompareValues(head: ListNode | null): boolean {
  let slow = head;
  let fast = head;
  while (fast?.next) {
    slow = slow!.next;
    fast = fast.next.next;
    if (slow?.val === fast?.val) return true;
  }
  return false;
}

function checksOnlyNext(head: ListNode | null): boolean {
  if (head === null) return false;
  let slow = head;
  let fast = head;
  while (fast.next !== null) {
    slow = slow.next!;
    fast = fast.next.next!;
    if (slow === fast) return true;
  }
  return false;
}

function givesUpOneStepEarly(head: ListNode | null): boolean {
  let count = 0;
  for (let node = head; node !== null; node = node.next) {
    if (++count >= 1e4) return true;
  }
  return false;
}

export default mistakes([
  {
    flaw: 'treats a repeated value as a repeated node',
    verdict: 'wrong-answer',
    solution: remembersValues,
  },
  {
    flaw: 'compares the values at the slow and fast pointers, not the nodes',
    verdict: 'wrong-answer',
    solution: racersCompareValues,
  },
  {
    flaw: 'checks fast.next but not fast itself, which is null after a list of even length',
    verdict: 'runtime-error',
    solution: checksOnlyNext,
  },
  {
    flaw: 'declares a cycle after 10000 nodes, though a list may have exactly that many',
    verdict: 'wrong-answer',
    solution: givesUpOneStepEarly,
  },
]);
