import { mistakes } from 'interview-kata/spec';

/** Binary search, with the choice of side left to `goLeft`. */
function searchBy(
  nums: number[],
  target: number,
  goLeft: (first: number, middle: number, last: number) => boolean,
): number {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    if (goLeft(nums[low], nums[middle], nums[high])) high = middle - 1;
    else low = middle + 1;
  }
  return -1;
}

function ignoresTheRotation(nums: number[], target: number): number {
  return searchBy(nums, target, (_first, middle) => target < middle);
}

function oneValueIsUnsorted(nums: number[], target: number): number {
  return searchBy(nums, target, (first, middle, last) =>
    first < middle ? first <= target && target < middle : !(middle < target && target <= last),
  );
}

function excludesTheEnds(nums: number[], target: number): number {
  return searchBy(nums, target, (first, middle, last) =>
    first <= middle ? first < target && target < middle : !(middle < target && target < last),
  );
}

function returnsTheSortedIndex(nums: number[], target: number): number {
  return nums.toSorted((a, b) => a - b).indexOf(target);
}

function stepsOverTheSmallest(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) low = middle + 1;
    else high = middle - 1;
  }
  const inFront = ignoresTheRotation(nums.slice(0, low), target);
  if (inFront !== -1) return inFront;
  const inBack = ignoresTheRotation(nums.slice(low), target);
  return inBack === -1 ? -1 : low + inBack;
}

function expectsTheRotationAtTheMiddle(nums: number[], target: number): number {
  return searchBy(nums, target, (first, middle, last) =>
    first > last ? target >= first : target < middle,
  );
}

export default mistakes([
  {
    flaw: 'searches as if the array had not been rotated',
    verdict: 'wrong-answer',
    solution: ignoresTheRotation,
  },
  {
    flaw: 'does not count a left half of one value as sorted, and so fails on a range such as [3,1]',
    verdict: 'wrong-answer',
    solution: oneValueIsUnsorted,
  },
  {
    flaw: 'leaves out the far end of the sorted half when it asks whether the target is inside',
    verdict: 'wrong-answer',
    solution: excludesTheEnds,
  },
  {
    flaw: "returns the target's index in the sorted order, not in the rotated array",
    verdict: 'wrong-answer',
    solution: returnsTheSortedIndex,
  },
  {
    flaw: 'can step over the smallest value while it looks for the point of rotation',
    verdict: 'wrong-answer',
    solution: stepsOverTheSmallest,
  },
  {
    flaw: 'chooses a side as if the point of rotation were always at the middle of the range',
    verdict: 'wrong-answer',
    solution: expectsTheRotationAtTheMiddle,
  },
]);
