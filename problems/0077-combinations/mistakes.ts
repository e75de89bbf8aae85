import { mistakes } from 'interview-kata/spec';

function sharesOneArray(n: number, k: number): number[][] {
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    const missing = k - chosen.length;
    if (missing === 0) {
      combinations.push(chosen);
      return;
    }
    for (let value = start; value <= n - missing + 1; value++) {
      chosen.push(value);
      extend(value + 1);
      chosen.pop();
    }
  }

  extend(1);
  return combinations;
}

function stopsEarly(n: number, k: number): number[][] {
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    const missing = k - chosen.length;
    if (missing === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let value = start; value <= n - missing; value++) {
      chosen.push(value);
      extend(value + 1);
      chosen.pop();
    }
  }

  extend(1);
  return combinations;
}

function handlesOnlyPairs(n: number, k: number): number[][] {
  if (k === 1) return Array.from({ length: n }, (_, index) => [index + 1]);
  const combinations: number[][] = [];
  for (let first = 1; first + k - 1 <= n; first++) {
    const front = Array.from({ length: k - 1 }, (_, index) => first + index);
    for (let last = first + k - 1; last <= n; last++) combinations.push([...front, last]);
  }
  return combinations;
}

export default mistakes([
  {
    flaw: 'saves the working array without copying it, so every combination ends up empty',
    verdict: 'wrong-answer',
    solution: sharesOneArray,
  },
  {
    flaw: 'never chooses the number n',
    verdict: 'wrong-answer',
    solution: stopsEarly,
  },
  {
    flaw: 'starts each combination with neighbouring numbers, and varies only the last one',
    verdict: 'wrong-answer',
    solution: handlesOnlyPairs,
  },
]);
