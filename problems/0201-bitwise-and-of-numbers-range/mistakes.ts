import { mistakes } from 'interview-kata/spec';

function usesOnlyTheEnds(left: number, right: number): number {
  return left & right;
}

function forgetsToShiftBack(left: number, right: number): number {
  while (left !== right) {
    left >>= 1;
    right >>= 1;
  }
  return left;
}

function keepsOnlyTheTopBit(left: number, right: number): number {
  if (left === 0 || Math.clz32(left) !== Math.clz32(right)) return 0;
  return 1 << (31 - Math.clz32(left));
}

function leavesOutRight(left: number, right: number): number {
  let last = Math.max(left, right - 1);
  while (last > left) last &= last - 1;
  return last;
}

function spreadsOverSixteenBits(left: number, right: number): number {
  let changing = left ^ right;
  for (const shift of [1, 2, 4, 8]) changing |= changing >> shift;
  return left & ~changing;
}

export default mistakes([
  {
    flaw: 'returns left & right, and so ignores the numbers between them',
    verdict: 'wrong-answer',
    solution: usesOnlyTheEnds,
  },
  {
    flaw: 'finds the common prefix, but does not shift it back to its place',
    verdict: 'wrong-answer',
    solution: forgetsToShiftBack,
  },
  {
    flaw: 'keeps only the highest bit of the common prefix',
    verdict: 'wrong-answer',
    solution: keepsOnlyTheTopBit,
  },
  {
    flaw: 'leaves the last number out of the range',
    verdict: 'wrong-answer',
    solution: leavesOutRight,
  },
  {
    flaw: 'clears at most 15 bits below each bit in which the ends differ, although all the lower bits change',
    verdict: 'wrong-answer',
    solution: spreadsOverSixteenBits,
  },
]);
