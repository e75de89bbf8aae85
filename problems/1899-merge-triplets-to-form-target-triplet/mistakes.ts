import { mistakes } from 'interview-kata/spec';

function mergesEverything(triplets: number[][], target: number[]): boolean {
  const merged = [0, 0, 0];
  for (const triplet of triplets) {
    for (let i = 0; i < 3; i++) merged[i] = Math.max(merged[i], triplet[i]);
  }
  return merged.every((value, i) => value === target[i]);
}

function checksPositionsApart(triplets: number[][], target: number[]): boolean {
  return target.every((value, i) => triplets.some((triplet) => triplet[i] === value));
}

function acceptsSmallerValues(triplets: number[][], target: number[]): boolean {
  return triplets.some((triplet) => triplet.every((value, i) => value <= target[i]));
}

function checksOnlyTheGreatest(triplets: number[][], target: number[]): boolean {
  const merged = [0, 0, 0];
  for (const triplet of triplets) {
    if (Math.max(...triplet) > Math.max(...target)) continue;
    for (let i = 0; i < 3; i++) merged[i] = Math.max(merged[i], triplet[i]);
    if (merged.every((value, i) => value === target[i])) return true;
  }
  return false;
}

export default mistakes([
  {
    flaw: 'merges every triplet, even one that exceeds the target',
    verdict: 'wrong-answer',
    solution: mergesEverything,
  },
  {
    flaw: 'takes a matching value from a triplet that is too large at another position',
    verdict: 'wrong-answer',
    solution: checksPositionsApart,
  },
  {
    flaw: 'accepts any triplet that does not exceed the target, even if the target is never reached',
    verdict: 'wrong-answer',
    solution: acceptsSmallerValues,
  },
  {
    flaw: 'merges a triplet that is too large at one position, if it does not exceed the greatest value of the target',
    verdict: 'wrong-answer',
    solution: checksOnlyTheGreatest,
  },
]);
