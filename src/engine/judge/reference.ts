import path from 'node:path';
import { compile, CompileError, type Program, type Rewrite } from '../compile/compile';
import { exposedNames } from '../compile/script';
import { BrokenProblem, type LoadedProblem } from '../library/load';
import { clip } from '../../support/words';
import { currentLimits } from './limits';
import { describeEnding, type Outcome } from './protocol';
import { type Runner, withSharedRunner } from './runner';

/** Compiles an attempt or a reference so that its entries can be found without an export. */
export function compileSolution(
  loaded: LoadedProblem,
  file: string,
  rewrite?: Rewrite,
): Promise<Program> {
  return compile(file, exposedNames(loaded.spec), rewrite);
}

export function isSlowReference({ spec }: LoadedProblem, file: string): boolean {
  return spec.definition.slowReferences?.includes(path.basename(file, '.ts')) ?? false;
}

/** The last reference that takes large cases, compiled. A new draft has none. */
export async function bestReference(loaded: LoadedProblem): Promise<Program | undefined> {
  const file = loaded.problem.references().findLast((it) => !isSlowReference(loaded, it));
  try {
    return file ? await compileSolution(loaded, file) : undefined;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    throw new BrokenProblem(file!, `Line ${error.location?.line}: ${error.message}`);
  }
}

/** Answers come from the reference, so a strict time scale must not fail it. */
export function withReference<T>(
  loaded: LoadedProblem,
  reference: Program,
  use: (runner: Runner) => Promise<T>,
): Promise<T> {
  const limits = currentLimits();
  const generous = {
    ...limits,
    caseMs: Math.max(limits.caseMs, 5000),
    stallMs: Math.max(limits.stallMs, 8000),
  };
  return withSharedRunner(async (runner) => {
    answerOf(await runner.load(loaded, reference), reference, 'loading');
    return use(runner);
  }, generous);
}

/** The reference's answer as JSON text. Anything else is a fault of the problem. */
export function answerOf({ ending }: Outcome, reference: Program, where: string): string {
  if (ending.kind === 'done') return ending.answer;
  throw new BrokenProblem(
    reference.file,
    `It fails on ${clip(where, 120)}. ${describeEnding(ending)}`,
  );
}
