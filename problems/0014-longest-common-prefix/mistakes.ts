import { mistakes } from 'interview-kata/spec';

function searchesAnywhere(strs: string[]): string {
  let prefix = strs[0];
  for (const word of strs) {
    while (!word.includes(prefix)) prefix = prefix.slice(0, -1);
  }
  return prefix;
}

function comparesOnlyTheEnds(strs: string[]): string {
  const first = strs[0];
  const last = strs[strs.length - 1];
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first.slice(0, length);
}

function goesOnAfterADifference(strs: string[]): string {
  return [...strs[0]]
    .filter((letter, index) => strs.every((word) => word[index] === letter))
    .join('');
}

function needsADifference(strs: string[]): string {
  const first = strs[0];
  for (let index = 0; index < first.length; index++) {
    if (strs.some((word) => word[index] !== first[index])) return first.slice(0, index);
  }
  return '';
}

function needsADifferenceInTheShortest(strs: string[]): string {
  const shortest = strs.reduce((best, word) => (word.length < best.length ? word : best));
  for (let index = 0; index < shortest.length; index++) {
    if (strs.some((word) => word[index] !== shortest[index])) return shortest.slice(0, index);
  }
  return '';
}

export default mistakes([
  {
    flaw: 'accepts the prefix anywhere in the other strings, and not only at their start',
    verdict: 'wrong-answer',
    solution: searchesAnywhere,
  },
  {
    flaw: 'compares only the first and the last string, in the order given',
    verdict: 'wrong-answer',
    solution: comparesOnlyTheEnds,
  },
  {
    flaw: 'goes on collecting equal letters after the first difference',
    verdict: 'wrong-answer',
    solution: goesOnAfterADifference,
  },
  {
    flaw: 'returns "" when the whole first string is the common prefix',
    verdict: 'wrong-answer',
    solution: needsADifference,
  },
  {
    flaw: 'returns "" when the whole shortest string is the common prefix',
    verdict: 'wrong-answer',
    solution: needsADifferenceInTheShortest,
  },
]);
