// Running, debugging and tracing a file on inputs of the learner's choice. None is a recorded run.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { problemName, shown } from '../engine/judge/judgement';
import { isPartial, type Result } from '../engine/judge/result';
import { writtenCases } from '../engine/judge/suite';
import { runUnderDebugger, tryInput, type Tryout } from '../engine/judge/try-input';
import { type LoadedProblem, loadProblem } from '../engine/library/load';
import { looksShipped, type Problem } from '../engine/library/problem';
import { parseInputs } from '../engine/spec/pasted';
import { brokenConstraint } from '../engine/spec/spec';
import type { Trace } from '../engine/trace/trace';
import { UserError } from '../support/errors';
import type { Desk } from './desk';
import { refuseToSpoil } from './help';
import { chooseInput, chooseInputToTrace, type InputOrigin, saveCase } from './inputs';
import { explainedResult } from './judge-attempt';

export interface InputRequest {
  problem: Problem;
  /** By default, the attempt that was saved last. */
  file?: string;
  /** In LeetCode's notation. By default, the last failing input or else the first example. */
  input?: string;
}

/** How the input was come by. `broken` is a constraint that it does not keep. */
export interface InputChoice {
  origin: InputOrigin;
  broken?: string;
}

export interface RunRequest extends InputRequest {
  /** Run an input that breaks a constraint. */
  force?: boolean;
  /** Keep each input as a case for every later run. */
  save?: boolean;
}

export type SavedTryout = Tryout & { savedIn?: string };

export async function runInputs(
  desk: Desk,
  request: RunRequest,
  onEvent?: (tryout: SavedTryout) => void,
): Promise<SavedTryout[]> {
  const { problem, input: text, force, save } = request;
  const loaded = await loadProblem(problem);
  const { spec } = loaded;
  const inputs = text === undefined ? [chooseInput(desk, loaded).input] : parseInputs(spec, text);
  const broken = inputs.map((input) => brokenConstraint(spec, input)).find(Boolean);
  if (broken && (!force || save)) {
    const fix = save
      ? ' It cannot be saved, as it could fail right code.'
      : force === false
        ? ' Add --force to run it anyway.'
        : '';
    throw new UserError(`The input breaks a constraint: ${broken}.${fix}`);
  }
  if (save && problem.references().length === 0) {
    throw new UserError(
      'This draft has no solution1.ts to give the answer. Write one, or add the input to the edges in its spec.ts.',
    );
  }

  const file = request.file ?? (await desk.latestAttempt(problem));
  const tryouts: SavedTryout[] = [];
  for (const input of inputs) {
    const tryout = await tryInput(loaded, input, file);
    if (save && tryout.trial.expected === undefined) {
      throw new UserError('The input cannot be saved, as the reference gives no answer for it.');
    }
    const savedIn = save ? await saveCase(desk, loaded, input) : undefined;
    tryouts.push({ ...visibleTryout(desk, problem, tryout), savedIn });
    onEvent?.(tryouts.at(-1)!);
  }
  return tryouts;
}

/** In an interview, the learner works out the answer. A crash still shows. */
function visibleTryout({ progress }: Desk, problem: Problem, tryout: Tryout): Tryout {
  if (!progress.isInMock(problem)) return tryout;
  const { texts, reason } = tryout.trial;
  const hasAnswered = !reason || reason.kind === 'differs' || reason.kind === 'unchecked';
  const trial = {
    ...tryout.trial,
    expected: undefined,
    difference: undefined,
    texts: { ...texts, expected: undefined },
    reason: hasAnswered ? undefined : reason,
  };
  const verdict = hasAnswered ? undefined : tryout.verdict;
  return { ...tryout, trial, verdict, isAnswerHidden: true };
}

/** Keeps the inputs from being generated again, and returns the file that lists them. */
export async function markInvalid(
  desk: Desk,
  { problem, input: text }: InputRequest,
): Promise<string> {
  if (looksShipped(problem)) {
    throw new UserError(
      `The inputs of ${problem.heading} are checked against all its constraints. --invalid is for a problem that you added.`,
    );
  }
  const loaded = await loadProblem(problem);
  const { spec } = loaded;
  const inputs = text === undefined ? [chooseInput(desk, loaded).input] : parseInputs(spec, text);
  const written = writtenCases(spec).map(({ input }) => spec.format(JSON.parse(input)));
  if (inputs.some((input) => written.includes(spec.format(input)))) {
    throw new UserError(
      `That input is one of the problem's own cases. Correct or delete it in ${desk.show(problem.folder)}.`,
    );
  }
  let file = '';
  for (const input of inputs) file = await saveCase(desk, loaded, input, 'invalid');
  return file;
}

/** `onEvent` is called just before the attempt starts, which a debugger may hold for long. */
export async function debugInput(
  desk: Desk,
  request: InputRequest,
  onEvent?: (start: InputChoice & { file: string }) => void,
): Promise<Tryout> {
  const { problem } = request;
  const file = request.file ?? (await desk.latestAttempt(problem));
  if (!file) {
    throw new UserError(`There is no attempt to debug. Start one: npm start ${problem.number}`);
  }
  const loaded = await loadProblem(problem);
  const { input, origin } = chooseInput(desk, loaded, request.input);
  onEvent?.({ file, origin, broken: brokenConstraint(loaded.spec, input) });
  const trial = { input, ...(await runUnderDebugger(loaded, file, input)) };
  return { problem: problemName(problem), trial: shown(loaded.spec, trial), file };
}

export interface TraceRequest extends InputRequest {
  /** The number of a reference, to trace in place of the attempt. */
  solution?: string;
  /** The learner has agreed to see a reference of a problem that they have not solved. */
  spoil?: boolean;
  /** Also give the attempt's result, which has the faulty line. */
  withResult?: boolean;
  /** Find where the run first goes wrong, which counts as a hint. */
  compare?: boolean;
}

export interface Traced extends InputChoice {
  trace: Trace;
  result?: Result;
}

export async function traceRequest(desk: Desk, request: TraceRequest): Promise<Traced> {
  const { problem, solution } = request;
  if (solution !== undefined && request.file) {
    throw new UserError('Name a file or give --solution, but not both.');
  }
  const file =
    solution === undefined
      ? (request.file ?? (await desk.latestAttempt(problem)))
      : referenceNumbered(problem, solution);
  if (!file) throw nothingToTrace(problem);
  const loaded = await loadProblem(problem);
  const { input, origin } = chooseInputToTrace(desk, loaded, request.input);
  // Watching a reference gives away as much as the explanation does.
  const isReference = problem
    .references()
    .some((it) => [it, realpathSync.native(it)].includes(file));
  if (isReference && request.compare) {
    throw new UserError(
      'A reference never goes wrong. Leave out --compare, or trace your own code.',
    );
  }
  if (isReference) refuseToSpoil(desk.progress, problem, request.spoil);
  const isComparable = !isReference && !desk.progress.isInMock(problem);
  if (request.compare) return compared(desk, loaded, file, { input, origin }, request);

  const { traceInput } = await import('../engine/trace/trace');
  const trace = await traceInput(loaded, file, input, request.withResult);
  if (!trace.tryout.file) throw nothingToTrace(problem);
  if (isReference) desk.progress.record({ type: 'explain', problem: problem.number });
  const wantsResult = request.withResult && !isReference && trace.recording.steps.length > 0;
  const result = wantsResult
    ? await explainedResult(desk, { problem, file }, !!trace.tryout.trial.reason)
    : undefined;
  const broken = brokenConstraint(loaded.spec, input);
  return {
    trace: {
      ...trace,
      tryout: visibleTryout(desk, problem, trace.tryout),
      isComparable: isComparable && !!trace.tryout.trial.reason,
    },
    origin,
    broken,
    result,
  };
}

/** Unless the learner gave an input, it takes one on which the file fails as it is now. */
async function compared(
  desk: Desk,
  loaded: LoadedProblem,
  file: string,
  chosen: { input: unknown; origin: InputOrigin },
  { problem, withResult }: TraceRequest,
): Promise<Traced> {
  desk.progress.refuseDuringMock(problem);
  const result = await explainedResult(desk, { problem, file }, true);
  const failing = chosen.origin === 'your input' ? undefined : result?.failure?.input;
  const { input, origin } =
    failing === undefined
      ? chosen
      : ({ input: failing, origin: 'the last failing input' } as const);
  const { compareTrace, traceInput } = await import('../engine/trace/trace');
  const trace = await traceInput(loaded, file, input, withResult);
  if (!trace.tryout.file) throw nothingToTrace(problem);
  const repair = result?.notes.find((it) => it.kind === 'suspect');
  // A partial repair is known to be right only on the input that the judge showed.
  const isRightHere =
    repair && (!isPartial(repair) || (repair.passes === 'shown' && failing !== undefined));
  const comparison = await compareTrace(loaded, trace, isRightHere ? repair : undefined);
  if (typeof comparison === 'object')
    desk.progress.record({ type: 'reveal', problem: problem.number });
  return {
    trace: { ...trace, comparison },
    origin,
    broken: brokenConstraint(loaded.spec, input),
    result,
  };
}

/** A reference is no scratch file, or the question before a spoiler could be skipped. */
export async function traceScratchFile(desk: Desk, file: string, input?: string): Promise<Trace> {
  const owner = desk.problems.find(
    ({ folder }) => realpathSync.native(folder) === path.dirname(file),
  );
  if (owner) {
    throw new UserError(
      `That file belongs to ${owner.heading}. Name the problem before it: node kata trace ${owner.number} ${desk.show(file)}`,
    );
  }
  return (await import('../engine/trace/scratch')).traceScratch(file, input);
}

function nothingToTrace({ number }: Problem): UserError {
  return new UserError(
    `There is no code to trace yet. Write some (npm start ${number}), or watch a reference: node kata trace ${number} --solution 1`,
  );
}

function referenceNumbered(problem: Problem, number: string): string {
  const references = problem.references();
  const numberOf = (file: string): string | undefined => /\d+/.exec(path.basename(file))?.[0];
  const file = references.find((it) => numberOf(it) === number);
  if (file) return file;
  if (references.length === 0)
    throw new UserError(`${problem.heading} has no reference solution yet.`);
  throw new UserError(
    `${problem.heading} has no solution "${number}". Choose from: ${references.map(numberOf).join(', ')}`,
  );
}
