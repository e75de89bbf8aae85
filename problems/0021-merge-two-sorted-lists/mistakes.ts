import { mistakes } from 'interview-kata/spec';

type Head = ListNode | null;

function valuesOf(head: Head): number[] {
  const values: number[] = [];
  for (let node = head; node !== null; node = node.next) values.push(node.val);
  return values;
}

function listOf(values: number[]): Head {
  return values.reduceRight<Head>((next, value) => new ListNode(value, next), null);
}

function dropsLeftovers(list1: Head, list2: Head): Head {
  if (list1 === null || list2 === null) return list1 ?? list2;
  const [a, b] = [valuesOf(list1), valuesOf(list2)];
  const merged: number[] = [];
  while (a.length > 0 && b.length > 0) merged.push((a[0] <= b[0] ? a : b).shift()!);
  return listOf(merged);
}

function takesOneFromEach(list1: Head, list2: Head): Head {
  if (list1 === null || list2 === null) return list1 ?? list2;
  const rest = takesOneFromEach(list1.next, list2.next);
  const [first, second] = list1.val <= list2.val ? [list1, list2] : [list2, list1];
  first.next = second;
  second.next = rest;
  return first;
}

function sortsAsText(list1: Head, list2: Head): Head {
  return listOf([...valuesOf(list1), ...valuesOf(list2)].sort());
}

function zeroIsFalsy(list1: Head, list2: Head): Head {
  if (list1 === null || list2 === null) return list1 ?? list2;
  const [first, other] =
    (list1.val || Infinity) <= (list2.val || Infinity) ? [list1, list2] : [list2, list1];
  first.next = zeroIsFalsy(first.next, other);
  return first;
}

function mergesEqualFronts(list1: Head, list2: Head): Head {
  if (list1 === null || list2 === null) return list1 ?? list2;
  const [lower, higher] = list1.val <= list2.val ? [list1, list2] : [list2, list1];
  lower.next = mergesEqualFronts(lower.next, lower.val === higher.val ? higher.next : higher);
  return lower;
}

export default mistakes([
  {
    flaw: 'stops when one list runs out, and drops the rest of the other',
    verdict: 'wrong-answer',
    solution: dropsLeftovers,
  },
  {
    flaw: 'takes a node from both lists at each step, though one list may have the next several',
    verdict: 'wrong-answer',
    solution: takesOneFromEach,
  },
  {
    flaw: 'calls sort() with no comparator, which orders numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'falls back to Infinity with ||, and so treats the value 0 as the end of a list',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'keeps only one of two equal values when they meet at the fronts of the lists',
    verdict: 'wrong-answer',
    solution: mergesEqualFronts,
  },
]);
