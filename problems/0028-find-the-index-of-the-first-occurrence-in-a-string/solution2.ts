/**
 * Rabin-Karp: slide a window with a rolling hash, and compare letters only where the hashes agree.
 *
 * Time O(n + m), space O(1). Many hash collisions would make the time O(n · m).
 */
export function strStr(haystack: string, needle: string): number {
  // Their product is far below 2^53, so the arithmetic is exact.
  const BASE = 131;
  const MODULUS = 1_000_000_007;

  let needleHash = 0;
  let leavingWeight = 1;
  for (let index = 0; index < needle.length; index++) {
    needleHash = (needleHash * BASE + needle.charCodeAt(index)) % MODULUS;
    leavingWeight = (leavingWeight * BASE) % MODULUS;
  }

  let windowHash = 0;
  for (let end = 0; end < haystack.length; end++) {
    const start = end - needle.length + 1;
    windowHash = (windowHash * BASE + haystack.charCodeAt(end)) % MODULUS;
    if (start > 0) {
      const leaving = (haystack.charCodeAt(start - 1) * leavingWeight) % MODULUS;
      windowHash = (windowHash - leaving + MODULUS) % MODULUS;
    }
    if (start >= 0 && windowHash === needleHash && haystack.startsWith(needle, start)) return start;
  }
  return -1;
}
