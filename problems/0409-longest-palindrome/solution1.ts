/**
 * Sort the letters, so that equal ones are neighbours, and take them in pairs.
 *
 * Time O(n log n), space O(n).
 */
export function longestPalindrome(s: string): number {
  const letters = [...s].sort();
  let paired = 0;
  let index = 0;
  while (index + 1 < letters.length) {
    if (letters[index] === letters[index + 1]) {
      paired += 2;
      index += 2;
    } else {
      index++;
    }
  }
  // Any one leftover letter can go in the centre.
  return paired < s.length ? paired + 1 : paired;
}
