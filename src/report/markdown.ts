import { highlight } from '@babel/code-frame';
import { Marked, type RendererObject, type Tokens } from 'marked';
import stringWidth from 'string-width';
import { indent, padEnd, padStart, printable, type Style, wrap } from './style';

const MIN_WIDTH = 10;
const COLUMN_GAP = '  ';

/** A full screen draws the same statement again at every key. */
const rendered = new Map<string, string>();

/** Markdown for a terminal. It loads slowly, so import it late. */
export function renderMarkdown(markdown: string, style: Style): string {
  const key = [style.width, style.colors.isColorSupported, markdown].join();
  if (!rendered.has(key)) {
    // marked takes a code span of one backslash for an escape, and then misses the emphasis after it.
    const source = printable(markdown).replaceAll('`\\`', '` \\ `');
    const text = new Marked({ renderer: rendererFor(style) }).parse(source, { async: false });
    rendered.set(key, `${text.trimEnd()}\n`);
  }
  return rendered.get(key)!;
}

function rendererFor({ colors, width }: Style): RendererObject {
  let room = width;
  const reflow = (text: string): string => wrap(text, Math.max(room, MIN_WIDTH)).join('\n');
  const block = (text: string): string => (text.trim() ? `${text}\n\n` : '');
  /** Renders what goes after `prefix`, and indents its later lines to match. */
  const hanging = (prefix: string, render: () => string): string => {
    room -= prefix.length;
    const text = render().trimEnd();
    room += prefix.length;
    return prefix + text.replace(/\n(?=.)/g, `\n${' '.repeat(prefix.length)}`);
  };

  return {
    heading({ tokens, depth }) {
      const paint = depth === 1 ? colors.magenta : colors.green;
      return block(reflow(paint(colors.bold(this.parser.parseInline(tokens)))));
    },
    paragraph({ tokens }) {
      return block(reflow(this.parser.parseInline(tokens)));
    },
    blockquote({ tokens }) {
      return block(colors.italic(hanging('  ', () => this.parser.parse(tokens))));
    },
    list({ items, ordered, start }) {
      const rows = items.map(({ tokens }, index) =>
        hanging(ordered ? `  ${Number(start) + index}. ` : '  • ', () => this.parser.parse(tokens)),
      );
      return block(rows.join('\n'));
    },
    table({ header, rows, align }) {
      const texts = [header, ...rows].map((row, index) =>
        row.map(({ tokens }) =>
          (index === 0 ? colors.bold : String)(this.parser.parseInline(tokens)),
        ),
      );
      return block(tableLines(texts, align, room).join('\n'));
    },
    code({ text, lang }) {
      const isScript =
        colors.isColorSupported && /^(ts|js|typescript|javascript)$/.test(lang ?? '');
      return block(indent((isScript ? highlight(text) : text).split('\n')).join('\n'));
    },
    hr: () => block(colors.dim('─'.repeat(Math.max(room, MIN_WIDTH)))),
    html({ text, block: isBlock }) {
      const visible = text.replace(/<!--[^]*?-->/g, '');
      return isBlock ? block(visible.trim()) : visible;
    },

    text(token) {
      const isListText = 'tokens' in token && token.tokens;
      if (isListText) return `${reflow(this.parser.parseInline(token.tokens!))}\n`;
      return token.text.replaceAll('\n', ' ');
    },
    strong({ tokens }) {
      return colors.bold(this.parser.parseInline(tokens));
    },
    em({ tokens }) {
      return colors.italic(this.parser.parseInline(tokens));
    },
    del({ tokens }) {
      return colors.strikethrough(this.parser.parseInline(tokens));
    },
    link({ href, text, tokens }) {
      const label = this.parser.parseInline(tokens);
      // A link to a file beside the page leads nowhere in a terminal.
      return href === text || !href.includes('://') ? label : `${label} (${href})`;
    },
    codespan: ({ text }) => colors.yellow(text),
    image: ({ raw }) => raw,
    checkbox: ({ checked }) => (checked ? '[x]' : '[ ]'),
    br: () => '\n',
  };
}

/** The first row is the header. The widest columns are wrapped until the table fits. */
function tableLines(rows: string[][], align: Tokens.Table['align'], room: number): string[] {
  const widths = align.map((_, column) =>
    Math.max(1, ...rows.map((it) => stringWidth(it[column]))),
  );
  let excess = widths.reduce((sum, it) => sum + it + COLUMN_GAP.length, 0) - room;
  for (; excess > 0 && Math.max(...widths) > MIN_WIDTH; excess--) {
    widths[widths.indexOf(Math.max(...widths))]--;
  }
  const ruled = rows.toSpliced(
    1,
    0,
    widths.map((it) => '─'.repeat(it)),
  );
  return ruled.flatMap((row) => {
    const cells = row.map((text, column) => wrap(text, widths[column]));
    return Array.from({ length: Math.max(...cells.map((it) => it.length)) }, (_, line) => {
      const padded = cells.map((cell, column) =>
        (align[column] === 'right' ? padStart : padEnd)(cell[line] ?? '', widths[column]),
      );
      return (COLUMN_GAP + padded.join(COLUMN_GAP)).trimEnd();
    });
  });
}
