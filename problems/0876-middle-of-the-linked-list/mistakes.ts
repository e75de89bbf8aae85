import { mistakes } from 'interview-kata/spec';

function takesFirstMiddle(head: ListNode | null): ListNode | null {
  let slow = head;
  let fast = head;
  while (fast?.next?.next) {
    slow = slow!.next;
    fast = fast.next.next;
  }
  return slow;
}

function roundsUp(head: ListNode | null): ListNode | null {
  let length = 0;
  for (let node = head; node !== null; node = node.next) length++;

  let middle = head;
  for (let step = 0; step < length / 2; step++) middle = middle!.next;
  return middle;
}

function findsByValue(head: ListNode | null): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  const { val } = nodes[Math.floor(nodes.length / 2)];
  return nodes.find((node) => node.val === val)!;
}

export default mistakes([
  {
    flaw: 'returns the first of two middle nodes',
    verdict: 'wrong-answer',
    solution: takesFirstMiddle,
  },
  {
    flaw: 'goes one node too far when the length is odd',
    verdict: 'wrong-answer',
    solution: roundsUp,
  },
  {
    flaw: 'returns the first node that has the same value as the middle one',
    verdict: 'wrong-answer',
    solution: findsByValue,
  },
]);
