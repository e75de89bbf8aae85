import { mistakes } from 'interview-kata/spec';

function everyOtherHouse(nums: number[]): number {
  const totals = [0, 0];
  for (const [house, cash] of nums.entries()) totals[house % 2] += cash;
  return Math.max(...totals);
}

function richestFirst(nums: number[]): number {
  const robbed = new Set<number>();
  let total = 0;
  for (const house of [...nums.keys()].sort((a, b) => nums[b] - nums[a])) {
    if (robbed.has(house - 1) || robbed.has(house + 1)) continue;
    robbed.add(house);
    total += nums[house];
  }
  return total;
}

function secondEntryIsItsHouse(nums: number[]): number {
  const best = nums.slice(0, 2);
  for (let house = 2; house < nums.length; house++) {
    best[house] = Math.max(best[house - 1], best[house - 2] + nums[house]);
  }
  return best[nums.length - 1];
}

function zeroIsFalsy(nums: number[]): number {
  const known: number[] = [];
  function bestFrom(house: number): number {
    if (house >= nums.length) return 0;
    known[house] ||= Math.max(bestFrom(house + 1), nums[house] + bestFrom(house + 2));
    return known[house];
  }
  return bestFrom(0);
}

function lastEntriesAreTheirHouses(nums: number[]): number {
  const best = [...nums];
  for (let house = nums.length - 3; house >= 0; house--) {
    best[house] = Math.max(best[house + 1], nums[house] + best[house + 2]);
  }
  return best[0];
}

function noLongSkipToTheLast(nums: number[]): number {
  if (nums.length <= 2) return Math.max(...nums);
  const best = [...nums];
  for (let house = nums.length - 3; house >= 0; house--) {
    best[house] = Math.max(best[house + 1], nums[house] + best[house + 2]);
  }
  return best[0];
}

export default mistakes([
  {
    flaw: 'compares the even houses with the odd ones, and never skips two in a row',
    verdict: 'wrong-answer',
    solution: everyOtherHouse,
  },
  {
    flaw: 'always robs the richest house that is still allowed',
    verdict: 'wrong-answer',
    solution: richestFirst,
  },
  {
    flaw: 'uses nums[1] as the best of the first two houses, though nums[0] may be more',
    verdict: 'wrong-answer',
    solution: secondEntryIsItsHouse,
  },
  {
    flaw: 'does not remember a total of 0, and so takes exponential time on empty houses',
    verdict: 'time-limit',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'uses the second-to-last house as the best of the last two, though the last may hold more',
    verdict: 'wrong-answer',
    solution: lastEntriesAreTheirHouses,
  },
  {
    flaw: 'never skips two houses in a row to reach the last house',
    verdict: 'wrong-answer',
    solution: noLongSkipToTheLast,
  },
]);
