import { mistakes } from 'interview-kata/spec';

function forgetsToAddItLast(intervals: number[][], [start, end]: number[]): number[][] {
  const result: number[][] = [];
  for (const [index, other] of intervals.entries()) {
    if (end < other[0]) return [...result, [start, end], ...intervals.slice(index)];
    if (other[1] < start) result.push(other);
    else [start, end] = [Math.min(start, other[0]), Math.max(end, other[1])];
  }
  return result;
}

function missesATouchOnTheLeft(intervals: number[][], [start, end]: number[]): number[][] {
  const before = intervals.filter((other) => other[1] <= start);
  const after = intervals.filter((other) => other[0] > end);
  for (const other of intervals.slice(before.length, intervals.length - after.length)) {
    [start, end] = [Math.min(start, other[0]), Math.max(end, other[1])];
  }
  return [...before, [start, end], ...after];
}

function startsAtTheFirstOverlap(intervals: number[][], [start, end]: number[]): number[][] {
  const before = intervals.filter((other) => other[1] < start);
  const after = intervals.filter((other) => other[0] > end);
  const overlapping = intervals.slice(before.length, intervals.length - after.length);
  if (overlapping.length === 0) return [...before, [start, end], ...after];
  return [...before, [overlapping[0][0], Math.max(end, overlapping.at(-1)![1])], ...after];
}

export default mistakes([
  {
    flaw: 'adds the new interval only on meeting a later one, and so loses it when it comes last',
    verdict: 'wrong-answer',
    solution: forgetsToAddItLast,
  },
  {
    flaw: 'does not merge an interval that ends just where the new one starts',
    verdict: 'wrong-answer',
    solution: missesATouchOnTheLeft,
  },
  {
    flaw: 'takes its start from the first overlapping interval, even if the new one is earlier',
    verdict: 'wrong-answer',
    solution: startsAtTheFirstOverlap,
  },
]);
