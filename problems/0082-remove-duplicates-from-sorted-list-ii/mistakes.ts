import { mistakes } from 'interview-kata/spec';

function keepsOneCopy(head: ListNode | null): ListNode | null {
  const dummy = new ListNode(0, head);
  let kept = dummy;
  while (kept.next !== null) {
    const first = kept.next;
    let last = first;
    while (last.next !== null && last.next.val === first.val) last = last.next;
    first.next = last.next;
    kept = first;
  }
  return dummy.next;
}

function leavesTheTail(head: ListNode | null): ListNode | null {
  const counts = new Map<number, number>();
  for (let node = head; node !== null; node = node.next) {
    counts.set(node.val, (counts.get(node.val) ?? 0) + 1);
  }

  const dummy = new ListNode();
  let tail = dummy;
  for (let node = head; node !== null; node = node.next) {
    if (counts.get(node.val) === 1) {
      tail.next = node;
      tail = node;
    }
  }

  return dummy.next;
}

function removesPairs(head: ListNode | null): ListNode | null {
  const dummy = new ListNode(0, head);
  let kept = dummy;
  while (kept.next !== null) {
    const first = kept.next;
    let last = first;
    if (last.next !== null && last.next.val === first.val) last = last.next;
    if (last === first) kept = first;
    else kept.next = last.next;
  }
  return dummy.next;
}

export default mistakes([
  {
    flaw: 'keeps one copy of each repeated value',
    verdict: 'wrong-answer',
    solution: keepsOneCopy,
  },
  {
    flaw: 'leaves repeated values at the end of the list',
    verdict: 'wrong-answer',
    solution: leavesTheTail,
  },
  {
    flaw: 'removes equal values two at a time, and so keeps one of three copies',
    verdict: 'wrong-answer',
    solution: removesPairs,
  },
]);
