import { mistakes } from 'interview-kata/spec';

function doesNotSort(nums: number[]): number[][] {
  const values = nums;
  const subsets: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    subsets.push([...chosen]);
    for (let index = start; index < values.length; index++) {
      if (index > start && values[index] === values[index - 1]) continue;
      chosen.push(values[index]);
      extend(index + 1);
      chosen.pop();
    }
  }

  extend(0);
  return subsets;
}

function neverRepeats(nums: number[]): number[][] {
  const values = nums.toSorted((a, b) => a - b);
  const subsets: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    subsets.push([...chosen]);
    for (let index = start; index < values.length; index++) {
      if (index > 0 && values[index] === values[index - 1]) continue;
      chosen.push(values[index]);
      extend(index + 1);
      chosen.pop();
    }
  }

  extend(0);
  return subsets;
}

function joinsWithoutCommas(nums: number[]): number[][] {
  let subsets: number[][] = [[]];
  for (const value of nums.toSorted((a, b) => a - b)) {
    subsets = subsets.concat(subsets.map((subset) => [...subset, value]));
  }
  return [...new Map(subsets.map((subset) => [subset.join(''), subset])).values()];
}

function listsRepeats(nums: number[]): number[][] {
  let subsets: number[][] = [[]];
  for (const value of nums) {
    subsets = subsets.concat(subsets.map((subset) => [...subset, value]));
  }
  return subsets;
}

export default mistakes([
  {
    flaw: 'skips equal values only when they are neighbours in the input',
    verdict: 'wrong-answer',
    solution: doesNotSort,
  },
  {
    flaw: 'never puts two equal values in one subset',
    verdict: 'wrong-answer',
    solution: neverRepeats,
  },
  {
    flaw: 'treats subsets with the same digits, such as [-1,0] and [-10], as the same subset',
    verdict: 'wrong-answer',
    solution: joinsWithoutCommas,
  },
  {
    flaw: 'lists a subset once for each choice among equal elements',
    verdict: 'wrong-answer',
    solution: listsRepeats,
  },
]);
