/**
 * Keep the combinations for every sum, and extend them with one distinct value at a time, in each
 * possible number of copies.
 *
 * Time O(n + d · t · S), space O(n + t · S), for d distinct values, target t and S combinations
 * with a sum of at most t.
 */
export function combinationSum2(candidates: number[], target: number): number[][] {
  const counts = new Map<number, number>();
  for (const value of candidates) counts.set(value, (counts.get(value) ?? 0) + 1);

  const bySum: number[][][] = Array.from({ length: target + 1 }, () => []);
  bySum[0].push([]);
  for (const [value, count] of counts) {
    // Go downwards, so that the smaller sums do not hold this value yet.
    for (let sum = target; sum >= value; sum--) {
      for (let copies = 1; copies <= count && copies * value <= sum; copies++) {
        const added = new Array<number>(copies).fill(value);
        for (const rest of bySum[sum - copies * value]) bySum[sum].push([...rest, ...added]);
      }
    }
  }
  return bySum[target];
}
