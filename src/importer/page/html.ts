import { Parser } from 'htmlparser2';
import { refuseDeepNesting } from './limits';
import { CODE_MARK, type Line, lineOf, visible } from './line';

const HEADING = /^(?:h[1-6]|title)$/;
const BLOCK =
  /^(?:p|div|pre|[uod]l|li|d[td]|h[1-6]|title|br|hr|tr|table|blockquote|section|article)$/;
const HIDDEN = /^(?:script|style|nav|footer|button|svg|noscript|template|select|annotation)$/;
const OPENS_BLOCK =
  /^ *<(?:!doctype|html|head|body|meta|main|article|section|div|p|pre|h[1-6]|[uo]l)[\s>]/im;

/** A tag in the middle of a line may be an example's data, so only one that starts a line counts. */
export function isHtml(text: string): boolean {
  return OPENS_BLOCK.test(text) || /^\s*<[a-z!][^\n]*<\/(?:p|div|pre)>/i.test(text);
}

export function decodeEntity(entity: string): string {
  let text = '';
  new Parser({ ontext: (part) => (text += part) }).end(entity);
  return visible(text);
}

/**
 * The lines that a browser would show, with `<sup>` as `^` and `<sub>` as `_`. A line outside any
 * tag is Markdown that has HTML mixed in, and goes through `readBare`.
 */
export function htmlLines(html: string, readBare: (text: string) => Line): Line[] {
  const lines: Line[] = [];
  const open: string[] = [];
  let current = '';
  let prefix = '';
  let isBare = false;

  const endLine = (): void => {
    const isHeading = open.some((tag) => HEADING.test(tag));
    if (open.includes('pre')) lines.push(lineOf(current, 'preformatted'));
    else if (isBare) lines.push(readBare(current));
    else if (current.trim()) {
      lines.push(lineOf(prefix + current.trim(), isHeading ? 'heading' : 'prose'));
      prefix = '';
    }
    current = '';
    isBare = false;
  };
  const onEdge = (tag: string): void => {
    if (BLOCK.test(tag)) endLine();
    if (tag === 'code' && !open.includes('pre')) current += CODE_MARK;
    if (tag === 'td' || tag === 'th') current += ' ';
  };

  new Parser({
    onopentag(tag) {
      onEdge(tag);
      refuseDeepNesting(open.push(tag), 'tags');
      if (tag === 'li') prefix = '- ';
      if (tag === 'sup') current += '^';
      if (tag === 'sub') current += '_';
    },
    onclosetag(tag) {
      onEdge(tag);
      open.pop();
    },
    ontext(raw) {
      if (open.some((tag) => HIDDEN.test(tag))) return;
      const keepsLines = open.length === 0 || open.includes('pre');
      for (const [index, part] of visible(raw).split('\n').entries()) {
        if (index > 0 && keepsLines) endLine();
        current += index > 0 && !keepsLines ? ` ${part.trimStart()}` : part;
        isBare ||= open.length === 0 && part.trim() !== '';
      }
    },
  }).end(html);
  endLine();
  return lines;
}
