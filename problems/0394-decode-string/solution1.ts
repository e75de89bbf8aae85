/**
 * A group with no brackets inside can be written out at once. Do so until no group is left.
 *
 * Time O(d · (n + m)) for nesting depth d and an answer of length m, space O(n + m).
 */
export function decodeString(s: string): string {
  let text = s;
  while (text.includes('[')) {
    text = text.replace(/(\d+)\[([a-z]*)\]/g, (_group, count: string, letters: string) =>
      letters.repeat(Number(count)),
    );
  }
  return text;
}
