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

function mergeTwo(left: Head, right: Head): Head {
  return listOf([...valuesOf(left), ...valuesOf(right)].sort((a, b) => a - b));
}

function sortsAsText(lists: Head[]): Head {
  return listOf(lists.flatMap(valuesOf).sort());
}

function dropsOddList(lists: Head[]): Head {
  while (lists.length > 1) {
    const merged: Head[] = [];
    for (let i = 0; i + 1 < lists.length; i += 2) merged.push(mergeTwo(lists[i], lists[i + 1]));
    lists = merged;
  }
  return lists[0] ?? null;
}

function emptyFirstMeansEmpty(lists: Head[]): Head {
  if (!lists[0]) return null;
  return listOf(lists.flatMap(valuesOf).sort((a, b) => a - b));
}

function boundAsSentinel(lists: Head[]): Head {
  const values: number[] = [];
  for (;;) {
    let least = 1e4;
    let from = -1;
    lists.forEach((front, index) => {
      if (front !== null && front.val < least) [least, from] = [front.val, index];
    });
    if (from === -1) return listOf(values);
    values.push(least);
    lists[from] = lists[from]!.next;
  }
}

export default mistakes([
  {
    flaw: 'calls sort() with no comparator, which orders numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'merges the lists in pairs, and drops the last one when their number is odd',
    verdict: 'wrong-answer',
    solution: dropsOddList,
  },
  {
    flaw: 'returns null when the first list is empty, though the others may not be',
    verdict: 'wrong-answer',
    solution: emptyFirstMeansEmpty,
  },
  {
    flaw: 'starts its search for the least front at 10000, and so never picks a node of that value',
    verdict: 'wrong-answer',
    solution: boundAsSentinel,
  },
]);
