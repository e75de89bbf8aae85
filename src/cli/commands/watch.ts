import type { Attempt } from '../../practice/attempts';
import { openProblem } from '../../practice/open';
import { AttemptWatch } from '../../practice/watch/attempt-watch';
import { styleFor } from '../../report/style';
import { conductMock, interviewFor } from '../conduct-mock';
import { print } from '../output';
import { PracticeContext } from '../practice-context';
import { isInteractive } from '../terminal/interactive';
import { WatchSession, type WatchSettings } from '../terminal/watch-session';
import { renderOutcome } from '../views/outcome';

export async function run(
  query: string | undefined,
  named: string | undefined,
  { poll, seed }: Pick<WatchSettings, 'poll' | 'seed'>,
): Promise<number> {
  const context = new PracticeContext();
  const problem = await context.problemOrLatest(query === undefined ? [] : [query], 'watch');
  const interview = interviewFor(context, problem);
  if (interview) return conductMock(context, interview, { poll });

  const file =
    (await context.latestFile(problem, named)) ?? (await openProblem(context, problem)).file;
  const follow = query === undefined ? 'any' : named === undefined ? 'problem' : 'none';
  const settings = { poll, seed, follow } as const;
  if (isInteractive()) await new WatchSession(context, { problem, file }, settings).run();
  else await streamVerdicts(context, { problem, file }, settings);
  return 0;
}

/** For a pipe or an editor's output pane: one verdict after another, until a signal ends it. */
function streamVerdicts(
  context: PracticeContext,
  attempt: Attempt,
  settings: WatchSettings,
): Promise<never> {
  const watch: AttemptWatch = new AttemptWatch(context, attempt, {
    ...settings,
    onUpdate() {
      if (watch.isJudging) return;
      const verdict = renderOutcome(context, watch, styleFor(process.stdout));
      print(verdict ?? `Not started. Write your solution in ${context.show(watch.attempt.file)}\n`);
    },
  });
  print(`Watching ${context.show(attempt.file)}. Stop with Ctrl-C.\n`);
  // The reader has gone, and nobody would ever see another verdict.
  process.stdout.on('close', () => process.exit());
  void watch.judge();
  return new Promise(() => undefined);
}
