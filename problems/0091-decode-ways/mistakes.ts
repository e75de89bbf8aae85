import { mistakes } from 'interview-kata/spec';

function count(
  s: string,
  isSingle: (digit: string) => boolean,
  isPair: (digits: string) => boolean,
): number {
  const ways = [1, s[0] === '0' ? 0 : 1];
  for (let end = 2; end <= s.length; end++) {
    ways[end] = isSingle(s[end - 1]) ? ways[end - 1] : 0;
    if (isPair(s.slice(end - 2, end))) ways[end] += ways[end - 2];
  }
  return ways[s.length];
}

function pairMayStartWithZero(s: string): number {
  return count(
    s,
    (digit) => digit !== '0',
    (digits) => Number(digits) >= 1 && Number(digits) <= 26,
  );
}

function zeroIsALetter(s: string): number {
  return count(
    s,
    () => true,
    (digits) => Number(digits) >= 10 && Number(digits) <= 26,
  );
}

function boundsEachDigit(s: string): number {
  return count(
    s,
    (digit) => digit !== '0',
    ([tens, ones]) => (tens === '1' || tens === '2') && ones <= '6',
  );
}

function zeroIsFalsy(s: string): number {
  const known: number[] = [];
  function waysFrom(start: number): number {
    if (start === s.length) return 1;
    if (s[start] === '0') return 0;
    if (known[start]) return known[start];
    const isPair = start + 2 <= s.length && Number(s.slice(start, start + 2)) <= 26;
    known[start] = waysFrom(start + 1) + (isPair ? waysFrom(start + 2) : 0);
    return known[start];
  }
  return waysFrom(0);
}

export default mistakes([
  {
    flaw: 'reads a pair such as 01 as a letter',
    verdict: 'wrong-answer',
    solution: pairMayStartWithZero,
  },
  {
    flaw: 'rejects a zero only at the start, and lets a later one stand alone',
    verdict: 'wrong-answer',
    solution: zeroIsALetter,
  },
  {
    flaw: 'requires the second digit of every pair to be at most 6, and so misses 17, 18 and 19',
    verdict: 'wrong-answer',
    solution: boundsEachDigit,
  },
  {
    flaw: 'does not remember a count of 0, and so explores every dead end again',
    verdict: 'time-limit',
    solution: zeroIsFalsy,
  },
]);
