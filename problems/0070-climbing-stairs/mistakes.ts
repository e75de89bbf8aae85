import { mistakes } from 'interview-kata/spec';

function ignoresOrder(n: number): number {
  return Math.floor(n / 2) + 1;
}

function startsFromZero(n: number): number {
  const ways = [0, 1];
  for (let stair = 2; stair <= n; stair++) ways[stair] = ways[stair - 1] + ways[stair - 2];
  return ways[n];
}

function forgetsOneStair(n: number): number {
  let below = 1;
  let here = 2;
  for (let stair = 3; stair <= n; stair++) [below, here] = [here, below + here];
  return here;
}

export default mistakes([
  {
    flaw: 'counts how many double moves there can be, but not their order',
    verdict: 'wrong-answer',
    solution: ignoresOrder,
  },
  {
    flaw: 'counts 0 ways to climb no stairs, and so gives the answer for n - 1',
    verdict: 'wrong-answer',
    solution: startsFromZero,
  },
  {
    flaw: 'starts from the answer for two stairs, and returns it for one stair too',
    verdict: 'wrong-answer',
    solution: forgetsOneStair,
  },
]);
