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

function sortsAsText(head: Head): Head {
  return listOf(valuesOf(head).sort());
}

function losesPivotRepeats(head: Head): Head {
  function quicksort(values: number[]): number[] {
    if (values.length < 2) return values;
    const pivot = values[Math.floor(values.length / 2)];
    const less = values.filter((value) => value < pivot);
    const greater = values.filter((value) => value > pivot);
    return [...quicksort(less), pivot, ...quicksort(greater)];
  }
  return listOf(quicksort(valuesOf(head)));
}

function keepsOldTailLink(head: Head): Head {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  nodes.sort((a, b) => a.val - b.val);
  for (let index = 1; index < nodes.length; index++) nodes[index - 1].next = nodes[index];
  return nodes[0] ?? null;
}

function neverSplitsTwoNodes(head: Head): Head {
  if (!head?.next) return head;
  let slow = head;
  for (let fast: Head = head; fast?.next; fast = fast.next.next) slow = slow.next!;
  const secondHalf = slow.next;
  slow.next = null;
  const halves = [neverSplitsTwoNodes(head), neverSplitsTwoNodes(secondHalf)];
  return listOf(halves.flatMap(valuesOf).sort((a, b) => a - b));
}

export default mistakes([
  {
    flaw: 'calls sort() with no comparator, which orders numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'keeps only one node of each value',
    verdict: 'wrong-answer',
    solution: losesPivotRepeats,
  },
  {
    flaw: "relinks the sorted nodes but leaves the last one's old next, which makes a cycle",
    verdict: 'wrong-answer',
    solution: keepsOldTailLink,
  },
  {
    flaw: 'cuts a list of two nodes after the second, and so recurses on it forever',
    verdict: 'runtime-error',
    solution: neverSplitsTwoNodes,
  },
]);
