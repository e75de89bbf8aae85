import { mistakes } from 'interview-kata/spec';

function written(first: number, last: number): string {
  return first === last ? `${first}` : `${first}->${last}`;
}

function dropsTheLastRange(nums: number[]): string[] {
  const ranges: string[] = [];
  let start = 0;
  for (let index = 1; index < nums.length; index++) {
    if (nums[index] !== nums[index - 1] + 1) {
      ranges.push(written(nums[start], nums[index - 1]));
      start = index;
    }
  }
  return ranges;
}

function assumesOneValue(nums: number[]): string[] {
  return [
    ...dropsTheLastRange(nums),
    written(
      nums.findLast((value) => !nums.includes(value - 1))!,
      nums.at(-1)!,
    ),
  ];
}

function takesZeroAsTheEnd(nums: number[]): string[] {
  const ranges: string[] = [];
  for (let index = 0; index < nums.length; index++) {
    const first = nums[index];
    while (nums[index + 1] && nums[index + 1] === nums[index] + 1) index++;
    ranges.push(written(first, nums[index]));
  }
  return ranges;
}

function alwaysWritesAnArrow(nums: number[]): string[] {
  const ranges: string[] = [];
  for (let index = 0; index < nums.length; index++) {
    const first = nums[index];
    while (nums[index + 1] === nums[index] + 1) index++;
    ranges.push(`${first}->${nums[index]}`);
  }
  return ranges;
}

export default mistakes([
  { flaw: 'leaves out the last range', verdict: 'wrong-answer', solution: dropsTheLastRange },
  {
    flaw: 'writes a range even when the array is empty',
    verdict: 'wrong-answer',
    solution: assumesOneValue,
  },
  {
    flaw: 'breaks a range between -1 and 0, as happens when 0 is taken to mean "no value"',
    verdict: 'wrong-answer',
    solution: takesZeroAsTheEnd,
  },
  {
    flaw: 'writes a single value with an arrow, as in "7->7"',
    verdict: 'wrong-answer',
    solution: alwaysWritesAnArrow,
  },
]);
