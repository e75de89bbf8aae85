import { decodeEntity } from './html';
import { refuseDeepNesting } from './limits';
import { CODE_MARK, type Line, lineOf, QUOTED } from './line';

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
export function markdownLine(source: string): Line {
  const [quotes] = /^(?: *>(?!=))*/.exec(source)!;
  refuseDeepNesting(quotes.replaceAll(' ', '').length, 'quotations');
  const line = source.slice(quotes.length);
  const hashes = /^ *#{1,6} +/.exec(line)?.[0] ?? '';
  return lineOf(withoutMarkup(line.slice(hashes.length)), hashes ? 'heading' : 'prose');
}

export function withEntitiesDecoded(text: string): string {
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
