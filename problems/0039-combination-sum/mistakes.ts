import { mistakes } from 'interview-kata/spec';

/** Takes `candidates` to be ascending. `resumeAt` says where the next choice may start. */
function search(
  candidates: number[],
  remaining: number,
  resumeAt: (index: number) => number,
  first = 0,
): number[][] {
  if (remaining === 0) return [[]];
  const combinations: number[][] = [];
  for (let index = first; index < candidates.length && candidates[index] <= remaining; index++) {
    const rests = search(candidates, remaining - candidates[index], resumeAt, resumeAt(index));
    for (const rest of rests) combinations.push([candidates[index], ...rest]);
  }
  return combinations;
}

function listsEveryOrder(candidates: number[], target: number): number[][] {
  return search(
    candidates.sort((a, b) => a - b),
    target,
    () => 0,
  );
}

function usesEachOnce(candidates: number[], target: number): number[][] {
  return search(
    candidates.sort((a, b) => a - b),
    target,
    (index) => index + 1,
  );
}

function assumesSorted(candidates: number[], target: number): number[][] {
  return search(candidates, target, (index) => index);
}

function sortsAsText(candidates: number[], target: number): number[][] {
  return search(candidates.sort(), target, (index) => index);
}

function goesOnAtTheTarget(candidates: number[], target: number): number[][] {
  const combinations: number[][] = [];
  function extend(index: number, chosen: number[], remaining: number): void {
    if (remaining === 0) combinations.push(chosen);
    if (remaining < 0 || index === candidates.length) return;
    extend(index, [...chosen, candidates[index]], remaining - candidates[index]);
    extend(index + 1, chosen, remaining);
  }
  extend(0, [], target);
  return combinations;
}

export default mistakes([
  {
    flaw: 'starts each choice from the first candidate, and so lists every order of a combination',
    verdict: 'wrong-answer',
    solution: listsEveryOrder,
  },
  { flaw: 'uses each candidate at most once', verdict: 'wrong-answer', solution: usesEachOnce },
  {
    flaw: 'stops at the first candidate that is too large, without having sorted them',
    verdict: 'wrong-answer',
    solution: assumesSorted,
  },
  {
    flaw: 'calls sort() with no comparator, which puts 10 before 9',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'goes on searching after it has reached the target, and so lists a combination more than once',
    verdict: 'wrong-answer',
    solution: goesOnAtTheTarget,
  },
]);
