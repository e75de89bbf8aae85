import { mistakes } from 'interview-kata/spec';

const byEnd = (a: number[], b: number[]): number => a[1] - b[1];

/** Keeps each interval that fits after the last one kept, and counts the others. */
function countRemoved(sorted: number[][], freeFrom: number): number {
  let removed = 0;
  for (const [start, end] of sorted) {
    if (start >= freeFrom) freeFrom = end;
    else removed++;
  }
  return removed;
}

function keepsTheEarliestStart(intervals: number[][]): number {
  return countRemoved(
    intervals.sort((a, b) => a[0] - b[0] || byEnd(a, b)),
    -Infinity,
  );
}

function startsFromZero(intervals: number[][]): number {
  return countRemoved(intervals.sort(byEnd), 0);
}

function comparesWithRemoved(intervals: number[][]): number {
  intervals.sort(byEnd);
  return intervals.slice(1).filter(([start], index) => start < intervals[index][1]).length;
}

function touchingOverlaps(intervals: number[][]): number {
  let removed = 0;
  let lastEnd = -Infinity;
  for (const [start, end] of intervals.sort(byEnd)) {
    if (start > lastEnd) lastEnd = end;
    else removed++;
  }
  return removed;
}

export default mistakes([
  {
    flaw: 'keeps the interval that starts first, even when it ends last',
    verdict: 'wrong-answer',
    solution: keepsTheEarliestStart,
  },
  {
    flaw: 'begins with a last end of 0, and so removes every interval that starts below zero',
    verdict: 'wrong-answer',
    solution: startsFromZero,
  },
  {
    flaw: 'compares each interval with the one before it, even if that one was removed',
    verdict: 'wrong-answer',
    solution: comparesWithRemoved,
  },
  {
    flaw: 'counts intervals that only touch as overlapping',
    verdict: 'wrong-answer',
    solution: touchingOverlaps,
  },
]);
