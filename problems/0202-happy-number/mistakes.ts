import { mistakes } from 'interview-kata/spec';

function next(n: number): number {
  return [...String(n)].reduce((sum, digit) => sum + Number(digit) ** 2, 0);
}

function stopsAtOneDigit(n: number): boolean {
  while (n >= 10) n = next(n);
  return n === 1;
}

function takesEveryMeetingAsACycle(n: number): boolean {
  let slow = n;
  let fast = n;
  do {
    slow = next(slow);
    fast = next(next(fast));
    if (slow === fast) return false;
  } while (fast !== 1);
  return true;
}

function givesUpEarly(n: number): boolean {
  for (let step = 0; step < 6; step++) n = next(n);
  return n === 1;
}

function expectsTheNumberToFall(n: number): boolean {
  while (next(n) < n) n = next(n);
  return n === 1;
}

export default mistakes([
  {
    flaw: 'gives up at any single digit other than 1, although 7 is happy',
    verdict: 'wrong-answer',
    solution: stopsAtOneDigit,
  },
  {
    flaw: 'rejects 1 and the powers of 10, as happens when two pointers that meet at 1 count as a cycle',
    verdict: 'wrong-answer',
    solution: takesEveryMeetingAsACycle,
  },
  {
    flaw: 'gives up after six steps, although some happy numbers need more',
    verdict: 'wrong-answer',
    solution: givesUpEarly,
  },
  {
    flaw: 'gives up as soon as a step makes the number larger',
    verdict: 'wrong-answer',
    solution: expectsTheNumberToFall,
  },
]);
