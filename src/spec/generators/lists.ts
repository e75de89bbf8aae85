import type { Random } from '../random';

/** A list's values, and the index that its tail points back to, or -1. */
export interface CyclicList {
  head: number[];
  pos: number;
}

/** Leaves the list open, or closes it at its head, at its tail or anywhere. */
export function withCycle(head: number[], random: Random): CyclicList {
  if (head.length === 0 || random.chance(0.4)) return { head, pos: -1 };
  const last = head.length - 1;
  return { head, pos: random.chance(0.3) ? random.pick([0, last]) : random.int(0, last) };
}

/** For `shrink`: drops one node before the cycle, which moves `pos` too. */
export function* withShorterLeadIn({ head, pos }: CyclicList): Iterable<CyclicList> {
  for (let index = 0; index < pos; index++) yield { head: head.toSpliced(index, 1), pos: pos - 1 };
}

/**
 * For `shrink`, where values are bounded by the length, as links between indices are: drops one
 * value and lowers the greater ones to close the gap.
 */
export function* withoutOneRank(values: readonly number[]): Iterable<number[]> {
  for (const [index, dropped] of values.entries()) {
    yield values.toSpliced(index, 1).map((value) => (value > dropped ? value - 1 : value));
  }
}
