import path from 'node:path';
import { compile, CompileError, type Program } from '../compile/compile';
import { evaluate } from '../compile/evaluate';
import { withStatedEdges, withStatedExamples } from '../spec/examples';
import { NotationError } from '../spec/notation';
import type { Mistake, Spec } from '../spec/spec';
import { messageOf, UserError } from '../../support/errors';
import { isFile } from '../../support/files';
import type { Problem } from './problem';

/** A fault in a problem's own files. It is never reported as the learner's verdict. */
export class BrokenProblem extends UserError {
  constructor(
    readonly file: string,
    readonly fault: string,
  ) {
    super(`The problem itself is broken. ${file}: ${fault}`);
  }
}

/** A problem with its spec evaluated, and compiled for the process that runs attempts. */
export interface LoadedProblem {
  problem: Problem;
  spec: Spec;
  specProgram: Program;
}

export async function loadProblem(problem: Problem): Promise<LoadedProblem> {
  const { program, value } = await loadDefault(problem.file('spec.ts'));
  if (typeof (value as Partial<Spec> | undefined)?.run !== 'function') {
    throw new BrokenProblem(program.file, 'It must end in "export default spec({ … })".');
  }
  const stated = reading(program.file, () => withStatedEdges(value as Spec));
  const readme = problem.file('README.md');
  if (!stated.usesStatedExamples) return { problem, spec: stated, specProgram: program };
  const { statement, fault } = problem.details;
  if (fault) throw new BrokenProblem(readme, fault);
  const spec = reading(readme, () => withStatedExamples(stated, statement));
  return { problem, spec, specProgram: program };
}

/** Notation that cannot be read is a fault of the file that it is in. */
function reading(file: string, read: () => Spec): Spec {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw new BrokenProblem(file, error.message);
  }
}

export async function loadMistakes(
  problem: Problem,
): Promise<{ program: Program; mistakes: Mistake[] }> {
  const { program, value } = await loadDefault(problem.file('mistakes.ts'));
  if (!Array.isArray(value)) {
    throw new BrokenProblem(program.file, 'It must end in "export default mistakes([ … ])".');
  }
  return { program, mistakes: value as Mistake[] };
}

async function loadDefault(file: string): Promise<{ program: Program; value: unknown }> {
  if (!isFile(file)) throw new BrokenProblem(file, 'It is missing. See docs/spec.md.');
  // Any other error is the compiler's own failure, and not the problem's.
  const program = await compile(file).catch((error: unknown) => {
    if (!(error instanceof CompileError)) throw error;
    const line = error.location ? `Line ${error.location.line}: ` : '';
    throw new BrokenProblem(file, line + error.message);
  });
  try {
    return { program, value: (evaluate(program, file).exports as { default?: unknown }).default };
  } catch (error) {
    throw new BrokenProblem(file, messageOf(error));
  }
}

/** Whether these files of a problem import nothing from outside its folder. */
export function isSelfContained({ folder }: Problem, programs: (Program | undefined)[]): boolean {
  const imports = programs.flatMap((program) => program?.imports ?? []);
  return imports.every((file) => file.startsWith(folder + path.sep));
}
