import { mistakes } from 'interview-kata/spec';

const ascending = (a: number, b: number): number => a - b;

function touchingClashes(intervals: number[][]): number {
  const starts = intervals.map(([start]) => start).sort(ascending);
  const ends = intervals.map(([, end]) => end).sort(ascending);
  let reused = 0;
  for (const start of starts) if (ends[reused] < start) reused++;
  return starts.length - reused;
}

function sortsAsText(intervals: number[][]): number {
  const starts = intervals.map(([start]) => start).sort();
  const ends = intervals.map(([, end]) => end).sort();
  let reused = 0;
  for (const start of starts) if (ends[reused] <= start) reused++;
  return starts.length - reused;
}

function countsNeighbourClashes(intervals: number[][]): number {
  intervals.sort((a, b) => a[0] - b[0]);
  return 1 + intervals.slice(1).filter(([start], index) => start < intervals[index][1]).length;
}

function returnsTheFinalCount(intervals: number[][]): number {
  let inUse: number[] = [];
  for (const [start, end] of intervals.sort((a, b) => a[0] - b[0])) {
    inUse = [...inUse.filter((freeAt) => freeAt > start), end];
  }
  return inUse.length;
}

function countsTheLongestChain(intervals: number[][]): number {
  intervals.sort((a, b) => a[0] - b[0]);
  let most = 1;
  let inUse = 1;
  for (let index = 1; index < intervals.length; index++) {
    inUse = intervals[index][0] < intervals[index - 1][1] ? inUse + 1 : 1;
    most = Math.max(most, inUse);
  }
  return most;
}

export default mistakes([
  {
    flaw: 'does not reuse a room at the very moment that its meeting ends',
    verdict: 'wrong-answer',
    solution: touchingClashes,
  },
  {
    flaw: 'calls sort() with no comparator, which puts 10 before 9',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'adds a room for each meeting that clashes with the one before it, and for no other',
    verdict: 'wrong-answer',
    solution: countsNeighbourClashes,
  },
  {
    flaw: 'returns the rooms in use at the last start, not the most that were ever in use',
    verdict: 'wrong-answer',
    solution: returnsTheFinalCount,
  },
  {
    flaw: 'counts a chain of meetings, each clashing with the next, as if they all ran at once',
    verdict: 'wrong-answer',
    solution: countsTheLongestChain,
  },
]);
