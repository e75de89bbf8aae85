import { mistakes } from 'interview-kata/spec';

function rotatesLeft(head: ListNode | null, k: number): ListNode | null {
  if (head === null) return null;
  let tail = head;
  let length = 1;
  while (tail.next !== null) {
    tail = tail.next;
    length++;
  }
  tail.next = head;

  const staying = k % length || length;
  let newTail = head;
  for (let position = 1; position < staying; position++) newTail = newTail.next!;
  const newHead = newTail.next;
  newTail.next = null;
  return newHead;
}

function subtractsOnce(head: ListNode | null, k: number): ListNode | null {
  if (head === null) return null;
  let tail = head;
  let length = 1;
  while (tail.next !== null) {
    tail = tail.next;
    length++;
  }
  tail.next = head;

  const staying = length - (k >= length ? k - length : k);
  let newTail = head;
  for (let position = 1; position < staying; position++) newTail = newTail.next!;
  const newHead = newTail.next;
  newTail.next = null;
  return newHead;
}

function cutsAFullTurn(head: ListNode | null, k: number): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  if (nodes.length === 0) return head;

  const cut = nodes.length - (k % nodes.length);
  nodes[nodes.length - 1].next = head;
  nodes[cut - 1].next = null;
  return nodes[cut] ?? null;
}

export default mistakes([
  {
    flaw: 'rotates to the left',
    verdict: 'wrong-answer',
    solution: rotatesLeft,
  },
  {
    flaw: 'takes at most one full turn off k, and goes wrong when k is larger',
    verdict: 'wrong-answer',
    solution: subtractsOnce,
  },
  {
    flaw: 'returns an empty list when k is a multiple of the length',
    verdict: 'wrong-answer',
    solution: cutsAFullTurn,
  },
]);
