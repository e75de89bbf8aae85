import { mistakes } from 'interview-kata/spec';

type Head = ListNode | null;

function valuesOf(head: Head): number[] {
  const values: number[] = [];
  for (let node = head; node !== null; node = node.next) values.push(node.val);
  return values;
}

function comparesAsNumbers(head: Head): boolean {
  const digits = valuesOf(head);
  return Number(digits.join('')) === Number(digits.reverse().join(''));
}

function cancelsNeighbours(head: Head): boolean {
  const stack: number[] = [];
  for (const value of valuesOf(head)) {
    if (stack.at(-1) === value) stack.pop();
    else stack.push(value);
  }
  return stack.length === 0;
}

function keepsMiddleNode(head: Head): boolean {
  const front = valuesOf(head);
  const back = front.splice(Math.floor(front.length / 2));
  return front.join() === back.reverse().join();
}

function reversesWholeListInPlace(head: Head): boolean {
  let back: Head = null;
  for (let node = head; node !== null;) {
    const rest = node.next;
    node.next = back;
    back = node;
    node = rest;
  }
  for (let front = head; front && back; front = front.next, back = back.next) {
    if (front.val !== back.val) return false;
  }
  return true;
}

export default mistakes([
  {
    flaw: 'compares the digits as two numbers, which are rounded when the list is long',
    verdict: 'wrong-answer',
    solution: comparesAsNumbers,
  },
  {
    flaw: 'cancels equal neighbours on a stack, which also accepts lists such as [1,1,2,2]',
    verdict: 'wrong-answer',
    solution: cancelsNeighbours,
  },
  {
    flaw: 'counts the middle node of an odd list as part of one half',
    verdict: 'wrong-answer',
    solution: keepsMiddleNode,
  },
  {
    flaw: 'reverses the whole list in place, and so compares only the first and last values',
    verdict: 'wrong-answer',
    solution: reversesWholeListInPlace,
  },
]);
