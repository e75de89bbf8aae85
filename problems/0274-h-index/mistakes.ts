import { mistakes } from 'interview-kata/spec';

function sortsAsText(citations: number[]): number {
  const descending = citations.toSorted().reverse();
  let h = 0;
  while (h < descending.length && descending[h] > h) h++;
  return h;
}

function triesOnlyTheValues(citations: number[]): number {
  const descending = citations.toSorted((a, b) => b - a);
  return descending.find((count, index) => index + 1 >= count) ?? 0;
}

function needsMoreThanH(citations: number[]): number {
  return citations.toSorted((a, b) => b - a).filter((count, index) => count > index + 1).length;
}

function needsAPaperThatFails(citations: number[]): number {
  const descending = citations.toSorted((a, b) => b - a);
  for (let h = 0; h < descending.length; h++) {
    if (descending[h] <= h) return h;
  }
  return 0;
}

export default mistakes([
  {
    flaw: 'orders the numbers as text, as sort() does with no comparator',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: "considers an h only if it is some paper's number of citations",
    verdict: 'wrong-answer',
    solution: triesOnlyTheValues,
  },
  {
    flaw: 'demands more than h citations, although exactly h are enough',
    verdict: 'wrong-answer',
    solution: needsMoreThanH,
  },
  {
    flaw: 'returns 0 when the answer is the number of papers',
    verdict: 'wrong-answer',
    solution: needsAPaperThatFails,
  },
]);
