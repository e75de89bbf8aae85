/**
 * Scan from the end. Two pointers mark each word, so the words are found in the order of the
 * answer.
 *
 * Time O(n), space O(n).
 */
export function reverseWords(s: string): string {
  const words: string[] = [];
  let end = s.length;
  while (end > 0) {
    if (s[end - 1] === ' ') {
      end--;
      continue;
    }
    let start = end;
    while (start > 0 && s[start - 1] !== ' ') start--;
    words.push(s.slice(start, end));
    end = start;
  }
  return words.join(' ');
}
