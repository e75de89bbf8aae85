import { mistakes } from 'interview-kata/spec';

function touchingIsApart(points: number[][]): number {
  let arrows = 0;
  let lastArrow = -Infinity;
  for (const [start, end] of points.toSorted((a, b) => a[1] - b[1])) {
    if (start >= lastArrow) {
      arrows++;
      lastArrow = end;
    }
  }
  return arrows;
}

function keepsFirstEnd(points: number[][]): number {
  let arrows = 0;
  let lastArrow = -Infinity;
  for (const [start, end] of points.toSorted((a, b) => a[0] - b[0])) {
    if (start > lastArrow) {
      arrows++;
      lastArrow = end;
    }
  }
  return arrows;
}

function mergesChains(points: number[][]): number {
  let arrows = 0;
  let groupEnd = -Infinity;
  for (const [start, end] of points.toSorted((a, b) => a[0] - b[0])) {
    if (start > groupEnd) {
      arrows++;
      groupEnd = end;
    } else {
      groupEnd = Math.max(groupEnd, end);
    }
  }
  return arrows;
}

function startsAtZero(points: number[][]): number {
  let arrows = 0;
  let lastArrow = 0;
  for (const [start, end] of points.toSorted((a, b) => a[1] - b[1])) {
    if (start > lastArrow) {
      arrows++;
      lastArrow = end;
    }
  }
  return arrows;
}

export default mistakes([
  {
    flaw: 'gives separate arrows to balloons that only touch',
    verdict: 'wrong-answer',
    solution: touchingIsApart,
  },
  {
    flaw: 'shoots at the end of the balloon that starts first, and misses one that ends earlier',
    verdict: 'wrong-answer',
    solution: keepsFirstEnd,
  },
  {
    flaw: 'counts a chain of overlapping balloons as one, although they have no common point',
    verdict: 'wrong-answer',
    solution: mergesChains,
  },
  {
    flaw: 'starts with its last arrow at 0, and so skips every balloon that starts at or before 0',
    verdict: 'wrong-answer',
    solution: startsAtZero,
  },
]);
