import { mistakes } from 'interview-kata/spec';

function missesLastWindow(s1: string, s2: string): boolean {
  const unused = new Map<string, number>();
  for (const letter of s1) unused.set(letter, (unused.get(letter) ?? 0) + 1);

  let left = 0;
  for (let right = 0; right < s2.length - 1; right++) {
    const letter = s2[right];
    unused.set(letter, (unused.get(letter) ?? 0) - 1);
    while (unused.get(letter)! < 0) {
      unused.set(s2[left], unused.get(s2[left])! + 1);
      left++;
    }
    if (right - left + 1 === s1.length) return true;
  }
  return false;
}

function comparesSums(s1: string, s2: string): boolean {
  const sumOf = (text: string): number => [...text].reduce((sum, it) => sum + it.charCodeAt(0), 0);
  for (let start = 0; start + s1.length <= s2.length; start++) {
    if (sumOf(s2.slice(start, start + s1.length)) === sumOf(s1)) return true;
  }
  return false;
}

function triesTwoOrders(s1: string, s2: string): boolean {
  return s2.includes(s1) || s2.includes([...s1].reverse().join(''));
}

function allowsGaps(s1: string, s2: string): boolean {
  const countIn = (text: string, letter: string): number => text.split(letter).length - 1;
  return [...new Set(s1)].every((letter) => countIn(s1, letter) <= countIn(s2, letter));
}

function ignoresCounts(s1: string, s2: string): boolean {
  const lettersOf = (text: string): string => [...new Set(text)].sort().join('');
  const wanted = lettersOf(s1);
  for (let end = s1.length; end <= s2.length; end++) {
    if (lettersOf(s2.slice(end - s1.length, end)) === wanted) return true;
  }
  return false;
}

function losesAMatchTwice(s1: string, s2: string): boolean {
  const missing = new Map<string, number>();
  for (const letter of s1) missing.set(letter, (missing.get(letter) ?? 0) + 1);
  for (const letter of s2.slice(0, s1.length)) missing.set(letter, (missing.get(letter) ?? 0) - 1);
  let matches = 26 - [...missing.values()].filter((count) => count !== 0).length;

  function change(letter: string, by: number): void {
    missing.set(letter, (missing.get(letter) ?? 0) + by);
    matches += missing.get(letter) === 0 ? 1 : -1;
  }

  for (let end = s1.length; end < s2.length && matches !== 26; end++) {
    change(s2[end], -1);
    change(s2[end - s1.length], 1);
  }
  return matches === 26;
}

export default mistakes([
  {
    flaw: 'never tests the substring that ends at the last character',
    verdict: 'wrong-answer',
    solution: missesLastWindow,
  },
  {
    flaw: 'compares sums of character codes, which different letters can share',
    verdict: 'wrong-answer',
    solution: comparesSums,
  },
  {
    flaw: 'looks only for s1 itself and for s1 reversed',
    verdict: 'wrong-answer',
    solution: triesTwoOrders,
  },
  {
    flaw: 'checks that s2 has the letters of s1 somewhere, but not that they stand together',
    verdict: 'wrong-answer',
    solution: allowsGaps,
  },
  {
    flaw: 'compares which letters a substring has, and not how often',
    verdict: 'wrong-answer',
    solution: ignoresCounts,
  },
  {
    flaw: 'takes away a match when the count of a letter changes, even if that count did not match before',
    verdict: 'wrong-answer',
    solution: losesAMatchTwice,
  },
]);
