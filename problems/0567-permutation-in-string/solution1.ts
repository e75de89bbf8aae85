/**
 * Two strings are permutations of each other if they are equal once sorted. Test each substring.
 *
 * Time O(n · m log m), space O(m), where m is the length of s1 and n is that of s2.
 */
export function checkInclusion(s1: string, s2: string): boolean {
  if (s1.length > s2.length) return false;
  const sortLetters = (text: string): string => [...text].sort().join('');
  const wanted = sortLetters(s1);
  for (let start = 0; start + s1.length <= s2.length; start++) {
    if (sortLetters(s2.slice(start, start + s1.length)) === wanted) return true;
  }
  return false;
}
