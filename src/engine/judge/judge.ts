import { compile, CompileError, type Program, type Rewrite } from '../compile/compile';
import type { LoadedProblem } from '../library/load';
import { missingCheckOf } from '../spec/spec';
import { failureOf, grade, isNotImplemented, trialOf, usageOver, verdictFor } from './grade';
import type { Limits } from './limits';
import { timeEnding } from './protocol';
import { compileSolution } from './reference';
import type { Judgement } from './judgement';
import type { Failure, Note, Run, Verdict } from './result';
import type { Runner } from './runner';
import type { Suite } from './suite';

/** Once the verdict is known, further cases only add detail, and get this much CPU time. */
const AFTER_FAILURE_MS = 1000;
const MAX_WRONG_TEXT = 2e6;

/** A file to judge: an attempt, a reference, or one entry of a `mistakes.ts`. */
export interface Target {
  file: string;
  mistake?: number;
  /** Judges other text in the file's place. */
  rewrite?: Rewrite;
}

export interface JudgeOptions {
  runner: Runner;
  stopAtFailure?: boolean;
  /** In place of the runner's own limit for each of the suite's cases. */
  caseMs?: number;
  /** Called at the first case that fails. */
  onFailure?: () => void;
}

/** Runs the suite's cases. That is the first round: `judgeInFull` gives the final verdict. */
export async function judge(
  suite: Suite,
  target: Target,
  options: JudgeOptions,
): Promise<Judgement> {
  const { runner } = options;
  const { program, failure: loadFailure } = await loadSolution(suite, target, runner);
  const conclude = (runs: Run[], failure?: Failure): Judgement => {
    const verdict = verdictFor(failure?.reason);
    const notes = notesOnRun(suite, verdict, runs, runner.limits);
    return { suite, file: target.file, verdict, runs, program, failure, notes };
  };
  if (loadFailure) return conclude([], loadFailure);

  const runs = await runCases(suite, options);
  // A sure fault says more than an answer that nothing can check.
  const failures = runs.filter((run) => run.verdict !== 'accepted');
  const failed = failures.find((run) => run.verdict !== 'unchecked') ?? failures.at(0);
  if (!failed) return conclude(runs);

  const failure = failureOf(suite.spec, program, failed);
  if (!runs.every(isNotImplemented)) return conclude(runs, failure);
  return conclude([], { reason: { kind: 'not-implemented' }, location: failure.location });
}

/** Compiles the file and evaluates it in the runner. */
export async function loadSolution(
  loaded: LoadedProblem,
  { file, mistake, rewrite }: Target,
  runner: Runner,
): Promise<{ program: Program; failure?: undefined } | { program?: Program; failure: Failure }> {
  let program: Program;
  try {
    // A `mistakes.ts` exports its entries.
    program = await (mistake === undefined
      ? compileSolution(loaded, file, rewrite)
      : compile(file, [], rewrite));
  } catch (error) {
    return { failure: syntaxFailure(error) };
  }
  const outcome = await runner.load(loaded, program, mistake);
  if (outcome.ending.kind === 'done') return { program };
  return { program, failure: { reason: outcome.ending, ...trialOf(program, outcome) } };
}

/** Any other error is thrown again. */
export function syntaxFailure(error: unknown): Failure {
  if (!(error instanceof CompileError)) throw error;
  return { reason: { kind: 'syntax', message: error.message }, location: error.location };
}

async function runCases(
  suite: Suite,
  { runner, stopAtFailure, caseMs, onFailure }: JudgeOptions,
): Promise<Run[]> {
  const { spec, cases } = suite;
  const runs: Run[] = [];
  let spentMs = 0;
  let wrongText = 0;
  let failedAtMs: number | undefined;
  for await (const outcome of runner.runAll(
    cases.map(({ input }) => input),
    caseMs,
  )) {
    let run = grade(spec, cases[runs.length], outcome);
    spentMs += outcome.cpuMs;
    // A huge wrong answer can cost far more to carry and to check than to make.
    if (run.reason && outcome.ending.kind === 'done') wrongText += outcome.ending.answer.length;
    if (run.verdict === 'accepted' && spentMs > runner.limits.runMs) {
      run = { ...run, verdict: 'time-limit', reason: timeEnding(runner.limits, 'runMs') };
    }
    runs.push(run);
    if (run.verdict !== 'accepted' && failedAtMs === undefined) {
      failedAtMs = spentMs;
      onFailure?.();
    }
    if (failedAtMs === undefined) continue;

    const brokeLimit = run.verdict === 'time-limit' || run.verdict === 'memory-limit';
    if (stopAtFailure || brokeLimit || outcome.isFatal || wrongText > MAX_WRONG_TEXT) break;
    if (cases[runs.length]?.kind === 'large' || spentMs - failedAtMs > AFTER_FAILURE_MS) break;
  }
  return runs;
}

function notesOnRun(suite: Suite, verdict: Verdict, runs: Run[], limits: Limits): Note[] {
  const notes: Note[] = suite.whyWrittenOnly ? [{ kind: 'draft', why: suite.whyWrittenOnly }] : [];
  const { spec, specProgram } = suite;
  if (verdict === 'unchecked') {
    const params = spec.params && Object.keys(spec.params);
    notes.unshift({
      kind: 'missing-check',
      file: specProgram.file,
      todo: missingCheckOf(spec)!,
      params,
    });
  }
  // An unsettled point, such as a guess at what an API answers, may be what failed the attempt.
  const [todo] = spec.definition.todo ?? [];
  if (todo && verdict === 'wrong-answer') notes.push({ kind: 'unfinished-spec', todo });
  if (verdict !== 'accepted') return notes;
  const last = runs.at(-1)?.outcome.ending;
  if (last?.kind === 'done') for (const kind of last.loose ?? []) notes.push({ kind });
  for (const usage of usageOver(1 / 2, runs, limits)) notes.push({ kind: 'near-limit', usage });
  return notes;
}
