import { mistakes } from 'interview-kata/spec';

type Head = ListNode | null;

function nodesOf(head: Head): ListNode[] {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  return nodes;
}

function comparesValues(headA: Head, headB: Head): Head {
  const nodesA = nodesOf(headA);
  const nodesB = nodesOf(headB);
  let shared: Head = null;
  while (nodesA.length > 0 && nodesA.at(-1)!.val === nodesB.pop()?.val) shared = nodesA.pop()!;
  return shared;
}

function assumesEqualLengths(headA: Head, headB: Head): Head {
  const nodesB = nodesOf(headB);
  return nodesOf(headA).find((node, index) => node === nodesB[index]) ?? null;
}

function skipsHeads(headA: Head, headB: Head): Head {
  const successorsInA = new Set(nodesOf(headA).map((node) => node.next));
  return nodesOf(headB).find((node) => successorsInA.has(node.next))?.next ?? null;
}

function leavesMarks(headA: Head, headB: Head): Head {
  for (const node of nodesOf(headA)) node.val = -node.val;
  return nodesOf(headB).find((node) => node.val < 0) ?? null;
}

function switchesAtTail(headA: Head, headB: Head): Head {
  let a = headA;
  let b = headB;
  while (a !== b) {
    a = a!.next ?? headB;
    b = b!.next ?? headA;
  }
  return a;
}

export default mistakes([
  {
    flaw: 'looks for a common ending of equal values, not of the same nodes',
    verdict: 'wrong-answer',
    solution: comparesValues,
  },
  {
    flaw: 'walks both lists in step from their heads, though their lengths may differ',
    verdict: 'wrong-answer',
    solution: assumesEqualLengths,
  },
  {
    flaw: 'compares only next pointers, and so misses a shared part that starts at a head',
    verdict: 'wrong-answer',
    solution: skipsHeads,
  },
  {
    flaw: 'marks the nodes of listA by changing their values, and does not restore them',
    verdict: 'wrong-answer',
    solution: leavesMarks,
  },
  {
    flaw: 'jumps from a tail straight to the other head, so on separate lists the pointers never meet',
    verdict: 'time-limit',
    solution: switchesAtTail,
  },
]);
