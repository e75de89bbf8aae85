import { mistakes } from 'interview-kata/spec';

function usesNearestPeaks(height: number[]): number {
  let water = 0;
  for (let index = 0; index < height.length; index++) {
    let left = index;
    let right = index;
    while (height[left - 1] >= height[left]) left--;
    while (height[right + 1] >= height[right]) right++;
    water += Math.min(height[left], height[right]) - height[index];
  }
  return water;
}

function needsAsTallARightWall(height: number[]): number {
  let wall = 0;
  let pool = 0;
  let water = 0;
  for (const bar of height) {
    if (bar < wall) {
      pool += wall - bar;
    } else {
      water += pool;
      pool = 0;
      wall = bar;
    }
  }
  return water;
}

function addsNegativeWater(height: number[]): number {
  let water = 0;
  for (let index = 1; index < height.length - 1; index++) {
    const tallestLeft = Math.max(...height.slice(0, index));
    const tallestRight = Math.max(...height.slice(index + 1));
    water += Math.min(tallestLeft, tallestRight) - height[index];
  }
  return water;
}

function countsTiedPeaksTwice(height: number[]): number {
  return needsAsTallARightWall(height) + needsAsTallARightWall(height.toReversed());
}

function usesNeighboursAsWalls(height: number[]): number {
  let water = 0;
  for (let index = 1; index < height.length - 1; index++) {
    water += Math.max(0, Math.min(height[index - 1], height[index + 1]) - height[index]);
  }
  return water;
}

function needsOnlyALeftWall(height: number[]): number {
  let water = 0;
  let wall = 0;
  for (const bar of height) {
    wall = Math.max(wall, bar);
    water += wall - bar;
  }
  return water;
}

function lastBarIsNoWall(height: number[]): number {
  const tallestRight = new Array<number>(height.length).fill(0);
  for (let index = height.length - 2; index >= 0; index--) {
    tallestRight[index] = Math.max(tallestRight[index + 1], height[index]);
  }
  let tallestLeft = 0;
  let water = 0;
  for (const [index, bar] of height.entries()) {
    tallestLeft = Math.max(tallestLeft, bar);
    water += Math.min(tallestLeft, tallestRight[index]) - bar;
  }
  return water;
}

export default mistakes([
  {
    flaw: 'takes the nearest peaks as the walls, though taller bars further out can put those peaks under water',
    verdict: 'wrong-answer',
    solution: usesNearestPeaks,
  },
  {
    flaw: 'counts a pool only when its right wall is at least as tall as its left one',
    verdict: 'wrong-answer',
    solution: needsAsTallARightWall,
  },
  {
    flaw: 'adds negative water for a bar that is taller than everything on one side of it',
    verdict: 'wrong-answer',
    solution: addsNegativeWater,
  },
  {
    flaw: 'sweeps once from each end, and counts the water between equally tall highest bars both times',
    verdict: 'wrong-answer',
    solution: countsTiedPeaksTwice,
  },
  {
    flaw: 'takes the two bars right beside each bar as its walls, and so misses most of a wide pool',
    verdict: 'wrong-answer',
    solution: usesNeighboursAsWalls,
  },
  {
    flaw: 'fills up to the tallest bar on the left, even where nothing on the right holds the water',
    verdict: 'wrong-answer',
    solution: needsOnlyALeftWall,
  },
  {
    flaw: 'leaves out the last bar when it looks for the tallest wall on the right',
    verdict: 'wrong-answer',
    solution: lastBarIsNoWall,
  },
]);
