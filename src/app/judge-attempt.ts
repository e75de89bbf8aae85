// What judging means for a learner: which cases count, what is recorded, and what may be shown.
import { judge } from '../engine/judge/judge';
import { type Judgement, resultOf } from '../engine/judge/judgement';
import { isShortfall, type Note, type Result } from '../engine/judge/result';
import { type Runner, withRunner } from '../engine/judge/runner';
import { loadSuite, suiteForReference, writtenCases } from '../engine/judge/suite';
import { type LoadedProblem, loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { examine, type ExplainOptions, type Stage } from '../engine/pipeline';
import { DEFAULT_SEED } from '../engine/spec/inputs';
import { recall, store } from '../support/cache';
import { type Attempt, attemptPath, hashOf, isAttemptAt } from './attempts';
import type { Desk } from './desk';
import { readSavedCases, rememberFailure, rememberSlowInput } from './inputs';
import { forgetPass, rememberPass } from './passes';
import { historyOf, isNews } from './progress/history';
import { recordSlips } from './slips';
import type { Judged } from './summary';

/** What a mock interview shows. Any other note, a new kind too, could do a hint's work. */
const MOCK_NOTES: Note['kind'][] = [
  'leaked-state',
  'old-api',
  'loose-boolean',
  'loose-number',
  'near-limit',
  'types',
  'type-error',
  'draft',
  'unfinished-spec',
  'missing-check',
  'no-explanation',
  'edited-stub',
  'hidden-problem',
  'saved-case',
  'not-recorded',
];

/** An undeclared name is a trap too, but any editor would point it out. */
function isShownInMock(note: Note): boolean {
  return note.kind === 'trap' ? note.trap === 'undeclared-name' : MOCK_NOTES.includes(note.kind);
}

export interface JudgeSettings extends ExplainOptions {
  seed?: number;
  /** `reference` and `preview` record nothing. `examples` also runs and explains nothing else. */
  as?: 'reference' | 'preview' | 'examples';
  /** From `Passes`, where `npm test` may skip the attempt once it has passed. */
  passKey?: string;
}

/** The result so far. A front end shows it at once, and more is to come unless it is the last. */
export interface JudgeEvent {
  stage: Stage;
  result: Result;
}

export type JudgeListener = (event: JudgeEvent) => void;

/** Judges one file in a process of its own. With no file, the verdict is `not-started`. */
export async function judgeAttempt(
  desk: Desk,
  { problem, file }: { problem: Problem; file?: string },
  settings: JudgeSettings,
  onEvent?: JudgeListener,
): Promise<Judged> {
  const { seed = DEFAULT_SEED } = settings;
  if (!file) return withoutAttempt(desk, await loadProblem(problem), seed);
  // The runner comes first, so that its process boots while the problem loads.
  return withRunner(async (runner) => {
    const loaded = await loadProblem(problem);
    if (settings.as !== 'examples')
      return judgeFully(desk, loaded, file, runner, settings, onEvent);
    const cases = writtenCases(loaded.spec).filter(({ kind }) => kind === 'example');
    return resultOf(await judge({ ...loaded, seed, cases }, { file }, { runner }));
  });
}

async function judgeFully(
  desk: Desk,
  loaded: LoadedProblem,
  file: string,
  runner: Runner,
  settings: JudgeSettings,
  onEvent?: JudgeListener,
): Promise<Judged> {
  const { problem, spec } = loaded;
  const isReference = settings.as === 'reference';
  const isInMock = desk.progress.isInMock(problem);
  const isOwnWork =
    !settings.as &&
    isAttemptAt(desk.workspace, desk.problems, problem, file) &&
    !(await desk.isKept({ problem, file }));
  const record = isOwnWork ? await prepareRecording(desk, { problem, file }) : undefined;
  const hash = await hashOf(file);
  const saved = isReference ? { inputs: [], invalid: [], notes: [] } : readSavedCases(desk, loaded);
  const whole = await loadSuite(loaded, {
    seed: settings.seed,
    saved: saved.inputs,
    invalid: saved.invalid,
  });
  const suite = isReference ? suiteForReference(whole, file) : whole;

  const visible = (judgement: Judgement): Result => {
    const result = resultOf(judgement);
    const notes = [...result.notes, ...saved.notes, ...notesOnPlace(problem, file)];
    return { ...result, notes: notes.filter((it) => !isInMock || isShownInMock(it)) };
  };
  let keptInput: unknown;
  const options = isInMock ? { ...settings, suspect: false } : settings;
  const final = await examine(suite, file, runner, options, async (stage, judgement) => {
    const { failure } = judgement;
    if (failure && stage === 'verdict') forgetPass(file);
    // A pass is graded by its cost too. A failure need not wait, since the next save cancels it.
    if (stage === (failure ? 'verdict' : 'cost')) await record?.(judgement);
    const kept = failure ?? judgement.notes.find((it) => it.kind === 'disagreement')?.failure;
    if (kept?.input !== undefined && !settings.as && (!kept.replay || kept.input !== keptInput)) {
      keptInput = kept.input;
      kept.replay = rememberFailure(desk.workspace, problem, file, spec.format(kept.input));
    }
    const result = visible(judgement);
    if (!settings.as && (stage === 'verdict' || stage === 'cost')) {
      rememberSlowInput(desk.workspace, problem, result.notes);
    }
    onEvent?.({ stage, result });
  });

  const result = visible(final);
  if (settings.passKey && !isInMock) await rememberPass(desk, suite, result, settings.passKey);
  if (!hash || hash !== (await hashOf(file))) return result;
  if (result.failure && options.suspect !== false) store(resultSlot(problem), [file, hash], result);
  if (!isOwnWork) return result;

  const repeats = recordSlips(desk, problem, final.notes);
  if (isInMock) return result;
  if (result.verdict !== 'accepted') return { ...result, repeats };
  const { approachOf, summaryOf } = await import('./summary');
  return { ...result, repeats, summary: summaryOf(desk, problem, await approachOf(problem, file)) };
}

/**
 * The explained failure of the file as it is now, from the last judging. Where that is out of date,
 * the file is judged again only if it `isKnownToFail`. There is none in a mock interview.
 */
export async function explainedResult(
  desk: Desk,
  attempt: Attempt,
  isKnownToFail: boolean,
): Promise<Result | undefined> {
  const { problem, file } = attempt;
  if (desk.progress.isInMock(problem)) return undefined;
  const kept = recall<Result>(resultSlot(problem), [file, (await hashOf(file)) ?? '']);
  return kept ?? (isKnownToFail ? judgeAttempt(desk, attempt, { as: 'preview' }) : undefined);
}

function resultSlot({ folderName }: Problem): string {
  return `${folderName}.failure`;
}

function notesOnPlace(problem: Problem, file: string): Note[] {
  const { folder, hides } = problem;
  const notes: Note[] = hides ? [{ kind: 'hidden-problem', folder, hides }] : [];
  return file === problem.file('stub.ts') ? [...notes, { kind: 'edited-stub' }] : notes;
}

function withoutAttempt({ workspace }: Desk, loaded: LoadedProblem, seed: number): Result {
  return resultOf({
    suite: { ...loaded, seed, cases: [] },
    file: attemptPath(workspace, loaded.problem),
    verdict: 'not-started',
    runs: [],
    failure: { reason: { kind: 'no-attempt' } },
    notes: [],
  });
}

/**
 * Gives what records the run, if its code is new. It is called before judging, because a run is
 * dated from when it was asked for, as a deadline requires.
 */
async function prepareRecording(
  desk: Desk,
  { problem, file }: Attempt,
): Promise<(judgement: Judgement) => Promise<void>> {
  const { progress } = desk;
  const askedAt = progress.now();
  const mock = progress.isInMock(problem) ? progress.unfinishedMock()?.number : undefined;
  const hash = await hashOf(file);

  return async ({ verdict, notes }) => {
    // After a save in mid-run, there is no telling which content earned the verdict.
    if (verdict === 'not-started' || !hash || hash !== (await hashOf(file))) return;
    const approach =
      verdict === 'accepted'
        ? await (await import('./summary')).approachOf(problem, file)
        : undefined;
    const run = {
      type: 'run',
      problem: problem.number,
      file: desk.show(file),
      hash,
      verdict,
      shortfalls: [...new Set(notes.filter(isShortfall).map(({ kind }) => kind))],
      ...(problem.details.draft && { draft: true }),
      ...(mock && { mock }),
      ...(approach && { patterns: approach.patterns }),
    } as const;
    const history = progress.history();
    if (isNews(historyOf(history, problem.number), run)) progress.record(run, history, askedAt);
    if (progress.fault) notes.push({ kind: 'not-recorded', fault: progress.fault });
  };
}
