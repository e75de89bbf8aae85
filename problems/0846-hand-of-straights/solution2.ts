/**
 * Count the cards in a hash map. The lowest card that is left must start a straight.
 *
 * Time O(n log n), space O(n).
 */
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const counts = new Map<number, number>();
  for (const card of hand) counts.set(card, (counts.get(card) ?? 0) + 1);

  for (const first of hand.toSorted((a, b) => a - b)) {
    if (counts.get(first) === 0) continue;
    for (let card = first; card < first + groupSize; card++) {
      const count = counts.get(card) ?? 0;
      if (count === 0) return false;
      counts.set(card, count - 1);
    }
  }
  return true;
}
