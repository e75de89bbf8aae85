import { mistakes } from 'interview-kata/spec';

function groupBy(strs: string[], keyOf: (word: string) => string | number): string[][] {
  const groups = new Map<string | number, string[]>();
  for (const word of strs) {
    const key = keyOf(word);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(word);
  }
  return [...groups.values()];
}

function joinsCountsBare(strs: string[]): string[][] {
  return groupBy(strs, (word) => {
    const counts = new Array<number>(26).fill(0);
    for (const letter of word) counts[letter.charCodeAt(0) - 97]++;
    return counts.join('');
  });
}

function sumsCodes(strs: string[]): string[][] {
  return groupBy(strs, (word) => [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
}

function ignoresCounts(strs: string[]): string[][] {
  return groupBy(strs, (word) => [...new Set(word)].sort().join(''));
}

function dropsRepeats(strs: string[]): string[][] {
  return groupBy([...new Set(strs)], (word) => [...word].sort().join(''));
}

function returnsSortedLetters(strs: string[]): string[][] {
  const sorted = strs.map((word) => [...word].sort().join(''));
  return groupBy(sorted, (word) => word);
}

function dropsLoneStrings(strs: string[]): string[][] {
  return groupBy(strs, (word) => [...word].sort().join('')).filter((group) => group.length > 1);
}

function replacesTheGroup(strs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const word of strs) groups.set([...word].sort().join(''), [word]);
  return [...groups.values()];
}

export default mistakes([
  {
    flaw: 'joins the letter counts with no separator, so counts of ten or more run together',
    verdict: 'wrong-answer',
    solution: joinsCountsBare,
  },
  {
    flaw: 'groups by the sum of the letter codes, which different letters can share',
    verdict: 'wrong-answer',
    solution: sumsCodes,
  },
  {
    flaw: 'groups by which letters occur, and not by how often',
    verdict: 'wrong-answer',
    solution: ignoresCounts,
  },
  {
    flaw: 'keeps only one copy of a repeated string',
    verdict: 'wrong-answer',
    solution: dropsRepeats,
  },
  {
    flaw: 'puts the sorted letters of each string into its group, instead of the string itself',
    verdict: 'wrong-answer',
    solution: returnsSortedLetters,
  },
  {
    flaw: 'leaves out a string that has no anagram, instead of giving it a group of its own',
    verdict: 'wrong-answer',
    solution: dropsLoneStrings,
  },
  {
    flaw: 'starts a group again for each string, and so keeps only the last string of each group',
    verdict: 'wrong-answer',
    solution: replacesTheGroup,
  },
]);
