import { mistakes } from 'interview-kata/spec';

function countsOf(nums: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function takesKAsLeastCount(nums: number[], k: number): number[] {
  return [...countsOf(nums)].filter(([, count]) => count >= k).map(([value]) => value);
}

function sharesOneBucket(nums: number[], k: number): number[] {
  const valuesByCount = new Array<number[]>(nums.length + 1).fill([]);
  for (const [value, count] of countsOf(nums)) valuesByCount[count].push(value);
  return valuesByCount.reverse().flat().slice(0, k);
}

function oneValuePerCount(nums: number[], k: number): number[] {
  const valueByCount: number[] = [];
  for (const [value, count] of countsOf(nums)) valueByCount[count] = value;
  return Object.values(valueByCount).slice(-k);
}

function oneBucketShort(nums: number[], k: number): number[] {
  const valuesByCount = nums.map((): number[] => []);
  for (const [value, count] of countsOf(nums)) valuesByCount[count].push(value);
  return valuesByCount.flat().slice(-k);
}

function returnsCounts(nums: number[], k: number): number[] {
  return [...countsOf(nums).values()].sort((a, b) => b - a).slice(0, k);
}

function ranksByValue(nums: number[], k: number): number[] {
  return [...new Set(nums)].sort((a, b) => b - a).slice(0, k);
}

function takesTheRarest(nums: number[], k: number): number[] {
  const ranked = [...countsOf(nums)].sort(([, a], [, b]) => a - b);
  return ranked.slice(0, k).map(([value]) => value);
}

function returnsKeysAsText(nums: number[], k: number): string[] {
  const counts: Record<string, number> = {};
  for (const value of nums) counts[value] = (counts[value] ?? 0) + 1;
  return Object.keys(counts)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, k);
}

export default mistakes([
  {
    flaw: 'returns the values that occur at least k times, instead of the k most frequent',
    verdict: 'wrong-answer',
    solution: takesKAsLeastCount,
  },
  {
    flaw: 'makes its buckets with fill([]), so they are all one array and it returns the first values seen',
    verdict: 'wrong-answer',
    solution: sharesOneBucket,
  },
  {
    flaw: 'keeps one value for each count, so values that tie overwrite each other',
    verdict: 'wrong-answer',
    solution: oneValuePerCount,
  },
  {
    flaw: 'has no bucket for a value that fills the whole array',
    verdict: 'runtime-error',
    solution: oneBucketShort,
  },
  {
    flaw: 'returns how often the most frequent values occur, instead of the values themselves',
    verdict: 'wrong-answer',
    solution: returnsCounts,
  },
  {
    flaw: 'returns the k greatest values, however often they occur',
    verdict: 'wrong-answer',
    solution: ranksByValue,
  },
  {
    flaw: 'returns the k least frequent values, instead of the most frequent',
    verdict: 'wrong-answer',
    solution: takesTheRarest,
  },
  {
    flaw: "returns the values as strings, as an object's keys are, instead of numbers",
    verdict: 'wrong-answer',
    solution: returnsKeysAsText,
  },
]);
