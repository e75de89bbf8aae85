/**
 * Write each string's length and a `#` before it, so the decoder never has to search the text.
 *
 * Time O(m), space O(m), where m counts the characters and the strings.
 */
export function encode(strs: string[]): string {
  return strs.map((text) => `${text.length}#${text}`).join('');
}

export function decode(s: string): string[] {
  const strs: string[] = [];
  let header = 0;
  while (header < s.length) {
    const mark = s.indexOf('#', header);
    const end = mark + 1 + Number(s.slice(header, mark));
    strs.push(s.slice(mark + 1, end));
    header = end;
  }
  return strs;
}
