import { htmlLines, isHtml } from './html';
import { refuseDeepBrackets } from './limits';
import { type Line, lineOf, visible } from './line';
import { markdownLine, withEntitiesDecoded } from './markdown';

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
