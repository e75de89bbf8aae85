/**
 * Recursion with memoisation on the position and the number of open brackets. A star tries all
 * three meanings.
 *
 * Time O(n²), space O(n²).
 */
export function checkValidString(s: string): boolean {
  const memo = Array.from(s, () => new Map<number, boolean>());

  function canBalance(index: number, open: number): boolean {
    if (open < 0) return false;
    if (index === s.length) return open === 0;
    if (!memo[index].has(open)) {
      const changes = s[index] === '(' ? [1] : s[index] === ')' ? [-1] : [1, -1, 0];
      memo[index].set(
        open,
        changes.some((change) => canBalance(index + 1, open + change)),
      );
    }
    return memo[index].get(open)!;
  }

  return canBalance(0, 0);
}
