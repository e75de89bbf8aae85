// Running, debugging and tracing a file on inputs of the learner's choice. None is a recorded run.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { problemName, shown } from '../engine/judge/judgement';
import { isPartial, type Result } from '../engine/judge/result';
import { writtenCases } from '../engine/judge/suite';
import { runUnderDebugger, tryInput, type Tryout } from '../engine/judge/try-input';
import { loadProblem } from '../engine/library/load';
import { looksShipped, type Problem } from '../engine/library/problem';
import { brokenConstraint } from '../engine/spec/spec';
import type { Trace } from '../engine/trace/trace';
import { UserError } from '../support/errors';
import type { Control, Desk } from './desk';
import { refuseToSpoil } from './help';
import { chooseInput, chooseInputs, type InputOrigin, saveCase } from './inputs';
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

/** The statement's examples, in LeetCode's notation. */
export async function exampleInputs(_: Desk, problem: Problem): Promise<string[]> {
  const { spec } = await loadProblem(problem);
  return spec.definition.examples.map(({ input }) => spec.format(input));
}

export interface TryoutRequest extends InputRequest {
  /** Run an input that breaks a constraint. */
  force?: boolean;
  /** Keep each input as a case for every later run. */
  save?: boolean;
}

export type SavedTryout = Tryout & { savedIn?: string };

/** One tryout, and one event, for each input in the text. */
export async function runInputs(
  desk: Desk,
  request: TryoutRequest,
  { onEvent }: Control<SavedTryout> = {},
): Promise<SavedTryout[]> {
  const { problem, force, save } = request;
  const loaded = await loadProblem(problem);
  const inputs = chooseInputs(desk, loaded, request.input);
  const broken = inputs.map((input) => brokenConstraint(loaded.spec, input)).find(Boolean);
  if (broken && (!force || save)) {
    const offer = force === false ? ' Add --force to run it anyway.' : '';
    const fix = save ? ' It cannot be saved, as it could fail right code.' : offer;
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

/** Keeps inputs that break an unread constraint from being generated. Returns the file of them. */
export async function markInvalid(desk: Desk, { problem, input }: InputRequest): Promise<string> {
  if (looksShipped(problem)) {
    throw new UserError(
      `The inputs of ${problem.heading} are checked against all its constraints. --invalid is for a problem that you added.`,
    );
  }
  const loaded = await loadProblem(problem);
  const { spec } = loaded;
  const inputs = chooseInputs(desk, loaded, input);
  const written = writtenCases(spec).map((it) => spec.format(JSON.parse(it.input)));
  if (inputs.some((it) => written.includes(spec.format(it)))) {
    throw new UserError(
      `That input is one of the problem's own cases. Correct or delete it in ${desk.show(problem.folder)}.`,
    );
  }
  let file = '';
  for (const it of inputs) file = await saveCase(desk, loaded, it, 'invalid');
  return file;
}

/** In this very process, where only a debugger can stop it. The event comes just before it starts. */
export async function debugInput(
  desk: Desk,
  request: InputRequest,
  { onEvent }: Control<InputChoice & { file: string }> = {},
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

/** Throws `WouldSpoil` for a reference of an unsolved problem. */
export async function traceAttempt(desk: Desk, request: TraceRequest): Promise<Traced> {
  const { progress } = desk;
  const { problem, compare, withResult } = request;
  const file = await fileToTrace(desk, request);
  const loaded = await loadProblem(problem);
  let { input, origin } = chooseInput(desk, loaded, request.input, ['slow', 'failure']);
  // Watching a reference gives away as much as the explanation does.
  const references = problem.references().flatMap((it) => [it, realpathSync.native(it)]);
  const isReference = references.includes(file);
  if (isReference && compare) {
    throw new UserError(
      'A reference never goes wrong. Leave out --compare, or trace your own code.',
    );
  }
  if (isReference) refuseToSpoil(desk, problem, request.spoil);
  if (compare) progress.refuseDuringMock(problem);

  // Unless the learner gave an input, a comparison takes one on which the file fails as it is now.
  let result = compare ? await explainedResult(desk, { problem, file }, true) : undefined;
  const failing = origin === 'your input' ? undefined : result?.failure?.input;
  if (failing !== undefined) [input, origin] = [failing, 'the last failing input'];

  const { compareTrace, traceInput } = await import('../engine/trace/trace');
  const trace = await traceInput(loaded, file, input, withResult);
  if (!trace.tryout.file) throw nothingToTrace(problem);
  const fails = !!trace.tryout.trial.reason;
  if (isReference) {
    progress.record({ type: 'explain', problem: problem.number });
  } else if (compare) {
    const repair = result?.notes.find((it) => it.kind === 'suspect');
    // A partial repair is known to be right only on the input that the judge showed.
    const isRightHere =
      repair && (!isPartial(repair) || (repair.passes === 'shown' && failing !== undefined));
    trace.comparison = await compareTrace(loaded, trace, isRightHere ? repair : undefined);
    if (typeof trace.comparison === 'object') {
      progress.record({ type: 'reveal', problem: problem.number });
    }
  } else {
    trace.isComparable = fails && !progress.isInMock(problem);
    if (withResult && trace.recording.steps.length > 0) {
      result = await explainedResult(desk, { problem, file }, fails);
    }
  }
  trace.tryout = visibleTryout(desk, problem, trace.tryout);
  return { trace, origin, broken: brokenConstraint(loaded.spec, input), result };
}

async function fileToTrace(desk: Desk, { problem, file, solution }: TraceRequest): Promise<string> {
  if (solution === undefined) {
    const attempt = file ?? (await desk.latestAttempt(problem));
    if (attempt) return attempt;
    throw nothingToTrace(problem);
  }
  if (file) throw new UserError('Name a file or give --solution, but not both.');
  const references = problem.references();
  const numbers = references.map((it) => path.basename(it).replace(/\D/g, ''));
  if (numbers.includes(solution)) return references[numbers.indexOf(solution)];
  throw new UserError(
    references.length === 0
      ? `${problem.heading} has no reference solution yet.`
      : `${problem.heading} has no solution "${solution}". Choose from: ${numbers.join(', ')}`,
  );
}

function nothingToTrace({ number }: Problem): UserError {
  return new UserError(
    `There is no code to trace yet. Write some (npm start ${number}), or watch a reference: node kata trace ${number} --solution 1`,
  );
}

/** Traces a file that belongs to no problem: its main function on `input`, or else its top level. */
export async function traceScratchFile(
  desk: Desk,
  { file = '' }: { file?: string },
  input?: string,
): Promise<Trace> {
  // A reference is no scratch file, or the question before a spoiler could be skipped.
  const owner = desk.problems.find((it) => realpathSync.native(it.folder) === path.dirname(file));
  if (owner) {
    throw new UserError(
      `That file belongs to ${owner.heading}. Name the problem before it: node kata trace ${owner.number} ${desk.show(file)}`,
    );
  }
  return (await import('../engine/trace/scratch')).traceScratch(file, input);
}
