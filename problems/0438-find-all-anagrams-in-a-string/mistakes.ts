import { mistakes } from 'interview-kata/spec';

function startsWithSameKey(s: string, p: string, keyOf: (text: string) => unknown): number[] {
  const wanted = keyOf(p);
  const starts: number[] = [];
  for (let start = 0; start + p.length <= s.length; start++) {
    if (keyOf(s.slice(start, start + p.length)) === wanted) starts.push(start);
  }
  return starts;
}

function comparesSums(s: string, p: string): number[] {
  return startsWithSameKey(s, p, (text) =>
    [...text].reduce((sum, letter) => sum + letter.charCodeAt(0), 0),
  );
}

function comparesSets(s: string, p: string): number[] {
  return startsWithSameKey(s, p, (text) => [...new Set(text)].sort().join(''));
}

function joinsCounts(s: string, p: string): number[] {
  return startsWithSameKey(s, p, (text) => {
    const counts = new Array<number>(26).fill(0);
    for (const letter of text) counts[letter.charCodeAt(0) - 'a'.charCodeAt(0)]++;
    return counts.join('');
  });
}

export default mistakes([
  {
    flaw: 'compares sums of character codes, which different letters can share',
    verdict: 'wrong-answer',
    solution: comparesSums,
  },
  {
    flaw: 'compares which letters occur, but not how often',
    verdict: 'wrong-answer',
    solution: comparesSets,
  },
  {
    flaw: 'joins the letter counts with no separator, so that 1 and 11 look like 11 and 1',
    verdict: 'wrong-answer',
    solution: joinsCounts,
  },
]);
