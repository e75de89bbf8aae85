import { mistakes } from 'interview-kata/spec';

function returnsOldHead(head: ListNode | null, left: number, right: number): ListNode | null {
  const dummy = new ListNode(0, head);
  let before = dummy;
  for (let position = 1; position < left; position++) before = before.next!;
  const tail = before.next!;
  for (let position = left; position < right; position++) {
    const moved = tail.next!;
    tail.next = moved.next;
    moved.next = before.next;
    before.next = moved;
  }
  return head;
}

function swapsOnlyEnds(head: ListNode | null, left: number, right: number): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  for (let i = left - 1, j = right - 1; i < left; i++, j--) {
    [nodes[i].val, nodes[j].val] = [nodes[j].val, nodes[i].val];
  }
  return head;
}

function stopsShort(head: ListNode | null, left: number, right: number): ListNode | null {
  const dummy = new ListNode(0, head);
  let before = dummy;
  for (let position = 1; position < left; position++) before = before.next!;
  const tail = before.next!;
  for (let position = left; position < right - 1; position++) {
    const moved = tail.next!;
    tail.next = moved.next;
    moved.next = before.next;
    before.next = moved;
  }
  return dummy.next;
}

export default mistakes([
  {
    flaw: 'returns the old head even when it has moved',
    verdict: 'wrong-answer',
    solution: returnsOldHead,
  },
  {
    flaw: 'swaps only the two ends of the part',
    verdict: 'wrong-answer',
    solution: swapsOnlyEnds,
  },
  {
    flaw: 'leaves the node at position right out of the reversal',
    verdict: 'wrong-answer',
    solution: stopsShort,
  },
]);
