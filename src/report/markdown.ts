import { Marked, type MarkedExtension } from 'marked';
import { markedTerminal } from 'marked-terminal';
import { stripVTControlCharacters } from 'node:util';
import type { Style } from './style';

/** marked-terminal prints a list item's code spans and emphasis as raw Markdown. */
const inlineInLists: MarkedExtension = {
  renderer: {
    text(token) {
      return 'tokens' in token && token.tokens ? this.parser.parseInline(token.tokens) : false;
    },
  },
};

/** Markdown for a terminal. It loads slowly, so import it late. */
export function renderMarkdown(markdown: string, { colors, width }: Style): string {
  const terminal = markedTerminal({
    width,
    reflowText: true,
    showSectionPrefix: false,
    emoji: false,
    tab: 2,
  }) as MarkedExtension;
  const text = new Marked(terminal, inlineInLists).parse(markdown, { async: false });
  return `${(colors.isColorSupported ? text : stripVTControlCharacters(text)).trimEnd()}\n`;
}
