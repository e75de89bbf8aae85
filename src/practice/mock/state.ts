import type { Problem } from '../../library/problem';
import { UserError } from '../../support/errors';
import type { Mock } from '../progress/history';
import type { Progress } from '../progress/progress';

/** The mock interview that has had no debrief yet, though its time may be up. */
export function unfinishedMock(progress: Progress): Mock | undefined {
  const { mock } = progress.history();
  return mock?.endedAt === undefined ? mock : undefined;
}

/** Whether the problem is part of an interview whose clock is running. */
export function isInMock(progress: Progress, problem: Problem): boolean {
  const mock = unfinishedMock(progress);
  return !!mock && progress.now() < mock.deadline && mock.problems.includes(problem.number);
}

export function refuseDuringMock(progress: Progress, problem: Problem): void {
  if (!isInMock(progress, problem)) return;
  throw new UserError(
    `${problem.heading} is part of your mock interview. End that first: node kata mock end`,
  );
}

/** When the problem was first accepted in the interview. */
export function solvedAt({ submissions }: Mock, { number }: Problem): number | undefined {
  return submissions.find((it) => it.problem === number && it.verdict === 'accepted')?.at;
}

export function isOver(mock: Mock, problems: Problem[], now: number): boolean {
  const areAllSolved = problems.every((problem) => solvedAt(mock, problem) !== undefined);
  return mock.endedAt !== undefined || now >= mock.deadline || areAllSolved;
}
