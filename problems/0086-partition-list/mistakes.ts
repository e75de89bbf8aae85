import { mistakes } from 'interview-kata/spec';

function leavesACycle(head: ListNode | null, x: number): ListNode | null {
  const lessDummy = new ListNode();
  const restDummy = new ListNode();
  let lessTail = lessDummy;
  let restTail = restDummy;
  for (let node = head; node !== null; node = node.next) {
    if (node.val < x) {
      lessTail.next = node;
      lessTail = node;
    } else {
      restTail.next = node;
      restTail = node;
    }
  }

  lessTail.next = restDummy.next;
  return lessDummy.next;
}

function movesEqualValues(head: ListNode | null, x: number): ListNode | null {
  const lessDummy = new ListNode();
  const restDummy = new ListNode();
  let lessTail = lessDummy;
  let restTail = restDummy;
  for (let node = head; node !== null; node = node.next) {
    if (node.val <= x) {
      lessTail.next = node;
      lessTail = node;
    } else {
      restTail.next = node;
      restTail = node;
    }
  }
  restTail.next = null;
  lessTail.next = restDummy.next;
  return lessDummy.next;
}

function sortsFirstGroup(head: ListNode | null, x: number): ListNode | null {
  const less: number[] = [];
  const rest: number[] = [];
  for (let node = head; node !== null; node = node.next) {
    if (node.val < x) less.push(node.val);
    else rest.push(node.val);
  }

  const ordered = less.sort((a, b) => a - b).concat(rest);
  let index = 0;
  for (let node = head; node !== null; node = node.next) node.val = ordered[index++];
  return head;
}

export default mistakes([
  {
    flaw: 'does not end the second group with null, and so makes a cycle',
    verdict: 'wrong-answer',
    solution: leavesACycle,
  },
  {
    flaw: 'puts values equal to x in the first group',
    verdict: 'wrong-answer',
    solution: movesEqualValues,
  },
  {
    flaw: 'sorts the values below x instead of keeping their order',
    verdict: 'wrong-answer',
    solution: sortsFirstGroup,
  },
]);
