/**
 * The inside of a group is itself a compressed text, so read it with a recursive call. All the
 * calls share one position.
 *
 * Time O(n + d · m) for nesting depth d and an answer of length m, space O(d + m).
 */
export function decodeString(s: string): string {
  let position = 0;

  function readText(): string {
    let text = '';
    while (position < s.length && s[position] !== ']') {
      text += /\d/.test(s[position]) ? readGroup() : s[position++];
    }
    return text;
  }

  function readGroup(): string {
    const bracket = s.indexOf('[', position);
    const count = Number(s.slice(position, bracket));
    position = bracket + 1;
    const inside = readText();
    position++; // Past the closing bracket.
    return inside.repeat(count);
  }

  return readText();
}
