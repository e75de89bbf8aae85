import { mistakes } from 'interview-kata/spec';

function updatesUpwards(s: string, t: string): number {
  const ways = new Array<number>(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    for (let j = 1; j <= t.length; j++) {
      if (t[j - 1] === letter) ways[j] += ways[j - 1];
    }
  }
  return ways[t.length];
}

function alwaysUsesAMatch(s: string, t: string): number {
  const memo = Array.from(
    { length: s.length + 1 },
    () => new Array<number | undefined>(t.length + 1),
  );

  function ways(i: number, j: number): number {
    if (j === 0) return 1;
    if (i < j) return 0;
    return (memo[i][j] ??= ways(i - 1, s[i - 1] === t[j - 1] ? j - 1 : j));
  }

  return ways(s.length, t.length);
}

function needsASpareLetter(s: string, t: string): number {
  if (s.length <= t.length) return 0;
  const ways = new Array<number>(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    for (let j = t.length; j >= 1; j--) {
      if (t[j - 1] === letter) ways[j] += ways[j - 1];
    }
  }
  return ways[t.length];
}

export default mistakes([
  {
    flaw: 'lets one letter of s fill several neighbouring places of t',
    verdict: 'wrong-answer',
    solution: updatesUpwards,
  },
  {
    flaw: 'always uses a matching letter, and never counts the ways that leave it out',
    verdict: 'wrong-answer',
    solution: alwaysUsesAMatch,
  },
  {
    flaw: 'finds no way when s and t are equally long',
    verdict: 'wrong-answer',
    solution: needsASpareLetter,
  },
]);
