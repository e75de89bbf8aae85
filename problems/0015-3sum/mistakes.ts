import { mistakes } from 'interview-kata/spec';

/** The right two-pointer scan: each triplet that starts at `first`, once. */
function tripletsFrom(nums: number[], first: number): number[][] {
  const triplets: number[][] = [];
  for (let left = first + 1, right = nums.length - 1; left < right;) {
    const sum = nums[first] + nums[left] + nums[right];
    if (sum < 0) left++;
    else if (sum > 0) right--;
    else {
      triplets.push([nums[first], nums[left++], nums[right--]]);
      while (left < right && nums[left] === nums[left - 1]) left++;
    }
  }
  return triplets;
}

function sortsAsText(nums: number[]): number[][] {
  nums.sort();
  return nums.flatMap((value, first) =>
    value === nums[first - 1] ? [] : tripletsFrom(nums, first),
  );
}

function startsAtLastCopy(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  return nums.flatMap((value, first) =>
    value === nums[first + 1] ? [] : tripletsFrom(nums, first),
  );
}

function onePairPerValue(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  return nums.flatMap((value, first) =>
    value === nums[first - 1] ? [] : tripletsFrom(nums, first).slice(0, 1),
  );
}

function repeatsSecondValue(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  const triplets: number[][] = [];
  for (let first = 0; first < nums.length; first++) {
    if (nums[first] === nums[first - 1]) continue;
    for (let left = first + 1, right = nums.length - 1; left < right;) {
      const sum = nums[first] + nums[left] + nums[right];
      if (sum < 0) left++;
      else if (sum > 0) right--;
      else triplets.push([nums[first], nums[left++], nums[right--]]);
    }
  }
  return triplets;
}

function listsEveryChoice(nums: number[]): number[][] {
  const triplets: number[][] = [];
  for (let first = 0; first < nums.length; first++) {
    for (let second = first + 1; second < nums.length; second++) {
      for (let third = second + 1; third < nums.length; third++) {
        const triplet = [nums[first], nums[second], nums[third]];
        if (triplet[0] + triplet[1] + triplet[2] === 0) triplets.push(triplet);
      }
    }
  }
  return triplets;
}

function dropsRepeatsFirst(nums: number[]): number[][] {
  const values = new Set(nums);
  const triplets: number[][] = [];
  for (const low of values) {
    for (const middle of values) {
      const high = 0 - low - middle;
      if (low < middle && middle < high && values.has(high)) triplets.push([low, middle, high]);
    }
  }
  return triplets;
}

function triesOneFirstValue(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  return tripletsFrom(nums, 0);
}

function skipsRepeatsAhead(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  const triplets: number[][] = [];
  for (let first = 0; first < nums.length; first++) {
    if (nums[first] === nums[first - 1]) continue;
    for (let left = first + 1, right = nums.length - 1; left < right;) {
      const sum = nums[first] + nums[left] + nums[right];
      if (sum < 0) left++;
      else if (sum > 0) right--;
      else {
        triplets.push([nums[first], nums[left++], nums[right--]]);
        while (left < right && nums[left] === nums[left + 1]) left++;
        while (left < right && nums[right] === nums[right - 1]) right--;
      }
    }
  }
  return triplets;
}

function tellsOrdersApart(nums: number[]): number[][] {
  const byText = new Map(listsEveryChoice(nums).map((triplet) => [triplet.join(), triplet]));
  return [...byText.values()];
}

export default mistakes([
  {
    flaw: 'calls sort() with no comparator, which orders the numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'skips a first value that equals the next one instead of the previous one, and so loses triplets such as [-1,-1,2]',
    verdict: 'wrong-answer',
    solution: startsAtLastCopy,
  },
  {
    flaw: 'stops at the first pair that completes a value, though there may be more',
    verdict: 'wrong-answer',
    solution: onePairPerValue,
  },
  {
    flaw: 'skips repeats of the first value but not of the second, and so lists a triplet twice',
    verdict: 'wrong-answer',
    solution: repeatsSecondValue,
  },
  {
    flaw: 'lists a triplet again for each choice among equal elements',
    verdict: 'wrong-answer',
    solution: listsEveryChoice,
  },
  {
    flaw: 'never puts two equal values in one triplet, and so loses those such as [-1,-1,2]',
    verdict: 'wrong-answer',
    solution: dropsRepeatsFirst,
  },
  {
    flaw: 'finds only the triplets that contain the smallest value of the array',
    verdict: 'wrong-answer',
    solution: triesOneFirstValue,
  },
  {
    flaw: 'looks for repeats ahead of the pointers after it has moved them, and so can use the same pair of values again',
    verdict: 'wrong-answer',
    solution: skipsRepeatsAhead,
  },
  {
    flaw: 'treats the same three values in another order as a new triplet',
    verdict: 'wrong-answer',
    solution: tellsOrdersApart,
  },
]);
