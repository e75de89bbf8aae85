import { mistakes } from 'interview-kata/spec';

function splicesWhileScanning(nums: number[]): void {
  for (let index = 0; index < nums.length; index++) {
    if (nums[index] === 0) nums.push(...nums.splice(index, 1));
  }
}

function swapsWithTheEnd(nums: number[]): void {
  for (let left = 0, right = nums.length - 1; left < right;) {
    if (nums[left] !== 0) left++;
    else if (nums[right] === 0) right--;
    else [nums[left], nums[right]] = [nums[right], nums[left]];
  }
}

function keepsOnlyPositives(nums: number[]): void {
  let kept = 0;
  for (const value of nums) if (value > 0) nums[kept++] = value;
  nums.fill(0, kept);
}

function erasesUnmovedValue(nums: number[]): void {
  for (let kept = 0, index = 0; index < nums.length; index++) {
    if (nums[index] === 0) continue;
    nums[kept++] = nums[index];
    nums[index] = 0;
  }
}

export default mistakes([
  {
    flaw: 'removes zeros while it scans, and so skips the value that moves into the place of a removed zero',
    verdict: 'wrong-answer',
    solution: splicesWhileScanning,
  },
  {
    flaw: 'swaps zeros with values from the end, which changes the order of the others',
    verdict: 'wrong-answer',
    solution: swapsWithTheEnd,
  },
  {
    flaw: 'tests for values above 0, and so loses the negative ones',
    verdict: 'wrong-answer',
    solution: keepsOnlyPositives,
  },
  {
    flaw: 'writes 0 where a value came from, even when the value did not move',
    verdict: 'wrong-answer',
    solution: erasesUnmovedValue,
  },
]);
