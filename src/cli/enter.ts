import type { Opened } from '../practice/open';
import { renderMarkdown } from '../report/markdown';
import { styleFor } from '../report/style';
import { print } from './output';
import type { PracticeContext } from './practice-context';
import { isInteractive } from './terminal/interactive';
import { describeOpened } from './views/opened';

export interface EnterOptions {
  /** False with `--no-watch`. */
  watch?: boolean;
  poll?: boolean;
}

/** Shows the statement, and on a terminal goes on to watch. */
export async function enter(
  context: PracticeContext,
  opened: Opened,
  { watch = true, poll }: EnterOptions,
): Promise<number> {
  const introduction = describeOpened(context, opened);
  if (watch && isInteractive()) {
    const { WatchSession } = await import('./terminal/watch-session');
    await new WatchSession(context, opened, { poll, introduction, follow: 'problem' }).run();
  } else {
    const { details, number } = opened.problem;
    print(renderMarkdown(details.statement, styleFor(process.stdout)));
    print(`${introduction}\nThen judge it: npm test ${number}`);
  }
  context.warnIfUnsaved();
  return 0;
}
