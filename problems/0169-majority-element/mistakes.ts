import { mistakes } from 'interview-kata/spec';

function halfIsEnough(nums: number[]): number {
  const counts = new Map<number, number>();
  for (const value of nums) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.get(value)! >= Math.floor(nums.length / 2)) return value;
  }
  return -1;
}

function newCandidateHasNoVote(nums: number[]): number {
  let candidate = nums[0];
  let lead = 0;
  for (const value of nums) {
    if (lead === 0) candidate = value;
    else lead += value === candidate ? 1 : -1;
  }
  return candidate;
}

function roundsMiddleUp(nums: number[]): number {
  return nums.sort((a, b) => a - b)[Math.ceil(nums.length / 2)];
}

export default mistakes([
  {
    flaw: 'accepts a count of half the length, rounded down, where more than half is needed',
    verdict: 'wrong-answer',
    solution: halfIsEnough,
  },
  {
    flaw: "never counts a new candidate's own vote, and so ends with the last value",
    verdict: 'wrong-answer',
    solution: newCandidateHasNoVote,
  },
  {
    flaw: 'rounds the middle index up, and so reads one place too far when the length is odd',
    verdict: 'wrong-answer',
    solution: roundsMiddleUp,
  },
]);
