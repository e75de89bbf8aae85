import { mistakes } from 'interview-kata/spec';

function jumpsFromTheLastIndex(nums: number[]): number {
  let [jumps, rangeEnd, furthest] = [0, 0, 0];
  for (const [index, length] of nums.entries()) {
    furthest = Math.max(furthest, index + length);
    if (index === rangeEnd) [jumps, rangeEnd] = [jumps + 1, furthest];
  }
  return jumps;
}

function countsEveryImprovement(nums: number[]): number {
  let [jumps, furthest] = [0, 0];
  for (let index = 0; furthest < nums.length - 1; index++) {
    if (index + nums[index] > furthest) [jumps, furthest] = [jumps + 1, index + nums[index]];
  }
  return jumps;
}

function landsOnTheGreatestValue(nums: number[]): number {
  let jumps = 0;
  for (let from = 0; from < nums.length - 1; jumps++) {
    if (from + nums[from] >= nums.length - 1) return jumps + 1;
    let best = from + 1;
    for (let to = best; to <= from + nums[from]; to++) {
      if (nums[to] >= nums[best]) best = to;
    }
    from = best;
  }
  return jumps;
}

function jumpsFromTheRangeEnd(nums: number[]): number {
  let jumps = 0;
  for (let start = 0, end = 0; end < nums.length - 1; jumps++) {
    const longest = Math.max(...nums.slice(start, end + 1));
    [start, end] = [end + 1, end + longest];
  }
  return jumps;
}

function takesReachForLength(nums: number[]): number {
  const fewest = new Array<number>(nums.length).fill(Infinity);
  fewest[nums.length - 1] = 0;
  for (let from = nums.length - 2; from >= 0; from--) {
    for (let step = 1; step <= from + nums[from] && from + step < nums.length; step++) {
      fewest[from] = Math.min(fewest[from], 1 + fewest[from + step]);
    }
  }
  return fewest[0];
}

export default mistakes([
  {
    flaw: 'counts one more jump when a range ends exactly on the last index',
    verdict: 'wrong-answer',
    solution: jumpsFromTheLastIndex,
  },
  {
    flaw: 'counts a jump each time the furthest reach grows, not once for each range',
    verdict: 'wrong-answer',
    solution: countsEveryImprovement,
  },
  {
    flaw: 'lands on the greatest value in range, not on the index that reaches the furthest',
    verdict: 'wrong-answer',
    solution: landsOnTheGreatestValue,
  },
  {
    flaw: 'measures the longest jump in a range from the end of that range, wherever the jump really starts',
    verdict: 'wrong-answer',
    solution: jumpsFromTheRangeEnd,
  },
  {
    flaw: 'uses the furthest index that a jump can reach as the length of that jump',
    verdict: 'wrong-answer',
    solution: takesReachForLength,
  },
]);
