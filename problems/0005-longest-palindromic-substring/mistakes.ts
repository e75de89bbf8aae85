import { mistakes } from 'interview-kata/spec';

function expand(s: string, left: number, right: number): string {
  while (left >= 0 && right < s.length && s[left] === s[right]) {
    left--;
    right++;
  }
  return s.slice(left + 1, right);
}

function oddCentresOnly(s: string): string {
  let best = '';
  for (let centre = 0; centre < s.length; centre++) {
    const found = expand(s, centre, centre);
    if (found.length > best.length) best = found;
  }
  return best;
}

function oneCentreOrTheOther(s: string): string {
  let best = '';
  for (let centre = 0; centre < s.length; centre++) {
    const found = expand(s, centre, s[centre] === s[centre + 1] ? centre + 1 : centre);
    if (found.length > best.length) best = found;
  }
  return best;
}

function sharedWithTheReverse(s: string): string {
  const reversed = [...s].reverse().join('');
  let best = '';
  for (let start = 0; start < s.length; start++) {
    let end = start + best.length + 1;
    while (end <= s.length && reversed.includes(s.slice(start, end))) best = s.slice(start, end++);
  }
  return best;
}

function tableInReadingOrder(s: string): string {
  const isPalindrome = Array.from(s, () => new Array<boolean>(s.length).fill(false));
  let best = '';
  for (let left = 0; left < s.length; left++) {
    for (let right = left; right < s.length; right++) {
      if (s[left] === s[right] && (right - left <= 2 || isPalindrome[left + 1][right - 1])) {
        isPalindrome[left][right] = true;
        if (right - left + 1 > best.length) best = s.slice(left, right + 1);
      }
    }
  }
  return best;
}

function stopsOneShort(s: string): string {
  let best = '';
  for (let start = 0; start < s.length; start++) {
    for (let end = start + best.length + 1; end < s.length; end++) {
      const part = s.slice(start, end);
      if (part === [...part].reverse().join('')) best = part;
    }
  }
  return best;
}

export default mistakes([
  {
    flaw: 'expands only around single characters, and so misses palindromes of even length',
    verdict: 'wrong-answer',
    solution: oddCentresOnly,
  },
  {
    flaw: 'tries only the even centre where two neighbours are equal, though the odd one may be longer',
    verdict: 'wrong-answer',
    solution: oneCentreOrTheOther,
  },
  {
    flaw: 'returns the longest substring that s shares with its reverse, which need not be a palindrome',
    verdict: 'wrong-answer',
    solution: sharedWithTheReverse,
  },
  {
    flaw: 'fills the table by rising start index, and so reads the inner substring before it is known',
    verdict: 'wrong-answer',
    solution: tableInReadingOrder,
  },
  {
    flaw: 'never tries a substring that includes the last character',
    verdict: 'wrong-answer',
    solution: stopsOneShort,
  },
]);
