function isNStraightHand(hand: number[], groupSize: number): boolean {
  throw new Error('Not implemented');
}
