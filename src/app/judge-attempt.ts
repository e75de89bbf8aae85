import { addFeedback, addSuspect, type FeedbackOptions } from '../engine/pipeline';
import { judge } from '../engine/judge/judge';
import { isShortfall, type Note, type Result } from '../engine/judge/result';
import { type Runner, withRunner } from '../engine/judge/runner';
import { secondRound } from '../engine/second-round/second-round';
import { loadSuite, suiteForReference, writtenCases } from '../engine/judge/suite';
import { loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { DEFAULT_SEED } from '../engine/spec/inputs';
import { type Attempt, attemptPath, hashOf, isAttemptAt } from './attempts';
import type { Desk } from './desk';
import { readSavedCases, rememberFailure } from './inputs';
import { forgetPass } from './passes';
import { historyOf, isNews } from './progress/history';
import { rememberSuspect } from '../front/cli/suspect-line';

/** What a mock interview shows. Any other note, a new kind too, could do a hint's work. */
const MOCK_NOTES: Note['kind'][] = [
  'leaked-state',
  'old-api',
  'loose-boolean',
  'sloppy-code',
  'near-limit',
  'types',
  'type-error',
  'draft',
  'unfinished-spec',
  'no-explanation',
  'edited-stub',
  'hidden-problem',
  'saved-case',
  'not-recorded',
];

export interface AttemptOptions extends FeedbackOptions {
  seed?: number;
  /** The file is judged as one of the problem's references, not as the learner's work. */
  asReference?: boolean;
  /** Run only the statement's examples, explain nothing and record nothing. */
  examplesOnly?: boolean;
  /** Look for the faulty line of a failing attempt. It is on unless this is false. */
  suspect?: boolean;
  /** Is given a failing result at once, before the search for its faulty line. */
  onFailure?(result: Result): void;
}

/** Judges each file in a process of its own. With no file, the verdict is `not-started`. */
export async function judgeAttempts(
  desk: Desk,
  problem: Problem,
  files: string[],
  options: AttemptOptions = {},
): Promise<Result[]> {
  if (files.length === 0) return [await withoutAttempt(desk, problem, options)];
  const results: Result[] = [];
  for (const file of files) {
    results.push(
      await withRunner((runner) => judgeAttempt(desk, { problem, file }, runner, options)),
    );
  }
  return results;
}

/** What every front end calls to judge one file. A run of the learner's attempt is recorded. */
export async function judgeAttempt(
  desk: Desk,
  { problem, file }: Attempt,
  runner: Runner,
  options: AttemptOptions,
): Promise<Result> {
  const { workspace, progress } = desk;
  const { seed = DEFAULT_SEED, asReference = false } = options;
  const loaded = await loadProblem(problem);
  if (options.examplesOnly) {
    const cases = writtenCases(loaded.spec).filter(({ kind }) => kind === 'example');
    return judge({ ...loaded, seed, cases }, { file }, { runner });
  }

  const isInMock = progress.isInMock(problem);
  const isOwnWork = !asReference && isAttemptAt(workspace, desk.problems, problem, file);
  const record = isOwnWork && (await prepareRecording(desk, { problem, file }));
  const saved = asReference ? { inputs: [], notes: [] } : readSavedCases(desk, loaded);
  const whole = await loadSuite(loaded, { seed, saved: saved.inputs });
  const suite = asReference ? suiteForReference(whole, file) : whole;
  const result = await secondRound(await judge(suite, { file }, { runner }), runner);
  await addFeedback(result, runner, options);

  const { notes, failure } = result;
  notes.push(...saved.notes);
  if (problem.hides) notes.push({ kind: 'hidden-problem', folder: problem.hides });
  if (file === problem.file('stub.ts')) notes.push({ kind: 'edited-stub' });
  if (failure?.input !== undefined) {
    failure.replay = rememberFailure(workspace, problem, file, suite.spec.format(failure.input));
  }
  if (record) await record(result);
  if (failure) forgetPass(file);
  if (isInMock) result.notes = notes.filter(({ kind }) => MOCK_NOTES.includes(kind));
  else if (failure && options.suspect !== false) {
    options.onFailure?.(result);
    await addSuspect(result, runner);
    await rememberSuspect(desk, result);
  }
  return result;
}

async function withoutAttempt(
  { workspace }: Desk,
  problem: Problem,
  { seed = DEFAULT_SEED }: AttemptOptions,
): Promise<Result> {
  return {
    suite: { ...(await loadProblem(problem)), seed, cases: [] },
    file: attemptPath(workspace, problem),
    verdict: 'not-started',
    runs: [],
    failure: { reason: { kind: 'no-attempt' } },
    notes: [],
  };
}

/**
 * Gives what records the run, if its code is new. It is called before judging, because a run is
 * dated from when it was asked for, as a deadline requires.
 */
async function prepareRecording(
  desk: Desk,
  { problem, file }: Attempt,
): Promise<(result: Result) => Promise<void>> {
  const { progress } = desk;
  const askedAt = progress.now();
  const mock = progress.isInMock(problem) ? progress.unfinishedMock()?.number : undefined;
  const hash = await hashOf(file);

  return async ({ verdict, notes }) => {
    // After a save in mid-run, there is no telling which content earned the verdict.
    if (verdict === 'not-started' || !hash || hash !== (await hashOf(file))) return;
    const run = {
      type: 'run',
      problem: problem.number,
      file: desk.show(file),
      hash,
      verdict,
      shortfalls: [...new Set(notes.filter(isShortfall).map(({ kind }) => kind))],
      ...(problem.details.draft && { draft: true }),
      ...(mock && { mock }),
    } as const;
    const history = progress.history();
    if (isNews(historyOf(history, problem.number), run)) progress.record(run, history, askedAt);
    if (progress.fault) notes.push({ kind: 'not-recorded', fault: progress.fault });
  };
}
