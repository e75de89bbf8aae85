/**
 * At each opening bracket, push the text so far and the count on a stack. At the closing bracket,
 * pop them and repeat the text inside.
 *
 * Time O(n + d · m) for nesting depth d and an answer of length m, space O(d + m).
 */
export function decodeString(s: string): string {
  const open: { before: string; count: number }[] = [];
  let text = '';
  let count = 0;
  for (const character of s) {
    if (character === '[') {
      open.push({ before: text, count });
      text = '';
      count = 0;
    } else if (character === ']') {
      const group = open.pop()!;
      text = group.before + text.repeat(group.count);
    } else if (character >= '0' && character <= '9') {
      count = count * 10 + Number(character);
    } else {
      text += character;
    }
  }
  return text;
}
