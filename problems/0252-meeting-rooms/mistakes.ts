import { mistakes } from 'interview-kata/spec';

function touchingClashes(intervals: number[][]): boolean {
  intervals.sort((a, b) => a[0] - b[0]);
  return intervals.every(([start], index) => index === 0 || intervals[index - 1][1] < start);
}

function sortsAsText(intervals: number[][]): boolean {
  intervals.sort();
  return intervals.every(([start], index) => index === 0 || intervals[index - 1][1] <= start);
}

function neverSorts(intervals: number[][]): boolean {
  return intervals
    .slice(1)
    .every(([start, end], index) => end <= intervals[index][0] || intervals[index][1] <= start);
}

function missesEqualStarts(intervals: number[][]): boolean {
  return !intervals.some(([start, end]) => intervals.some((it) => start < it[0] && it[0] < end));
}

export default mistakes([
  {
    flaw: 'sees a clash when one meeting starts just as another ends',
    verdict: 'wrong-answer',
    solution: touchingClashes,
  },
  {
    flaw: 'calls sort() with no comparator, which puts 10 before 9',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'compares only meetings that are side by side in the unsorted input',
    verdict: 'wrong-answer',
    solution: neverSorts,
  },
  {
    flaw: 'misses a clash between two meetings that start at the same time',
    verdict: 'wrong-answer',
    solution: missesEqualStarts,
  },
]);
