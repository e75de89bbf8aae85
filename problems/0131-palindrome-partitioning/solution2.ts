/**
 * Backtrack: try each first piece, and cut up the rest only if that piece is a palindrome.
 *
 * Time O(n · 2ⁿ) at worst, space O(n) besides the answer.
 */
export function partition(s: string): string[][] {
  const partitions: string[][] = [];
  const pieces: string[] = [];

  function isPalindrome(left: number, right: number): boolean {
    while (left < right) {
      if (s[left++] !== s[right--]) return false;
    }
    return true;
  }

  function cutFrom(first: number): void {
    if (first === s.length) {
      partitions.push([...pieces]);
      return;
    }
    for (let last = first; last < s.length; last++) {
      if (!isPalindrome(first, last)) continue;
      pieces.push(s.slice(first, last + 1));
      cutFrom(last + 1);
      pieces.pop();
    }
  }

  cutFrom(0);
  return partitions;
}
