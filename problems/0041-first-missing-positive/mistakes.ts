import { mistakes } from 'interview-kata/spec';

function swapsOnce(nums: number[]): number {
  for (let index = 0; index < nums.length; index++) {
    const home = nums[index] - 1;
    if (home >= 0 && home < nums.length) [nums[index], nums[home]] = [nums[home], nums[index]];
  }
  const wrong = nums.findIndex((value, index) => value !== index + 1);
  return (wrong === -1 ? nums.length : wrong) + 1;
}

function togglesSigns(nums: number[]): number {
  const marks = nums.map((value) => (value > 0 ? value : nums.length + 1));
  for (const mark of marks) {
    if (Math.abs(mark) <= marks.length) marks[Math.abs(mark) - 1] *= -1;
  }
  const unmarked = marks.findIndex((mark) => mark > 0);
  return (unmarked === -1 ? marks.length : unmarked) + 1;
}

function stopsAtLength(nums: number[]): number {
  const present = new Set(nums);
  let candidate = 1;
  while (candidate < nums.length && present.has(candidate)) candidate++;
  return candidate;
}

function sortsAsText(nums: number[]): number {
  let candidate = 1;
  for (const value of nums.sort()) if (value === candidate) candidate++;
  return candidate;
}

function swapsRepeatsForEver(nums: number[]): number {
  for (let index = 0; index < nums.length; index++) {
    while (nums[index] >= 1 && nums[index] <= nums.length && nums[index] !== index + 1) {
      const home = nums[index] - 1;
      [nums[index], nums[home]] = [nums[home], nums[index]];
    }
  }
  const wrong = nums.findIndex((value, index) => value !== index + 1);
  return (wrong === -1 ? nums.length : wrong) + 1;
}

export default mistakes([
  {
    flaw: 'swaps only once at each index, and leaves the value that arrives there misplaced',
    verdict: 'wrong-answer',
    solution: swapsOnce,
  },
  {
    flaw: 'flips a sign on every visit, so a repeated value erases its own mark',
    verdict: 'wrong-answer',
    solution: togglesSigns,
  },
  {
    flaw: 'never answers n + 1, which is right when all of 1 to n are present',
    verdict: 'wrong-answer',
    solution: stopsAtLength,
  },
  {
    flaw: 'calls sort() with no comparator, which puts 10 before 2',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'swaps a repeated value for ever with the copy that is already in place',
    verdict: 'time-limit',
    solution: swapsRepeatsForEver,
  },
]);
