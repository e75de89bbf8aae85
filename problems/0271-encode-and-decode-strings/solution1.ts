/**
 * End each string with a comma, and put a backslash before any comma or backslash in the text.
 *
 * Time O(m), space O(m), where m counts the characters and the strings.
 */
export function encode(strs: string[]): string {
  return strs.map((text) => text.replace(/[\\,]/g, '\\$&') + ',').join('');
}

export function decode(s: string): string[] {
  const strs: string[] = [];
  let text = '';
  for (let index = 0; index < s.length; index++) {
    if (s[index] === ',') {
      strs.push(text);
      text = '';
    } else {
      if (s[index] === '\\') index++;
      text += s[index];
    }
  }
  return strs;
}
