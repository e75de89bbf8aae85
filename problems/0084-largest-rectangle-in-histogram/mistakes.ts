import { mistakes } from 'interview-kata/spec';

function leavesBarsOnTheStack(heights: number[]): number {
  const rising: number[] = [];
  let largest = 0;
  for (let right = 0; right < heights.length; right++) {
    while (rising.length > 0 && heights[rising.at(-1)!] >= heights[right]) {
      const height = heights[rising.pop()!];
      largest = Math.max(largest, height * (right - (rising.at(-1) ?? -1) - 1));
    }
    rising.push(right);
  }
  return largest;
}

function stretchesRightOnly(heights: number[]): number {
  const rising: number[] = [];
  let largest = 0;
  for (let right = 0; right <= heights.length; right++) {
    while (rising.length > 0 && heights[rising.at(-1)!] > (heights[right] ?? 0)) {
      const bar = rising.pop()!;
      largest = Math.max(largest, heights[bar] * (right - bar));
    }
    rising.push(right);
  }
  return largest;
}

function zeroIsFalsy(heights: number[]): number {
  const rising: number[] = [];
  let largest = 0;
  for (let right = 0; right <= heights.length; right++) {
    while (rising.length > 0 && heights[rising.at(-1)!] >= (heights[right] ?? 0)) {
      const height = heights[rising.pop()!];
      largest = Math.max(largest, height * (right - (rising.at(-1) || -1) - 1));
    }
    rising.push(right);
  }
  return largest;
}

function looksOnlyAtTheEnds(heights: number[]): number {
  let largest = 0;
  let left = 0;
  let right = heights.length - 1;
  while (left <= right) {
    largest = Math.max(largest, Math.min(heights[left], heights[right]) * (right - left + 1));
    if (heights[left] < heights[right]) left++;
    else right--;
  }
  return largest;
}

export default mistakes([
  {
    flaw: 'never measures the bars that are still on the stack at the end',
    verdict: 'wrong-answer',
    solution: leavesBarsOnTheStack,
  },
  {
    flaw: 'starts each rectangle at its own bar, and never stretches it over taller bars on the left',
    verdict: 'wrong-answer',
    solution: stretchesRightOnly,
  },
  {
    flaw: 'writes `|| -1` for an empty stack, and so stretches a rectangle over a shorter bar at index 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: "takes a rectangle's height from its two end bars, though a bar between them may be shorter",
    verdict: 'wrong-answer',
    solution: looksOnlyAtTheEnds,
  },
]);
