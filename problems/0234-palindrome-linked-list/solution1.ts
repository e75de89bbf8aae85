/**
 * Copy the values into an array, and compare from both ends inwards.
 *
 * Time O(n), space O(n).
 */
export function isPalindrome(head: ListNode | null): boolean {
  const values: number[] = [];
  for (let node = head; node !== null; node = node.next) values.push(node.val);
  for (let left = 0, right = values.length - 1; left < right; left++, right--) {
    if (values[left] !== values[right]) return false;
  }
  return true;
}
