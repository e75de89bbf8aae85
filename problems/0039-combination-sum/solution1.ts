/**
 * Keep the combinations for every sum up to the target, and add the candidates one at a time.
 *
 * Time O(n · target + P · d), space O(target + P · d), where P combinations add up to the target or
 * less and the longest has d numbers.
 */
export function combinationSum(candidates: number[], target: number): number[][] {
  const bySum = Array.from({ length: target + 1 }, (): number[][] => []);
  bySum[0].push([]);
  for (const candidate of candidates) {
    // Going upwards lets a combination that has this candidate take it again.
    for (let sum = candidate; sum <= target; sum++) {
      for (const smaller of bySum[sum - candidate]) bySum[sum].push([...smaller, candidate]);
    }
  }
  return bySum[target];
}
