// Turns browser text, HTML, Markdown or a mix of them into plain lines.
import { Parser } from 'htmlparser2';
import { UserError } from '../../support/errors';

/** Stands at both ends of inline code. It is a control character, so no cleaned page holds one. */
export const CODE_MARK = '\x01';

export interface Line {
  text: string;
  /** The same text with `CODE_MARK` around its inline code. */
  marked: string;
  kind: 'prose' | 'heading' | 'preformatted';
}

/** A string in an example or in code. Markup and labels inside one are data. */
export const QUOTED = /(?<!\\)"(?:[^"\\\n]|\\.)*"|“[^“”\n]*”|(?<![\w\\])'(?:[^'\\\n]|\\.)*'/g;

/** Nothing longer is a heading, a constraint or a signature, so no pattern need work on more. */
export const MAX_PHRASE = 500;

const MAX_PAGE_BYTES = 1024 * 1024;
const MAX_DEPTH = 100;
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

export function anyOf(...patterns: RegExp[]): string {
  return patterns.map(({ source }) => source).join('|');
}

export function lineOf(marked: string, kind: Line['kind']): Line {
  return { text: marked.replaceAll(CODE_MARK, ''), marked, kind };
}

const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
/** All but the joiner that holds an emoji together. */
const INVISIBLE = /[^\P{Cc}\n]|(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu;

/** Drops what cannot be seen, and makes every sort of space an ordinary one. */
export function visible(text: string): string {
  return text
    .replace(COLOUR_CODE, '')
    .replace(/\r\n?|[\u2028\u2029\x85]/g, '\n')
    .replace(/[\p{Zs}\t]/gu, ' ')
    .replace(INVISIBLE, '');
}

const FENCE = /^[ >]*(?:`{3,}|~{3,})[^`~\n]*$/m;
/** A tag in the middle of a line may be an example's data, so only one that starts a line counts. */
const HTML =
  /^ *<(?:(?:!doctype|html|head|body|meta|main|article|section|div|p|pre|h[1-6]|[uo]l)[\s>]|[a-z].*<\/(?:p|div|pre)>)/im;

/** Blank lines come and go in copying, so they are left out. */
export function pageLines(source: string): Line[] {
  const chunks = visible(source).split(FENCE);
  const hasHtml = chunks.some((chunk, index) => index % 2 === 0 && HTML.test(chunk));
  const lines = chunks.flatMap((chunk, index) => {
    const rows = chunk.split('\n');
    if (index % 2 === 1) return rows.map((row) => lineOf(decoded(row), 'preformatted'));
    return hasHtml ? htmlLines(chunk) : rows.map(markdownLine);
  });
  refuseDeepBrackets(lines.map(({ text }) => text).join('\n'));
  return lines.filter(({ text }) => text.trim() !== '');
}

const HEADING = /^(?:h[1-6]|title)$/;
const BLOCK =
  /^(?:p|div|pre|[uod]l|li|d[td]|h[1-6]|title|br|hr|tr|table|blockquote|section|article)$/;
const HIDDEN = /^(?:script|style|nav|footer|button|svg|noscript|template|select|annotation)$/;
const OPENING_TEXT = new Map(Object.entries({ li: '- ', sup: '^', sub: '_', td: ' ', th: ' ' }));

/** The lines that a browser would show. One with text outside any tag is read as Markdown too. */
function htmlLines(html: string): Line[] {
  const lines: Line[] = [];
  const open: string[] = [];
  let current = '';
  let isBare = false;

  const endLine = (): void => {
    // A list item's text may be in a paragraph of its own.
    if (current.trim() === '-') return;
    const kind = open.some((tag) => HEADING.test(tag)) ? 'heading' : 'prose';
    if (open.includes('pre')) lines.push(lineOf(current, 'preformatted'));
    else lines.push(isBare ? markdownLine(current) : lineOf(current.trim(), kind));
    [current, isBare] = ['', false];
  };
  const onEdge = (tag: string): void => {
    if (BLOCK.test(tag)) endLine();
    if (tag === 'code' && !open.includes('pre')) current += CODE_MARK;
  };
  new Parser({
    onopentag(tag) {
      onEdge(tag);
      refuseDeepNesting(open.push(tag), 'tags');
      current += OPENING_TEXT.get(tag) ?? '';
    },
    onclosetag(tag) {
      onEdge(tag);
      open.pop();
    },
    ontext(raw) {
      if (open.some((tag) => HIDDEN.test(tag))) return;
      const keepsLines = open.length === 0 || open.includes('pre');
      const text = keepsLines ? visible(raw) : visible(raw).replace(/\n */g, ' ');
      for (const [index, part] of text.split('\n').entries()) {
        if (index > 0) endLine();
        current += part;
        isBare ||= open.length === 0 && part.trim() !== '';
      }
    },
  }).end(html);
  endLine();
  return lines;
}

// A Markdown parser would take the stars of `p = "a*b*"` for emphasis, and leave those of `**输入：**n`.
const ENTITY = /&(?:[a-z]{2,8}|#\d{1,7}|#x[\da-f]{1,6});/;
const INLINE = new RegExp(
  anyOf(
    /`(?<code>[^`]+)`|\$(?<math>[^\s${][^$]*(?<! ))\$/,
    QUOTED,
    ENTITY,
    /(?<![\da-z*/)])\*\*(?=[^\s*])|(?<=[^\s*/])\*\*(?![\d*/])|(?<!\w)__(?=[^\W_]+[ :：])|(?<=[:：])__/,
    /(?<![\w*])\*(?<emphasis>\p{L}[^*]{0,200}(?<! ))\*(?![\w*])/u,
    /!\[[^[\]]*\]\([^()]*\)|\[(?<link>[^[\]]+)\]\((?:https?:|[/#.])[^()]*\)|\\(?<escaped>[^\w\s])/,
    /<(?<tag>\/?(?:sup|sub|code|strong|em|b|i|u|br|span|font|img))(?: [a-z-]+=[^<>]*| ?\/)?>/,
  ),
  'giu',
);
const ENTITY_OR_STRING = new RegExp(anyOf(QUOTED, ENTITY), 'gi');
const TEX_COMMAND = /\\(?:text\w*|math\w+)|\\(leq?|lt|geq?|gt|neq?|times|cdot)\b|[{}]/g;
const TEX_SIGNS: Record<string, string> = { le: '<=', lt: '<', ge: '>=', gt: '>', ne: '!=' };

function markdownLine(source: string): Line {
  const [prefix, quotes, hashes] = /^((?: *>(?!=))*)( *#{1,6} +)?/.exec(source)!;
  refuseDeepNesting(quotes.replaceAll(' ', '').length, 'quotations');
  return lineOf(withoutMarkup(source.slice(prefix.length)), hashes ? 'heading' : 'prose');
}

function withoutMarkup(text: string): string {
  return text.replace(INLINE, (match: string, ...rest: unknown[]) => {
    const { code, math, emphasis, link, escaped, tag } = rest.at(-1) as Record<string, string>;
    if (code) return CODE_MARK + decoded(code).replace(/<sup>(-?\w+)<\/sup>/g, '^$1') + CODE_MARK;
    if (math) return CODE_MARK + math.replace(TEX_COMMAND, (_, name) => signOf(name)) + CODE_MARK;
    if (tag) return tag.endsWith('code') ? CODE_MARK : (OPENING_TEXT.get(tag) ?? '');
    if (/^[&"'“]/.test(match)) return decoded(match);
    return emphasis ? withoutMarkup(emphasis) : (link ?? escaped ?? '');
  });
}

function signOf(texName?: string): string {
  return texName ? (TEX_SIGNS[texName.slice(0, 2)] ?? '*') : '';
}

/** With the entities outside its strings decoded. */
function decoded(text: string): string {
  return text.replace(ENTITY_OR_STRING, (it) => {
    return it[0] === '&' ? htmlLines(`<pre>${it}</pre>`)[1].text : it;
  });
}
