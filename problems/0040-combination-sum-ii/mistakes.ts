import { mistakes } from 'interview-kata/spec';

function neverRepeats(candidates: number[], target: number): number[][] {
  const values = candidates.toSorted((a, b) => a - b);
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let index = start; index < values.length && values[index] <= remaining; index++) {
      if (index > 0 && values[index] === values[index - 1]) continue;
      chosen.push(values[index]);
      extend(index + 1, remaining - values[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return combinations;
}

function comparesAsSets(candidates: number[], target: number): number[][] {
  const values = candidates.toSorted((a, b) => a - b);
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let index = start; index < values.length && values[index] <= remaining; index++) {
      if (index > start && values[index] === values[index - 1]) continue;
      chosen.push(values[index]);
      extend(index + 1, remaining - values[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return [...new Map(combinations.map((it) => [[...new Set(it)].join(), it])).values()];
}

function listsRepeats(candidates: number[], target: number): number[][] {
  const values = candidates.toSorted((a, b) => a - b);
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let index = start; index < values.length && values[index] <= remaining; index++) {
      chosen.push(values[index]);
      extend(index + 1, remaining - values[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return combinations;
}

function sortsAsText(candidates: number[], target: number): number[][] {
  const values = candidates.toSorted();
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let index = start; index < values.length && values[index] <= remaining; index++) {
      if (index > start && values[index] === values[index - 1]) continue;
      chosen.push(values[index]);
      extend(index + 1, remaining - values[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return combinations;
}

function doesNotSort(candidates: number[], target: number): number[][] {
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let index = start; index < candidates.length; index++) {
      if (candidates[index] > remaining) continue;
      if (index > start && candidates[index] === candidates[index - 1]) continue;
      chosen.push(candidates[index]);
      extend(index + 1, remaining - candidates[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return combinations;
}

export default mistakes([
  {
    flaw: 'never uses two equal elements in one combination',
    verdict: 'wrong-answer',
    solution: neverRepeats,
  },
  {
    flaw: 'treats two combinations as the same when only the number of copies of each value differs',
    verdict: 'wrong-answer',
    solution: comparesAsSets,
  },
  {
    flaw: 'lists a combination once for each choice among equal elements',
    verdict: 'wrong-answer',
    solution: listsRepeats,
  },
  {
    flaw: 'sorts the numbers as text, and so stops at a large value before it has tried a smaller one',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'skips equal values only when they are neighbours in the input',
    verdict: 'wrong-answer',
    solution: doesNotSort,
  },
]);
