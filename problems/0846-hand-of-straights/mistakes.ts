import { mistakes } from 'interview-kata/spec';

function sortsAsText(hand: number[], groupSize: number): boolean {
  const counts = new Map<number, number>();
  for (const card of hand) counts.set(card, (counts.get(card) ?? 0) + 1);

  for (const first of hand.toSorted()) {
    if (counts.get(first) === 0) continue;
    for (let card = first; card < first + groupSize; card++) {
      const count = counts.get(card) ?? 0;
      if (count === 0) return false;
      counts.set(card, count - 1);
    }
  }
  return true;
}

function startsAnywhere(hand: number[], groupSize: number): boolean {
  const counts = new Map<number, number>();
  for (const card of hand) counts.set(card, (counts.get(card) ?? 0) + 1);

  for (const first of hand) {
    if (counts.get(first) === 0) continue;
    for (let card = first; card < first + groupSize; card++) {
      const count = counts.get(card) ?? 0;
      if (count === 0) return false;
      counts.set(card, count - 1);
    }
  }
  return true;
}

function cutsTheSortedHand(hand: number[], groupSize: number): boolean {
  const cards = hand.toSorted((a, b) => a - b);
  return (
    cards.length % groupSize === 0 &&
    cards.every((card, i) => i % groupSize === 0 || card === cards[i - 1] + 1)
  );
}

export default mistakes([
  {
    flaw: 'sorts with no comparator, and so orders the cards as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'starts a straight at a card that is not the lowest one left',
    verdict: 'wrong-answer',
    solution: startsAnywhere,
  },
  {
    flaw: 'cuts the sorted cards into blocks, although straights may overlap',
    verdict: 'wrong-answer',
    solution: cutsTheSortedHand,
  },
]);
