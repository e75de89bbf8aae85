// What judging means for a learner: which cases count, what is recorded, and what may be shown.
import { judge } from '../engine/judge/judge';
import { type Judgement, resultOf } from '../engine/judge/judgement';
import { isShortfall, type Note, type Result } from '../engine/judge/result';
import { type Runner, withRunner } from '../engine/judge/runner';
import { loadSuite, suiteForReference, writtenCases } from '../engine/judge/suite';
import type { Approach } from '../engine/library/explanation';
import { type LoadedProblem, loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { examine, type ExplainOptions, type Stage } from '../engine/pipeline';
import { DEFAULT_SEED } from '../engine/spec/inputs';
import { recall, store } from '../support/cache';
import { type Attempt, attemptPath, hashOf, isAttempt } from './attempts';
import type { Control, Desk, SourceText } from './desk';
import { revealRepair } from './help';
import { readSavedCases, rememberFailure, rememberSlowInput } from './inputs';
import { forgetPass, rememberPass } from './passes';
import { historyOf, isNews } from './progress/history';
import { recordSlips } from './slips';
import { approachOf, type Judged, summaryOf } from './summary';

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

/** `reveal` shows the change that mends the attempt, which counts as a hint. */
export interface JudgeRequest extends ExplainOptions, SourceText {
  problem: Problem;
  /** With neither this nor `source`, the verdict is `not-started`. */
  file?: string;
  seed?: number;
  /** `reference` and `preview` record nothing. `examples` also runs and explains nothing else. */
  as?: 'reference' | 'preview' | 'examples';
  /** From `Passes`, where `npm test` may skip the attempt once it has passed. */
  passKey?: string;
}

/** The result so far. The first event is the verdict, and each later one adds explanations. */
export interface JudgeEvent {
  stage: Stage;
  result: Result;
}

/** Judges one file in a process of its own. */
export async function judgeAttempt(
  desk: Desk,
  request: JudgeRequest,
  { onEvent }: Control<JudgeEvent> = {},
): Promise<Judged> {
  const { problem, file, reveal, seed = DEFAULT_SEED, as = request.source && 'preview' } = request;
  if (reveal) desk.progress.refuseDuringMock(problem);
  if (!file) return withoutAttempt(desk, await loadProblem(problem), seed);
  // The runner comes first, so that its process boots while the problem loads.
  const result = await withRunner(async (runner) => {
    const loaded = await loadProblem(problem);
    if (as === 'examples') {
      const cases = writtenCases(loaded.spec).filter(({ kind }) => kind === 'example');
      return resultOf(await judge({ ...loaded, seed, cases }, { file }, { runner }));
    }
    const suspect = !desk.progress.isInMock(problem) && (reveal || request.suspect !== false);
    return judgeFully(desk, loaded, { ...request, file, as, suspect }, runner, onEvent);
  });
  return reveal ? revealRepair(desk, problem, result) : result;
}

async function judgeFully(
  desk: Desk,
  loaded: LoadedProblem,
  request: JudgeRequest & Attempt,
  runner: Runner,
  onEvent?: (event: JudgeEvent) => void,
): Promise<Judged> {
  const { progress, workspace } = desk;
  const { problem, file, seed, as, passKey } = request;
  // A run is dated from when it was asked for, as a deadline requires.
  const askedAt = desk.now();
  const mock = progress.isInMock(problem) ? progress.history().mock : undefined;
  const isOwnWork = !as && isAttempt(workspace, desk.problems, request) && !desk.isKept(request);
  const hash = await hashOf(file);
  // After a save in mid-run, there is no telling which content earned the verdict.
  const isUnchanged = async (): Promise<boolean> => !!hash && hash === (await hashOf(file));
  const saved = as === 'reference' ? undefined : readSavedCases(desk, loaded);
  const whole = await loadSuite(loaded, { seed, saved: saved?.inputs, invalid: saved?.invalid });
  const suite = as === 'reference' ? suiteForReference(whole, file) : whole;

  let approach: Approach | undefined;
  const record = async ({ verdict, notes }: Judgement): Promise<void> => {
    if (verdict === 'not-started' || !(await isUnchanged())) return;
    if (verdict === 'accepted') approach = await approachOf(problem, file);
    const run = {
      problem: problem.number,
      file: desk.show(file),
      hash: hash!,
      verdict,
      shortfalls: [...new Set(notes.filter(isShortfall).map(({ kind }) => kind))],
      draft: problem.details.draft || undefined,
      mock: mock?.number,
      patterns: approach?.patterns,
    };
    const own = historyOf(progress.history(), problem.number);
    if (isNews(own, run)) progress.record({ type: 'run', ...run }, askedAt);
    if (progress.fault) notes.push({ kind: 'not-recorded', fault: progress.fault });
  };
  const visible = (judgement: Judgement): Result => {
    const result = resultOf(judgement);
    const notes = [...result.notes, ...(saved?.notes ?? []), ...notesOnPlace(request)];
    return { ...result, notes: mock ? notes.filter(isShownInMock) : notes };
  };

  let keptInput: unknown;
  const final = await examine(suite, file, runner, request, async (stage, judgement) => {
    const { failure } = judgement;
    if (failure && stage === 'verdict') forgetPass(file);
    // A pass is graded by its cost too. A failure need not wait, since the next save cancels it.
    if (isOwnWork && stage === (failure ? 'verdict' : 'cost')) await record(judgement);
    const kept = failure ?? judgement.notes.find((it) => it.kind === 'disagreement')?.failure;
    if (kept?.input !== undefined && !as && (!kept.replay || kept.input !== keptInput)) {
      keptInput = kept.input;
      kept.replay = rememberFailure(desk, request, loaded.spec.format(kept.input));
    }
    const result = visible(judgement);
    if (!as && (stage === 'verdict' || stage === 'cost')) rememberSlowInput(desk, problem, result);
    onEvent?.({ stage, result });
  });

  const result = visible(final);
  if (passKey && !mock) await rememberPass(desk, suite, result, passKey);
  if (!(await isUnchanged())) return result;
  if (result.failure && request.suspect) store(resultSlot(problem), [file, hash!], result);
  if (!isOwnWork) return result;

  const repeats = recordSlips(desk, problem, final.notes);
  if (mock) return result;
  if (result.verdict !== 'accepted') return { ...result, repeats };
  return { ...result, repeats, summary: summaryOf(desk, problem, approach) };
}

/**
 * The explained failure of the file as it is now, from the last judging. Where that is out of date,
 * the file is judged again only if it `isKnownToFail`. There is none in a mock interview.
 */
export async function explainedResult(
  desk: Desk,
  { problem, file }: Attempt,
  isKnownToFail: boolean,
): Promise<Result | undefined> {
  if (desk.progress.isInMock(problem)) return undefined;
  const kept = recall<Result>(resultSlot(problem), [file, (await hashOf(file)) ?? '']);
  return kept ?? (isKnownToFail ? judgeAttempt(desk, { problem, file, as: 'preview' }) : undefined);
}

function resultSlot({ folderName }: Problem): string {
  return `${folderName}.failure`;
}

function notesOnPlace({ problem, file }: Attempt): Note[] {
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
