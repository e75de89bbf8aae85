/**
 * Two greedy passes: satisfy every left neighbour, and then every right neighbour.
 *
 * Time O(n), space O(n).
 */
export function candy(ratings: number[]): number {
  const sweets = new Array<number>(ratings.length).fill(1);
  for (let i = 1; i < ratings.length; i++) {
    if (ratings[i] > ratings[i - 1]) sweets[i] = sweets[i - 1] + 1;
  }
  for (let i = ratings.length - 2; i >= 0; i--) {
    // The maximum keeps what the first pass required.
    if (ratings[i] > ratings[i + 1]) sweets[i] = Math.max(sweets[i], sweets[i + 1] + 1);
  }
  return sweets.reduce((sum, count) => sum + count);
}
