import type { Problem } from '../library/problem';
import { Interview } from '../practice/mock/interview';
import { isInMock, unfinishedMock } from '../practice/mock/state';
import { minutesAndSeconds } from '../practice/time';
import { renderMarkdown } from '../report/markdown';
import { styleFor } from '../report/style';
import type { EnterOptions } from './enter';
import { print } from './output';
import type { PracticeContext } from './practice-context';
import { isInteractive } from './terminal/interactive';
import { renderDebriefing, renderScore } from './views/debrief';

/** The interview that a command must go back to, if it names no problem or one of the interview's. */
export function interviewFor(context: PracticeContext, named?: Problem): Interview | undefined {
  const mock = unfinishedMock(context.progress);
  if (!mock || (named && !isInMock(context.progress, named))) return undefined;
  return new Interview(context, mock);
}

/** Carries the interview on from wherever it is, and gives the debrief if it comes to an end. */
export async function conductMock(
  context: PracticeContext,
  interview: Interview,
  { watch = true, poll }: EnterOptions,
): Promise<number> {
  if (!interview.isOver && watch && isInteractive()) {
    const { MockSession } = await import('./terminal/mock-session');
    const attempt = await interview.attemptAt(interview.unsolved()[0]);
    await new MockSession(context, interview, attempt, poll).run();
    interview.refresh();
    if (!interview.isOver) print(`${timeLeft(interview)} Go back with: npm start`);
  } else if (!interview.isOver) {
    await printQuestions(context, interview);
  }
  if (interview.isOver) await endWithDebrief(interview);
  context.warnIfUnsaved();
  return 0;
}

export async function endWithDebrief(interview: Interview): Promise<void> {
  const style = styleFor(process.stdout);
  // First, so that the debrief's own runs are not submissions.
  interview.end();
  print(renderScore(interview, style));
  for (const problem of interview.problems) {
    print(renderDebriefing(await interview.debrief(problem), interview.state.startedAt, style));
  }
}

export function timeLeft(interview: Interview): string {
  return `The mock interview has ${minutesAndSeconds(interview.msLeft)} left.`;
}

async function printQuestions(context: PracticeContext, interview: Interview): Promise<void> {
  for (const problem of interview.unsolved()) {
    const { file } = await interview.attemptAt(problem);
    print(renderMarkdown(problem.details.statement, styleFor(process.stdout)));
    print(`Write your solution in ${context.show(file)}`);
    print(`Then submit it: node kata mock submit ${problem.number}\n`);
  }
  print(`${timeLeft(interview)} To stop early: node kata mock end`);
}
