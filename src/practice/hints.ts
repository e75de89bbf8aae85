import { readExplanation } from '../library/explanation';
import type { Problem } from '../library/problem';
import { UserError } from '../support/errors';
import { refuseDuringMock } from './mock/state';
import type { Progress } from './progress/progress';

export interface Hints {
  shown: string[];
  total: number;
}

/** The hints that the learner has asked for in this round. */
export function hintsSoFar(progress: Progress, problem: Problem): Hints {
  const { hints } = readExplanation(problem);
  return { shown: hints.slice(0, progress.of(problem).hintsShown), total: hints.length };
}

/** Reveals one more hint, if there is one. */
export function revealHint(progress: Progress, problem: Problem): Hints {
  refuseDuringMock(progress, problem);
  const { shown, total } = hintsSoFar(progress, problem);
  if (total === 0) {
    throw new UserError(`${problem.heading} has no hints yet. They go in its explanation.md.`);
  }
  if (shown.length < total) {
    progress.record({ type: 'hint', problem: problem.number, hint: shown.length + 1 });
  }
  return hintsSoFar(progress, problem);
}
