import { CompileError, type Program } from '../compile/compile';
import type { LoadedProblem } from '../library/load';
import { placeOf, traceOf, verdictOf } from './grade';
import { compileSolution } from './reference';
import type { Failure, Verdict } from './result';
import type { Runner } from './runner';

/** A file to judge: an attempt, a reference, or one entry of a `mistakes.ts`. */
export interface Target {
  file: string;
  mistake?: number;
}

export type Loading =
  | { program: Program; failure?: undefined }
  | { program?: Program; verdict: Verdict; failure: Failure };

/** Compiles the file and evaluates it in the runner. Paths are shown relative to `root`. */
export async function loadSolution(
  loaded: LoadedProblem,
  { file, mistake }: Target,
  runner: Runner,
  root: string,
): Promise<Loading> {
  let program: Program;
  try {
    program = await compileSolution(loaded, file);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const failure = { message: error.message, ...placeOf(error.location, root) };
    return { verdict: 'compile-error', failure };
  }

  const outcome = await runner.load(loaded, program, mistake);
  const { ending } = outcome;
  if (ending.kind === 'done') return { program };
  const { verdict, message } = verdictOf(ending);
  const context = ending.kind === 'no-entry' ? whatWasFound(program) : '(while loading the file)';
  const failure = { message: `${message} ${context}`, ...traceOf(program, outcome, root) };
  return { program, verdict, failure };
}

function whatWasFound({ source, declared }: Program): string {
  if (source.trim() === '') return 'The file is empty: is it saved?';
  if (declared.length === 0) return 'The file declares nothing at its top level.';
  return `Found: ${declared.join(', ')}. The entry must be a function or class of that exact name.`;
}
