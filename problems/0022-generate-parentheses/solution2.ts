/**
 * The first bracket and its partner split a balanced string into "(inside)rest", where both parts
 * are balanced and smaller. Build the lists from zero pairs up.
 *
 * Time O(4ⁿ / √n), space O(4ⁿ / √n).
 */
export function generateParenthesis(n: number): string[] {
  const byPairs = [['']];
  for (let pairs = 1; pairs <= n; pairs++) {
    const balanced: string[] = [];
    for (let pairsInside = 0; pairsInside < pairs; pairsInside++) {
      for (const inside of byPairs[pairsInside]) {
        for (const rest of byPairs[pairs - 1 - pairsInside]) balanced.push(`(${inside})${rest}`);
      }
    }
    byPairs.push(balanced);
  }
  return byPairs[n];
}
