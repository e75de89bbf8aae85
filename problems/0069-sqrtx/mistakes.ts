import { mistakes } from 'interview-kata/spec';

function rejectsExactSquares(x: number): number {
  let low = 0;
  let high = x;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (middle * middle < x) low = middle;
    else high = middle - 1;
  }
  return low;
}

function searchesUpToHalf(x: number): number {
  let low = 0;
  let high = Math.floor(x / 2);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (middle * middle <= x) low = middle;
    else high = middle - 1;
  }
  return low;
}

function overflowsTheMiddle(x: number): number {
  let low = 0;
  let high = x;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (middle * middle <= x) low = middle;
    else high = middle - 1;
  }
  return low;
}

function roundsUp(x: number): number {
  let root = 0;
  while (root * root < x) root++;
  return root;
}

export default mistakes([
  {
    flaw: 'rejects a root whose square is exactly x',
    verdict: 'wrong-answer',
    solution: rejectsExactSquares,
  },
  {
    flaw: 'assumes that the root is at most half of x, which is false for 1',
    verdict: 'wrong-answer',
    solution: searchesUpToHalf,
  },
  {
    flaw: 'halves with >>, which overflows when the sum reaches 2^31',
    verdict: 'wrong-answer',
    solution: overflowsTheMiddle,
  },
  {
    flaw: 'rounds the root up instead of down',
    verdict: 'wrong-answer',
    solution: roundsUp,
  },
]);
