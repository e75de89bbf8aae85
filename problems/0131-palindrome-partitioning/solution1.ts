/**
 * Each gap between two letters is cut or not. Try every set of cuts, and keep those whose pieces
 * are all palindromes.
 *
 * Time O(n · 2ⁿ) on every input, space O(n) besides the answer.
 */
export function partition(s: string): string[][] {
  function isPalindrome(piece: string): boolean {
    for (let left = 0, right = piece.length - 1; left < right; left++, right--) {
      if (piece[left] !== piece[right]) return false;
    }
    return true;
  }

  const partitions: string[][] = [];
  for (let cuts = 0; cuts < 2 ** (s.length - 1); cuts++) {
    const pieces = [s[0]];
    for (let index = 1; index < s.length; index++) {
      if (cuts & (1 << (index - 1))) pieces.push(s[index]);
      else pieces[pieces.length - 1] += s[index];
    }
    if (pieces.every(isPalindrome)) partitions.push(pieces);
  }
  return partitions;
}
