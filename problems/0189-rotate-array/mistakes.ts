import { mistakes } from 'interview-kata/spec';

function forgetsFullTurns(nums: number[], k: number): void {
  nums.unshift(...nums.splice(-k));
}

function reassignsParameter(nums: number[], k: number): number[] {
  const cut = nums.length - (k % nums.length);
  nums = [...nums.slice(cut), ...nums.slice(0, cut)];
  return nums;
}

function rotatesLeft(nums: number[], k: number): void {
  nums.push(...nums.splice(0, k % nums.length));
}

function followsOneCycle(nums: number[], k: number): void {
  let index = 0;
  let carried = nums[0];
  do {
    index = (index + k) % nums.length;
    [nums[index], carried] = [carried, nums[index]];
  } while (index !== 0);
}

export default mistakes([
  {
    flaw: 'does not reduce k modulo the length, and so moves nothing when k is larger',
    verdict: 'wrong-answer',
    solution: forgetsFullTurns,
  },
  {
    flaw: "never changes the caller's array, as when a rotated copy is assigned to the parameter or returned",
    verdict: 'wrong-answer',
    solution: reassignsParameter,
  },
  { flaw: 'rotates to the left', verdict: 'wrong-answer', solution: rotatesLeft },
  {
    flaw: 'follows only the cycle through index 0, though there are more when k and the length share a factor',
    verdict: 'wrong-answer',
    solution: followsOneCycle,
  },
]);
