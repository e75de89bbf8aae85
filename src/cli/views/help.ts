import type { Hints } from '../../practice/hints';
import { renderMarkdown } from '../../report/markdown';
import type { Style } from '../../report/style';

export const SPOILER_QUESTION =
  'You have not solved this yet, and reading the answer brings its review forward. Show it?';

export function renderHints({ shown, total }: Hints, style: Style): string {
  const title = (index: number): string => style.colors.bold(`Hint ${index + 1} of ${total}`);
  return shown.map((hint, index) => `${title(index)}\n${renderMarkdown(hint, style)}`).join('\n');
}
