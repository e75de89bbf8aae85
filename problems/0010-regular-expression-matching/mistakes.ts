import { mistakes } from 'interview-kata/spec';

function starTakesEverything(s: string, p: string): boolean {
  let next: boolean[] = [];
  for (let i = s.length; i >= 0; i--) {
    const row = new Array<boolean>(p.length + 1).fill(false);
    row[p.length] = i === s.length;
    for (let j = p.length - 1; j >= 0; j--) {
      const first = i < s.length && (p[j] === s[i] || p[j] === '.');
      if (p[j + 1] === '*') row[j] = first ? next[j] : row[j + 2];
      else row[j] = first && next[j + 1];
    }
    next = row;
  }
  return next[0];
}

function starNeedsOne(s: string, p: string): boolean {
  let next: boolean[] = [];
  for (let i = s.length; i >= 0; i--) {
    const row = new Array<boolean>(p.length + 1).fill(false);
    row[p.length] = i === s.length;
    for (let j = p.length - 1; j >= 0; j--) {
      const first = i < s.length && (p[j] === s[i] || p[j] === '.');
      if (p[j + 1] === '*') row[j] = first && (next[j] || next[j + 2]);
      else row[j] = first && next[j + 1];
    }
    next = row;
  }
  return next[0];
}

function stopsWithTheString(s: string, p: string): boolean {
  const memo = Array.from({ length: s.length + 1 }, () => new Array<boolean | undefined>(p.length));

  function matches(i: number, j: number): boolean {
    if (j === p.length) return i === s.length;
    if (i === s.length) return false;
    const first = i < s.length && (p[j] === s[i] || p[j] === '.');
    return (memo[i][j] ??=
      p[j + 1] === '*'
        ? matches(i, j + 2) || (first && matches(i + 1, j))
        : first && matches(i + 1, j + 1));
  }

  return matches(0, 0);
}

function matchesAPrefix(s: string, p: string): boolean {
  const memo = Array.from({ length: s.length + 1 }, () => new Array<boolean | undefined>(p.length));

  function matches(i: number, j: number): boolean {
    if (j === p.length) return true;
    const first = i < s.length && (p[j] === s[i] || p[j] === '.');
    return (memo[i][j] ??=
      p[j + 1] === '*'
        ? matches(i, j + 2) || (first && matches(i + 1, j))
        : first && matches(i + 1, j + 1));
  }

  return matches(0, 0);
}

export default mistakes([
  {
    flaw: 'lets a star take every letter that it can, and never gives one back',
    verdict: 'wrong-answer',
    solution: starTakesEverything,
  },
  {
    flaw: 'makes a starred element match at least once',
    verdict: 'wrong-answer',
    solution: starNeedsOne,
  },
  {
    flaw: 'gives up when s is used up, though the rest of p could match nothing',
    verdict: 'wrong-answer',
    solution: stopsWithTheString,
  },
  {
    flaw: 'accepts a match of only the beginning of s',
    verdict: 'wrong-answer',
    solution: matchesAPrefix,
  },
]);
