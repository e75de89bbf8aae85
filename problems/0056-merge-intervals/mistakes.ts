import { mistakes } from 'interview-kata/spec';

const byStart = (a: number[], b: number[]): number => a[0] - b[0];

function sweep(
  sorted: number[][],
  joins: (start: number, latestEnd: number) => boolean,
  newEnd: (latestEnd: number, end: number) => number,
): number[][] {
  const merged: number[][] = [];
  for (const [start, end] of sorted) {
    const latest = merged.at(-1);
    if (latest && joins(start, latest[1])) latest[1] = newEnd(latest[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

function takesTheLaterEnd(intervals: number[][]): number[][] {
  return sweep(
    intervals.sort(byStart),
    (start, end) => start <= end,
    (_, end) => end,
  );
}

function keepsTouchingApart(intervals: number[][]): number[][] {
  return sweep(intervals.sort(byStart), (start, end) => start < end, Math.max);
}

function bridgesGapsOfOne(intervals: number[][]): number[][] {
  return sweep(intervals.sort(byStart), (start, end) => start <= end + 1, Math.max);
}

function sortsAsText(intervals: number[][]): number[][] {
  return sweep(intervals.sort(), (start, end) => start <= end, Math.max);
}

function keepsTheGivenOrder(intervals: number[][]): number[][] {
  return sweep(intervals, (start, latestEnd) => start <= latestEnd, Math.max);
}

function keepsTheFirstEnd(intervals: number[][]): number[][] {
  const merged: number[][] = [];
  let groupEnd = -Infinity;
  for (const [start, end] of intervals.sort(byStart)) {
    if (start <= groupEnd) {
      merged[merged.length - 1][1] = Math.max(groupEnd, end);
    } else {
      merged.push([start, end]);
      groupEnd = end;
    }
  }
  return merged;
}

export default mistakes([
  {
    flaw: "takes the next interval's end even when that interval lies inside the current one",
    verdict: 'wrong-answer',
    solution: takesTheLaterEnd,
  },
  {
    flaw: 'does not merge intervals that share only an endpoint',
    verdict: 'wrong-answer',
    solution: keepsTouchingApart,
  },
  {
    flaw: 'merges [1,2] with [3,4], as if only the integers were covered',
    verdict: 'wrong-answer',
    solution: bridgesGapsOfOne,
  },
  {
    flaw: 'calls sort() with no comparator, which puts 10 before 9',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'merges the intervals in the order given, as happens when a sort is missing or has no effect',
    verdict: 'wrong-answer',
    solution: keepsTheGivenOrder,
  },
  {
    flaw: 'goes on using the end of the first interval in a group, even after a merge has made the group longer',
    verdict: 'wrong-answer',
    solution: keepsTheFirstEnd,
  },
]);
