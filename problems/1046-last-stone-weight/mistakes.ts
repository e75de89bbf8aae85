import { mistakes } from 'interview-kata/spec';

function sortsAsText(stones: number[]): number {
  const left = [...stones];
  while (left.length > 1) {
    left.sort();
    const heaviest = left.pop()!;
    const second = left.pop()!;
    if (heaviest !== second) left.push(heaviest - second);
  }
  return left[0] ?? 0;
}

function sortsOnlyOnce(stones: number[]): number {
  return stones.toSorted((a, b) => b - a).reduce((rest, stone) => Math.abs(rest - stone));
}

function assumesASurvivor(stones: number[]): number {
  const left = [...stones];
  while (left.length > 1) {
    left.sort((a, b) => a - b);
    const heaviest = left.pop()!;
    const second = left.pop()!;
    if (heaviest !== second) left.push(heaviest - second);
  }
  return left[0];
}

export default mistakes([
  {
    flaw: 'sorts with no comparator, and so orders the weights as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'smashes what is left of a stone next, although it may no longer be among the two heaviest',
    verdict: 'wrong-answer',
    solution: sortsOnlyOnce,
  },
  {
    flaw: 'returns undefined when no stone is left',
    verdict: 'wrong-answer',
    solution: assumesASurvivor,
  },
]);
