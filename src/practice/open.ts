import { loadProblem } from '../library/load';
import type { Problem } from '../library/problem';
import { isUntouchedStub } from '../library/untouched';
import { readText } from '../support/decode';
import type { Archived } from './archive';
import { attemptsAt } from './attempts';
import type { Desk } from './desk';
import type { Choice } from './plan/next';
import { resetAttempt } from './reset';
import { recordStart, startAttempt, type Started } from './start';

/** A problem that is ready to be worked on. */
export interface Opened extends Started {
  problem: Problem;
  /** Why it was picked, where the learner did not name it. */
  choice?: Choice;
  /** Where the last attempt went, to make room for a review. */
  archived?: Archived;
}

/** Makes the attempt unless it exists, and notes that the learner has turned to it. */
export async function openProblem(desk: Desk, problem: Problem): Promise<Opened> {
  const { workspace, progress } = desk;
  const started = startAttempt(workspace, await loadProblem(problem), await desk.survey());
  const isClean = isUntouchedStub(readText(started.file));
  // A clean stub with no round was put there by hand, or by a reset that was cut short.
  if (started.how === 'created' || (isClean && !progress.of(problem).round)) {
    recordStart(progress, problem);
  } else {
    progress.record({ type: 'resume', problem: problem.number });
  }
  return { ...started, problem };
}

/** A review starts from a clean stub, unless it is already under way. */
export async function openChoice(desk: Desk, choice: Choice): Promise<Opened> {
  const { problem, reason } = choice;
  const hasAttempt = attemptsAt(problem, await desk.survey()).length > 0;
  if (reason !== 'review' || !hasAttempt || desk.progress.of(problem).round) {
    return { ...(await openProblem(desk, problem)), choice };
  }
  const { files, archived } = await resetAttempt(desk, await loadProblem(problem));
  return { problem, file: files[0], how: 'created', choice, archived };
}
