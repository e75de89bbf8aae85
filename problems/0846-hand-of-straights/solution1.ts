/**
 * Sort the cards. Take the lowest, then search for and remove the rest of its straight.
 *
 * Time O(n²), space O(n).
 */
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const cards = hand.toSorted((a, b) => a - b);
  while (cards.length > 0) {
    const first = cards[0];
    for (let card = first; card < first + groupSize; card++) {
      const index = cards.indexOf(card);
      if (index === -1) return false;
      cards.splice(index, 1);
    }
  }
  return true;
}
