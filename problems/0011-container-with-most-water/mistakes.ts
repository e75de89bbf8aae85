import { mistakes } from 'interview-kata/spec';

function areaOf(height: number[], left: number, right: number): number {
  return (right - left) * Math.min(height[left], height[right]);
}

function movesTallerWall(height: number[]): number {
  let best = 0;
  for (let left = 0, right = height.length - 1; left < right;) {
    best = Math.max(best, areaOf(height, left, right));
    if (height[left] > height[right]) left++;
    else right--;
  }
  return best;
}

function movesToTallerNeighbour(height: number[]): number {
  let best = 0;
  for (let left = 0, right = height.length - 1; left < right;) {
    best = Math.max(best, areaOf(height, left, right));
    if (height[left + 1] > height[right - 1]) left++;
    else right--;
  }
  return best;
}

function alwaysUsesTallest(height: number[]): number {
  const tallest = height.indexOf(Math.max(...height));
  return height.reduce((best, wall, index) => Math.max(best, wall * Math.abs(index - tallest)), 0);
}

function fillsToTallerWall(height: number[]): number {
  let best = 0;
  for (let left = 0, right = height.length - 1; left < right;) {
    best = Math.max(best, (right - left) * Math.max(height[left], height[right]));
    if (height[left] <= height[right]) left++;
    else right--;
  }
  return best;
}

function keepsTallestLeftWall(height: number[]): number {
  let best = 0;
  for (let left = 0, right = 1; right < height.length; right++) {
    best = Math.max(best, areaOf(height, left, right));
    if (height[right] > height[left]) left = right;
  }
  return best;
}

export default mistakes([
  {
    flaw: 'moves the pointer at the taller wall instead of the shorter one',
    verdict: 'wrong-answer',
    solution: movesTallerWall,
  },
  {
    flaw: 'chooses which side to move by the next walls, instead of by the current ones',
    verdict: 'wrong-answer',
    solution: movesToTallerNeighbour,
  },
  {
    flaw: 'assumes that the tallest wall is one side of the best container',
    verdict: 'wrong-answer',
    solution: alwaysUsesTallest,
  },
  {
    flaw: 'fills a container up to its taller wall, though the water would spill over the other one',
    verdict: 'wrong-answer',
    solution: fillsToTallerWall,
  },
  {
    flaw: 'gives up a left wall as soon as a taller one follows, though the earlier one makes a wider container',
    verdict: 'wrong-answer',
    solution: keepsTallestLeftWall,
  },
]);
