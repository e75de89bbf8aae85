import { stripVTControlCharacters } from 'node:util';
import { Marked, type MarkedExtension } from 'marked';
import { markedTerminal } from 'marked-terminal';
import { printable, type Style, wrap } from './style';

/** A full screen draws the same statement again at every key. */
const rendered = new Map<string, string>();

/** Markdown for a terminal. It loads slowly, so import it late. */
export function renderMarkdown(markdown: string, style: Style): string {
  const { colors, width } = style;
  const key = [width, colors.isColorSupported, markdown].join();
  if (!rendered.has(key)) {
    const terminal = markedTerminal({ showSectionPrefix: false, emoji: false, tab: 2 });
    const marked = new Marked(terminal as MarkedExtension, prose(style));
    // marked takes a code span of one backslash for an escape, and then misses the emphasis after it.
    const source = printable(markdown).replaceAll('`\\`', '` \\ `');
    const text = marked.parse(source, { async: false });
    rendered.set(
      key,
      `${(colors.isColorSupported ? text : stripVTControlCharacters(text)).trimEnd()}\n`,
    );
  }
  return rendered.get(key)!;
}

/** marked-terminal does not wrap lists, leaves their Markdown raw, and breaks words in code spans. */
function prose({ colors, width }: Style): MarkedExtension {
  let room = width;
  const reflow = (text: string): string => wrap(text, Math.max(room, 10)).join('\n');
  return {
    renderer: {
      paragraph({ tokens }) {
        return `${reflow(this.parser.parseInline(tokens))}\n\n`;
      },
      text(token) {
        const isListText = 'tokens' in token && token.tokens;
        if (isListText) return `${reflow(this.parser.parseInline(token.tokens!))}\n`;
        return token.text.replaceAll('\n', ' ');
      },
      list({ items, ordered, start }) {
        const rows = items.map(({ tokens }, index) => {
          const bullet = ordered ? `  ${Number(start) + index}. ` : '  • ';
          room -= bullet.length;
          const text = this.parser.parse(tokens).trimEnd();
          room += bullet.length;
          return bullet + text.replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`);
        });
        return `${rows.join('\n')}\n\n`;
      },
      codespan: ({ text }) => colors.yellow(text),
      link({ href, text, tokens }) {
        const label = this.parser.parseInline(tokens);
        // A link to a file beside the page leads nowhere in a terminal.
        return href === text || !href.includes('://') ? label : `${label} (${href})`;
      },
    },
  };
}
