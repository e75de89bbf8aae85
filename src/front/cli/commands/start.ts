import type { Attempt } from '../../../app/attempts';
import type { Filters } from '../../../app/filter';
import { Kata } from '../../../app/kata';
import type { NothingNext, Opened } from '../../../app/start';
import type { AttemptWatch } from '../../../app/watch';
import { renderMarkdown } from '../../../report/markdown';
import { ReportStream } from '../../../report/stream';
import { styleFor } from '../../../report/style';
import { type EnterOptions, problemOrLatest, sourceFile } from '../arguments';
import { refuseSwallowedFlags } from '../npm-flags';
import { isInteractive, print, warnIfUnsaved } from '../output';
import { WatchSession, type WatchSettings } from '../terminal/watch-session';
import { describeOpened, renderSave } from '../views';
import { conductMock } from './mock';

export async function start(words: string[], options: EnterOptions): Promise<number> {
  refuseSwallowedFlags('start');
  const kata = new Kata();
  const named = words.length > 0 ? kata.problem(words.join(' ')) : undefined;
  const interview = await kata.openInterview(named);
  if (interview) return conductMock(kata, interview, options);
  return enter(kata, await (named ? kata.open(named) : kata.next()), options);
}

export async function next(options: EnterOptions & Filters & { skip?: boolean }): Promise<number> {
  const kata = new Kata();
  const interview = await kata.openInterview();
  if (interview) return conductMock(kata, interview, options);
  const { list, topic, pattern, difficulty } = options;
  const first = options.skip ? (await kata.overview()).next : undefined;
  const skipping = first?.reason === 'unfinished' ? first.problem : undefined;
  const opened = await kata.next({ list, topic, pattern, difficulty }, skipping);
  if (opened.problem || !(topic ?? pattern ?? difficulty)) return enter(kata, opened, options);
  print(
    'Nothing that fits these filters is new or due on your study list. Drop a filter, or add: --list all',
  );
  return 0;
}

export async function watch(
  query: string | undefined,
  named: string | undefined,
  { seed }: Pick<WatchSettings, 'seed'>,
): Promise<number> {
  const kata = new Kata();
  const problem = await problemOrLatest(kata, query === undefined ? [] : [query], 'watch');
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
  return 0;
}

/** For a pipe or an editor's output pane: one verdict after another, until a signal ends it. */
async function streamVerdicts(
  kata: Kata,
  attempt: Attempt,
  settings: WatchSettings,
): Promise<never> {
  let report: ReportStream;
  const saves: AttemptWatch = await kata.watch(attempt, {
    ...settings,
    onUpdate() {
      const { latest, isJudging } = saves;
      if (isJudging) {
        report = new ReportStream(process.stdout, kata.root);
      } else if (latest?.kind !== 'judged' || latest.result.verdict === 'not-started') {
        if (latest?.kind === 'judged' && latest.stage) return;
        const trouble = renderSave(kata, saves, styleFor(process.stdout));
        print(trouble ?? `Not started. Write your solution in ${kata.show(saves.attempt.file)}\n`);
      } else if (latest.stage) {
        report.onEvent({ stage: latest.stage, result: latest.result });
      } else {
        report.finish(latest.result);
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
): Promise<number> {
  const introduction = describeOpened(kata, opened);
  if (!opened.problem) {
    print(introduction);
  } else if (watch && isInteractive()) {
    await new WatchSession(kata).run(opened, { introduction, follow: 'problem' });
  } else {
    const { details, number } = opened.problem;
    print(renderMarkdown(details.statement, styleFor(process.stdout)));
    print(`${introduction}\nThen judge it: npm test ${number}`);
  }
  warnIfUnsaved(kata);
  return 0;
}
