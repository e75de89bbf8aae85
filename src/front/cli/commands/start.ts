import type { Attempt } from '../../../app/attempts';
import type { Filters } from '../../../app/filter';
import type { Kata } from '../../../app/kata';
import type { NothingNext, Opened } from '../../../app/start';
import type { AttemptWatch, WatchOptions } from '../../../app/watch';
import { ReportStream } from '../../../report/stream';
import { styleFor } from '../../../report/style';
import { namedProblem, problemOrLatest, sourceFile } from '../arguments';
import { refuseSwallowedFlags } from '../npm-flags';
import { isInteractive, print } from '../output';
import { WatchSession } from '../terminal/watch-session';
import { describeOpened, printMarkdown, renderSave } from '../views';
import { conductMock, type EnterOptions } from './mock';

export async function start(kata: Kata, words: string[], options: EnterOptions): Promise<void> {
  refuseSwallowedFlags('start');
  const named = namedProblem(kata, words);
  const interview = await kata.openInterview(named);
  if (interview) return conductMock(kata, interview, options);
  return enter(kata, await (named ? kata.open(named) : kata.next()), options);
}

export async function next(
  kata: Kata,
  options: EnterOptions & Filters & { skip?: boolean },
): Promise<void> {
  const interview = await kata.openInterview();
  if (interview) return conductMock(kata, interview, options);
  const { list, topic, pattern, difficulty } = options;
  const skipping = options.skip ? 'the open one' : undefined;
  const opened = await kata.next({ list, topic, pattern, difficulty }, skipping);
  if (opened.problem || !(topic ?? pattern ?? difficulty)) return enter(kata, opened, options);
  print(
    'Nothing that fits these filters is new or due on your study list. Drop a filter, or add: --list all',
  );
}

export async function watch(
  kata: Kata,
  query: string | undefined,
  named: string | undefined,
  { seed }: { seed?: number },
): Promise<void> {
  const problem = await problemOrLatest(kata, query, 'watch');
  const interview = await kata.openInterview(problem);
  if (interview) return conductMock(kata, interview, {});

  const file =
    named === undefined
      ? ((await kata.latestAttempt(problem)) ?? (await kata.open(problem)).file)
      : sourceFile(named);
  const follow = query === undefined ? 'any' : named === undefined ? 'problem' : 'none';
  const settings = { seed, follow } as const;
  if (isInteractive()) await new WatchSession(kata).run({ problem, file }, settings);
  else await streamVerdicts(kata, { problem, file }, settings);
}

/** For a pipe or an editor's output pane: one verdict after another, until a signal ends it. */
async function streamVerdicts(
  kata: Kata,
  attempt: Attempt,
  settings: Omit<WatchOptions, 'onUpdate'>,
): Promise<never> {
  let report: ReportStream;
  const saves: AttemptWatch = await kata.watch(attempt, {
    ...settings,
    onUpdate() {
      const { result, stage } = saves.latest;
      if (saves.isJudging) {
        report = new ReportStream(process.stdout, kata.root);
      } else if (result && result.verdict !== 'not-started') {
        if (stage) report.onEvent({ stage, result });
        else report.finish(result);
      } else if (!stage) {
        const trouble = renderSave(kata, saves, styleFor(process.stdout));
        print(trouble ?? `Not started. Write your solution in ${kata.show(saves.attempt.file)}\n`);
      }
    },
  });
  print(`Watching ${kata.show(attempt.file)}. Stop with Ctrl-C.\n`);
  // The reader has gone, and nobody would ever see another verdict.
  process.stdout.on('close', () => process.exit());
  void saves.judge();
  return new Promise(() => undefined);
}

/** Shows the statement, and on a terminal goes on to watch. */
async function enter(
  kata: Kata,
  opened: Opened | NothingNext,
  { watch = true }: EnterOptions,
): Promise<void> {
  const introduction = describeOpened(kata, opened);
  if (!opened.problem) {
    print(introduction);
  } else if (watch && isInteractive()) {
    await new WatchSession(kata).run(opened, { follow: 'problem' }, introduction);
  } else {
    printMarkdown(opened.problem.details.statement);
    print(`${introduction}\nThen judge it: npm test ${opened.problem.number}`);
  }
}
