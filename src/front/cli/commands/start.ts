import type { Attempt } from '../../../app/attempts';
import { nextAt, openAttempt } from '../../../app/choose';
import { Desk } from '../../../app/desk';
import { applyFilters, type Filters, findStudyList } from '../../../app/filter';
import { standingsAt } from '../../../app/standing';
import { openChoice, type Opened, openProblem } from '../../../app/start';
import { AttemptWatch } from '../../../app/watch';
import { renderMarkdown } from '../../../report/markdown';
import { styleFor } from '../../../report/style';
import { type EnterOptions, latestFile, problemOrLatest, refuseSwallowedFlags } from '../arguments';
import { isInteractive, print, warnIfUnsaved } from '../output';
import { WatchSession, type WatchSettings } from '../terminal/watch-session';
import { describeOpened, nothingNext, renderSave } from '../views';
import { conductMock, interviewFor } from './mock';

export async function start(words: string[], options: EnterOptions): Promise<number> {
  refuseSwallowedFlags('start');
  const desk = new Desk();
  const named = words.length > 0 ? desk.problem(words.join(' ')) : undefined;
  const interview = interviewFor(desk, named);
  if (interview) return conductMock(desk, interview, options);

  const problem = named ?? openAttempt(await standingsAt(desk));
  if (!problem) return enterNext(desk, options);
  return enter(desk, await openProblem(desk, problem), options);
}

export async function next(options: EnterOptions & Filters): Promise<number> {
  const desk = new Desk();
  const { topic, pattern, difficulty } = options;
  const filters = { topic, pattern, difficulty };
  // First, so that a bad filter changes nothing.
  applyFilters(await standingsAt(desk), filters);
  if (options.list !== undefined) {
    desk.progress.record({ type: 'study', list: findStudyList(desk.problems, options.list) });
  }
  const interview = interviewFor(desk);
  return interview ? conductMock(desk, interview, options) : enterNext(desk, options, filters);
}

async function enterNext(
  desk: Desk,
  options: EnterOptions,
  filters: Filters = {},
): Promise<number> {
  const choice = await nextAt(desk, filters);
  if (choice) return enter(desk, await openChoice(desk, choice), options);
  const isFiltered = Object.values(filters).some(Boolean);
  print(
    isFiltered
      ? 'Nothing that fits these filters is new or due on your study list. Drop a filter, or add: --list all'
      : await nothingNext(desk),
  );
  warnIfUnsaved(desk);
  return 0;
}

export async function watch(
  query: string | undefined,
  named: string | undefined,
  { seed }: Pick<WatchSettings, 'seed'>,
): Promise<number> {
  const desk = new Desk();
  const problem = await problemOrLatest(desk, query === undefined ? [] : [query], 'watch');
  const interview = interviewFor(desk, problem);
  if (interview) return conductMock(desk, interview, {});

  const file = (await latestFile(desk, problem, named)) ?? (await openProblem(desk, problem)).file;
  const follow = query === undefined ? 'any' : named === undefined ? 'problem' : 'none';
  const settings = { seed, follow } as const;
  if (isInteractive()) await new WatchSession(desk, { problem, file }, settings).run();
  else await streamVerdicts(desk, { problem, file }, settings);
  return 0;
}

/** For a pipe or an editor's output pane: one verdict after another, until a signal ends it. */
function streamVerdicts(desk: Desk, attempt: Attempt, settings: WatchSettings): Promise<never> {
  const saves: AttemptWatch = new AttemptWatch(desk, attempt, {
    ...settings,
    onUpdate() {
      if (saves.isJudging) return;
      const verdict = renderSave(desk, saves, styleFor(process.stdout));
      print(verdict ?? `Not started. Write your solution in ${desk.show(saves.attempt.file)}\n`);
    },
  });
  print(`Watching ${desk.show(attempt.file)}. Stop with Ctrl-C.\n`);
  // The reader has gone, and nobody would ever see another verdict.
  process.stdout.on('close', () => process.exit());
  void saves.judge();
  return new Promise(() => undefined);
}

/** Shows the statement, and on a terminal goes on to watch. */
async function enter(desk: Desk, opened: Opened, { watch = true }: EnterOptions): Promise<number> {
  const introduction = describeOpened(desk, opened);
  if (watch && isInteractive()) {
    await new WatchSession(desk, opened, { introduction, follow: 'problem' }).run();
  } else {
    const { details, number } = opened.problem;
    print(renderMarkdown(details.statement, styleFor(process.stdout)));
    print(`${introduction}\nThen judge it: npm test ${number}`);
  }
  warnIfUnsaved(desk);
  return 0;
}
