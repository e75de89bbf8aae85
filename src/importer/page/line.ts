/** Stands at both ends of inline code. It is a control character, so no cleaned page holds one. */
export const CODE_MARK = '\x01';

/** One line of a page, whatever format it came in. */
export interface Line {
  text: string;
  /** The same text with `CODE_MARK` around its inline code. */
  marked: string;
  kind: 'prose' | 'heading' | 'preformatted';
}

/** A string in an example or in code. Markup and labels inside one are data. */
export const QUOTED = /(?<!\\)"(?:[^"\\\n]|\\.)*"|“[^“”\n]*”|(?<![\w\\])'(?:[^'\\\n]|\\.)*'/g;

export const BULLET = /^(?:[-*+] |[•·●▪] ?|\d{1,2}[.)] (?![<>=]))/;

const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
/** All but the joiner that holds an emoji together. */
const INVISIBLE = /[^\P{Cc}\n]|(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu;

export function lineOf(marked: string, kind: Line['kind']): Line {
  return { text: marked.replaceAll(CODE_MARK, ''), marked, kind };
}

/** Drops what cannot be seen, and makes every sort of space an ordinary one. */
export function visible(text: string): string {
  return text
    .replace(COLOUR_CODE, '')
    .replace(/\r\n?|[\u2028\u2029\x85]/g, '\n')
    .replace(/[\p{Zs}\t]/gu, ' ')
    .replace(INVISIBLE, '');
}
