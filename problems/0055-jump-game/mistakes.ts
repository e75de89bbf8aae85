import { mistakes } from 'interview-kata/spec';

function alwaysJumpsFurthest(nums: number[]): boolean {
  let index = 0;
  while (index < nums.length - 1 && nums[index] > 0) index += nums[index];
  return index >= nums.length - 1;
}

function jumpsFromAnywhere(nums: number[]): boolean {
  let furthest = 0;
  for (let index = 0; index < nums.length - 1; index++) {
    furthest = Math.max(furthest, index + nums[index]);
  }
  return furthest >= nums.length - 1;
}

function mustLeaveTheLastIndex(nums: number[]): boolean {
  let furthest = 0;
  for (const [index, length] of nums.entries()) {
    furthest = Math.max(furthest, index + length);
    if (furthest === index) return false;
  }
  return true;
}

function triesEveryRoute(nums: number[]): boolean {
  function canFinish(from: number): boolean {
    if (from >= nums.length - 1) return true;
    for (let length = nums[from]; length > 0; length--) {
      if (canFinish(from + length)) return true;
    }
    return false;
  }
  return canFinish(0);
}

export default mistakes([
  {
    flaw: 'always makes the longest jump, even onto a zero',
    verdict: 'wrong-answer',
    solution: alwaysJumpsFurthest,
  },
  {
    flaw: 'counts jumps from indices that cannot be reached',
    verdict: 'wrong-answer',
    solution: jumpsFromAnywhere,
  },
  {
    flaw: 'gives up at an index that no jump gets past, even if it is the last one',
    verdict: 'wrong-answer',
    solution: mustLeaveTheLastIndex,
  },
  {
    flaw: 'tries every route, without remembering which indices are dead ends',
    verdict: 'time-limit',
    solution: triesEveryRoute,
  },
]);
