import { mistakes } from 'interview-kata/spec';

function oddCentresOnly(s: string): number {
  let count = 0;
  for (let centre = 0; centre < s.length; centre++) {
    for (let reach = 0; reach <= centre && s[centre - reach] === s[centre + reach]; reach++) {
      count++;
    }
  }
  return count;
}

function goesPastAMismatch(s: string): number {
  let count = 0;
  for (let centre = 0; centre < s.length; centre++) {
    for (const start of [centre, centre + 1]) {
      for (let left = centre, right = start; left >= 0 && right < s.length; left--, right++) {
        if (s[left] === s[right]) count++;
      }
    }
  }
  return count;
}

function tableInReadingOrder(s: string): number {
  const isPalindrome = Array.from(s, () => new Array<boolean>(s.length).fill(false));
  let count = 0;
  for (let left = 0; left < s.length; left++) {
    for (let right = left; right < s.length; right++) {
      if (s[left] === s[right] && (right - left <= 2 || isPalindrome[left + 1][right - 1])) {
        isPalindrome[left][right] = true;
        count++;
      }
    }
  }
  return count;
}

function countsDifferentTexts(s: string): number {
  const palindromes = new Set<string>();
  for (let centre = 0; centre < 2 * s.length - 1; centre++) {
    let left = Math.floor(centre / 2);
    let right = Math.ceil(centre / 2);
    while (left >= 0 && s[left] === s[right]) palindromes.add(s.slice(left--, ++right));
  }
  return palindromes.size;
}

export default mistakes([
  {
    flaw: 'expands only around single letters, and so misses palindromes of even length',
    verdict: 'wrong-answer',
    solution: oddCentresOnly,
  },
  {
    flaw: 'counts every substring whose two ends match, whatever lies between them',
    verdict: 'wrong-answer',
    solution: goesPastAMismatch,
  },
  {
    flaw: 'fills the table by rising start index, and so reads the inner substring before it is known',
    verdict: 'wrong-answer',
    solution: tableInReadingOrder,
  },
  {
    flaw: 'counts equal palindromes once, even when they are at different positions',
    verdict: 'wrong-answer',
    solution: countsDifferentTexts,
  },
]);
