import { mistakes } from 'interview-kata/spec';

function stopsBeforeN(n: number): number[] {
  const counts = [0];
  for (let number = 1; number < n; number++) counts.push(counts[number >> 1] + (number & 1));
  return counts;
}

function seedsTwoEntries(n: number): number[] {
  const counts = [0, 1];
  for (let number = 2; number <= n; number++) counts.push(counts[number >> 1] + (number & 1));
  return counts;
}

/** The brackets show how `counts[number >> 1] + number & 1` is read. */
function omitsParentheses(n: number): number[] {
  const counts = [0];
  for (let number = 1; number <= n; number++) counts.push((counts[number >> 1] + number) & 1);
  return counts;
}

function takesEvenForPowerOfTwo(n: number): number[] {
  const counts = [0];
  for (let number = 1; number <= n; number++)
    counts.push(number % 2 === 0 ? 1 : counts[number - 1] + 1);
  return counts;
}

export default mistakes([
  { flaw: 'stops at n - 1, though n is included', verdict: 'wrong-answer', solution: stopsBeforeN },
  {
    flaw: 'always starts with the entries for 0 and 1, which is one too many when n is 0',
    verdict: 'wrong-answer',
    solution: seedsTwoEntries,
  },
  {
    flaw: 'writes count + i & 1 with no parentheses, so the & applies to the whole sum',
    verdict: 'wrong-answer',
    solution: omitsParentheses,
  },
  {
    flaw: 'gives every even number a single 1, which holds only for powers of two',
    verdict: 'wrong-answer',
    solution: takesEvenForPowerOfTwo,
  },
]);
