// Turns browser text, HTML or Markdown into plain lines.
import { Parser } from 'htmlparser2';
import { UserError } from '../../support/errors';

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

const MAX_PAGE_BYTES = 1024 * 1024;
const MAX_DEPTH = 100;

/** Nothing longer is a heading, a constraint or a signature, so no pattern need work on more. */
export const MAX_PHRASE = 500;

const FIX = 'Copy only the problem: its title, statement, examples, constraints and starter code.';

export function refuseLargePage(bytes: number): void {
  if (bytes > MAX_PAGE_BYTES) throw new UserError(`The page is over 1 MB. ${FIX}`);
}

function refuseDeepNesting(depth: number, what: string): void {
  if (depth <= MAX_DEPTH) return;
  throw new UserError(`The page's ${what} nest more than ${MAX_DEPTH} levels deep. ${FIX}`);
}

export function refuseDeepBrackets(text: string): void {
  let depth = 0;
  for (const [bracket] of text.replace(QUOTED, '').matchAll(/[[\](){}]/g)) {
    depth = '[({'.includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    refuseDeepNesting(depth, 'brackets');
  }
}

const FENCE = /^[ >]*(`{3,}|~{3,})[^`~]*$/;

/** The lines of browser text, HTML, Markdown or a mix of them. Blank lines never mean anything. */
export function pageLines(source: string): Line[] {
  const chunks = splitAtFences(visible(source));
  const hasHtml = chunks.some(({ isFenced, rows }) => !isFenced && isHtml(rows.join('\n')));
  const lines = chunks.flatMap(({ isFenced, rows }) => {
    if (isFenced) return rows.map((row) => lineOf(withEntitiesDecoded(row), 'preformatted'));
    return hasHtml ? htmlLines(rows.join('\n'), markdownLine) : rows.map(markdownLine);
  });
  refuseDeepBrackets(lines.map(({ text }) => text).join('\n'));
  return lines.filter(({ text }) => text.trim() !== '');
}

function splitAtFences(text: string): { isFenced: boolean; rows: string[] }[] {
  const chunks = [{ isFenced: false, rows: [] as string[] }];
  let openFence = '';
  for (const row of text.split('\n')) {
    const fence = FENCE.exec(row)?.[1];
    if (fence?.startsWith(openFence)) {
      openFence = openFence ? '' : fence;
      chunks.push({ isFenced: openFence !== '', rows: [] });
    } else {
      chunks.at(-1)!.rows.push(row);
    }
  }
  return chunks;
}

const HEADING = /^(?:h[1-6]|title)$/;
const BLOCK =
  /^(?:p|div|pre|[uod]l|li|d[td]|h[1-6]|title|br|hr|tr|table|blockquote|section|article)$/;
const HIDDEN = /^(?:script|style|nav|footer|button|svg|noscript|template|select|annotation)$/;
const OPENS_BLOCK =
  /^ *<(?:!doctype|html|head|body|meta|main|article|section|div|p|pre|h[1-6]|[uo]l)[\s>]/im;

/** A tag in the middle of a line may be an example's data, so only one that starts a line counts. */
function isHtml(text: string): boolean {
  return OPENS_BLOCK.test(text) || /^\s*<[a-z!][^\n]*<\/(?:p|div|pre)>/i.test(text);
}

function decodeEntity(entity: string): string {
  let text = '';
  new Parser({ ontext: (part) => (text += part) }).end(entity);
  return visible(text);
}

/**
 * The lines that a browser would show, with `<sup>` as `^` and `<sub>` as `_`. A line outside any
 * tag is Markdown that has HTML mixed in, and goes through `readBare`.
 */
function htmlLines(html: string, readBare: (text: string) => Line): Line[] {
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

// Not a full Markdown parser, which would take the stars of `p = "a*b*"` for emphasis.
const ENTITY = /&(?:[a-z]{2,8}|#\d{1,7}|#x[\da-f]{1,6});/i;
const INLINE = anyOf(
  /`(?<code>[^`]+)`/,
  QUOTED,
  /(?<![\da-z*/)])\*\*(?=[^\s*])|(?<=[^\s*/])\*\*(?![\d*/])|(?<!\w)__(?=[^\W_]+[ :：])|(?<=[:：])__/,
  /(?<![\w*])\*(?<emphasis>\p{L}[^*]{0,200}(?<! ))\*(?![\w*])/u,
  /!\[[^[\]]*\]\([^()]*\)|\[(?<link>[^[\]]+)\]\((?:https?:|[/#.])[^()]*\)/,
  /<\/?(?<tag>sup|sub|code|strong|em|b|i|u|br|span|font|img)(?: [a-z-]+=[^<>]*| ?\/)?>/,
  /\$(?<math>[^\s${][^$]*(?<! ))\$/,
  /\\(?<escaped>[^\w\s])/,
  ENTITY,
);
const ENTITY_OUTSIDE_STRINGS = anyOf(QUOTED, ENTITY);

const TAG_TEXT: Record<string, string> = { '<sup>': '^', '<sub>': '_' };
const TEX_SIGNS: Record<string, string> = {
  ...{ le: '<=', leq: '<=', lt: '<', ge: '>=', geq: '>=', gt: '>' },
  ...{ ne: '!=', neq: '!=', times: '*', cdot: '*' },
};

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join('|'), 'giu');
}

/** A line of Markdown or of plain text, without its markup. */
function markdownLine(source: string): Line {
  const [quotes] = /^(?: *>(?!=))*/.exec(source)!;
  refuseDeepNesting(quotes.replaceAll(' ', '').length, 'quotations');
  const line = source.slice(quotes.length);
  const hashes = /^ *#{1,6} +/.exec(line)?.[0] ?? '';
  return lineOf(withoutMarkup(line.slice(hashes.length)), hashes ? 'heading' : 'prose');
}

function withEntitiesDecoded(text: string): string {
  return text.replace(ENTITY_OUTSIDE_STRINGS, (it) => (it[0] === '&' ? decodeEntity(it) : it));
}

function withoutMarkup(text: string): string {
  return text.replace(INLINE, (match: string, ...rest: unknown[]) => {
    const { code, emphasis, link, tag, math, escaped } = rest.at(-1) as Record<string, string>;
    if (code)
      return (
        CODE_MARK + withEntitiesDecoded(code).replace(/<sup>(-?\w+)<\/sup>/g, '^$1') + CODE_MARK
      );
    if (math) return CODE_MARK + fromTex(math) + CODE_MARK;
    if (tag) return tag === 'code' ? CODE_MARK : (TAG_TEXT[match.toLowerCase()] ?? '');
    if (match[0] === '&') return decodeEntity(match);
    if (/^["'“]/.test(match)) return match;
    return emphasis ? withoutMarkup(emphasis) : (link ?? escaped ?? '');
  });
}

function fromTex(math: string): string {
  return math
    .replace(/\\(?:text|mathit|mathrm|textit|texttt)\b|[{}]/g, '')
    .replace(/\\([a-z]+)/g, (all, name) =>
      Object.hasOwn(TEX_SIGNS, name) ? TEX_SIGNS[name] : all,
    );
}
