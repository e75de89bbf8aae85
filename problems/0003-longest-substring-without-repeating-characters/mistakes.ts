import { mistakes } from 'interview-kata/spec';

function restartsAtARepeat(s: string): number {
  const inWindow = new Set<string>();
  let longest = 0;
  for (const character of s) {
    if (inWindow.has(character)) inWindow.clear();
    inWindow.add(character);
    longest = Math.max(longest, inWindow.size);
  }
  return longest;
}

function startMovesBack(s: string): number {
  const lastIndex = new Map<string, number>();
  let start = 0;
  let longest = 0;
  for (let end = 0; end < s.length; end++) {
    const previous = lastIndex.get(s[end]);
    if (previous !== undefined) start = previous + 1;
    lastIndex.set(s[end], end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}

function forgetsTheLastWindow(s: string): number {
  const inWindow = new Set<string>();
  let start = 0;
  let longest = 0;
  for (const character of s) {
    if (inWindow.has(character)) longest = Math.max(longest, inWindow.size);
    while (inWindow.has(character)) inWindow.delete(s[start++]);
    inWindow.add(character);
  }
  return longest;
}

function countsDifferentCharacters(s: string): number {
  return new Set(s).size;
}

function comparesNeighbours(s: string): number {
  let longest = 0;
  let start = 0;
  for (let end = 0; end < s.length; end++) {
    if (s[end] === s[end - 1]) start = end;
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}

function stopsOneShort(s: string): number {
  const inWindow = new Set<string>();
  let start = 0;
  let longest = 0;
  for (let end = 0; end < s.length - 1; end++) {
    while (inWindow.has(s[end])) inWindow.delete(s[start++]);
    inWindow.add(s[end]);
    longest = Math.max(longest, inWindow.size);
  }
  return longest;
}

export default mistakes([
  {
    flaw: 'starts a new window at each repeat, and so loses what lay between the two copies',
    verdict: 'wrong-answer',
    solution: restartsAtARepeat,
  },
  {
    flaw: "lets the window's start move back to a repeat that it had already passed",
    verdict: 'wrong-answer',
    solution: startMovesBack,
  },
  {
    flaw: 'measures the window only at a repeat, and so misses one that runs to the end',
    verdict: 'wrong-answer',
    solution: forgetsTheLastWindow,
  },
  {
    flaw: 'counts the different characters of the whole string, though they may not stand together',
    verdict: 'wrong-answer',
    solution: countsDifferentCharacters,
  },
  {
    flaw: 'notices a repeat only when the two copies are next to each other',
    verdict: 'wrong-answer',
    solution: comparesNeighbours,
  },
  {
    flaw: 'never counts the last character of the string as part of a window',
    verdict: 'wrong-answer',
    solution: stopsOneShort,
  },
]);
