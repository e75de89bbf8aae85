import { mistakes } from 'interview-kata/spec';

function xorsEverything(nums: number[]): number {
  return nums.reduce((result, value) => result ^ value, 0);
}

function readsTheBitsAsUnsigned(nums: number[]): number {
  let single = 0;
  for (let bit = 0; bit < 32; bit++) {
    const count = nums.filter((value) => (value >> bit) & 1).length;
    single += (count % 3) * 2 ** bit;
  }
  return single;
}

function skipsTheSignBit(nums: number[]): number {
  let single = 0;
  for (let bit = 0; bit < 31; bit++) {
    const count = nums.filter((value) => (value >> bit) & 1).length;
    single |= (count % 3) << bit;
  }
  return single;
}

function missesTheGreatest(nums: number[]): number {
  nums.sort((a, b) => a - b);
  for (let i = 0; i < nums.length - 1; i += 3) {
    if (nums[i] !== nums[i + 1]) return nums[i];
  }
  return -1;
}

export default mistakes([
  {
    flaw: 'returns the XOR of all the values, although three copies do not cancel',
    verdict: 'wrong-answer',
    solution: xorsEverything,
  },
  {
    flaw: 'reads the 32 bits as an unsigned number, so a negative answer is 2^32 too large',
    verdict: 'wrong-answer',
    solution: readsTheBitsAsUnsigned,
  },
  {
    flaw: 'leaves out bit 31, which is the sign bit',
    verdict: 'wrong-answer',
    solution: skipsTheSignBit,
  },
  {
    flaw: 'finds nothing when the single value is the greatest one',
    verdict: 'wrong-answer',
    solution: missesTheGreatest,
  },
]);
