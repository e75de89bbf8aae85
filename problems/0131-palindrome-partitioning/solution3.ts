/**
 * Work out once which substrings are palindromes. Then backtrack: cut off each palindrome that the
 * rest of the string starts with.
 *
 * Time O(n · 2ⁿ) at worst, space O(n²) besides the answer.
 */
export function partition(s: string): string[][] {
  const isPalindrome = Array.from(s, () => new Array<boolean>(s.length).fill(false));
  // From the right, because each entry needs the one that starts a letter later.
  for (let first = s.length - 1; first >= 0; first--) {
    for (let last = first; last < s.length; last++) {
      isPalindrome[first][last] =
        s[first] === s[last] && (last - first < 2 || isPalindrome[first + 1][last - 1]);
    }
  }

  const partitions: string[][] = [];
  const pieces: string[] = [];
  function cutFrom(first: number): void {
    if (first === s.length) {
      partitions.push([...pieces]);
      return;
    }
    for (let last = first; last < s.length; last++) {
      if (!isPalindrome[first][last]) continue;
      pieces.push(s.slice(first, last + 1));
      cutFrom(last + 1);
      pieces.pop();
    }
  }

  cutFrom(0);
  return partitions;
}
