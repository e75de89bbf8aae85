import type { Kata } from '../../../app/kata';
import type { Interview, MockSettings } from '../../../app/mock';
import { minutesAndSeconds } from '../../../app/time';
import { MOCK_QUESTIONS } from '../../../report/practice';
import { ReportStream } from '../../../report/stream';
import { UserError } from '../../../support/errors';
import { namedProblem } from '../arguments';
import { askQuestions, printDebrief } from '../debrief';
import { isInteractive, print, warn } from '../output';
import { MockSession } from '../terminal/mock-session';
import { printMarkdown } from '../views';

export interface EnterOptions {
  /** False with `--no-watch`. */
  watch?: boolean;
}

export async function mock(
  kata: Kata,
  action: string | undefined,
  words: string[],
  options: EnterOptions & MockSettings & { answers?: boolean },
): Promise<number | void> {
  if (action === 'submit') return submit(kata, words);
  if (words.length > 0 || (action !== undefined && action !== 'end' && action !== 'debrief')) {
    throw new UserError(
      'A mock interview picks its own problems. After "mock" comes nothing, or submit, end or debrief.',
    );
  }
  if (action !== undefined) {
    const interview = await kata.lastInterview();
    if (!interview)
      throw new UserError('You have had no mock interview yet. Begin one: node kata mock');
    if (action === 'debrief') interview.refuseUntilOver();
    if (interview.state.endedAt === undefined) return finish(kata, interview, options.answers);
    return printDebrief(interview, kata.root, options.answers);
  }

  const { minutes, problems, list, topic, pattern, difficulty } = options;
  const hasSettings = (minutes ?? problems ?? list ?? topic ?? pattern ?? difficulty) !== undefined;
  if (hasSettings && (await kata.openInterview())) {
    warn('Your last interview is not finished, so these options were not used.');
  }
  const { interview, archived } = await kata.beginInterview(options);
  for (const { number } of archived) {
    print(`Any earlier code of yours is archived: node kata reset ${number} --list`);
  }
  return conductMock(kata, interview, options);
}

async function submit(kata: Kata, words: string[]): Promise<number> {
  const interview = await kata.openInterview();
  if (!interview) throw new UserError('No mock interview is under way. Begin one: node kata mock');
  if (interview.isOver) {
    await finish(kata, interview);
    return interview.unsolved().length === 0 ? 0 : 1;
  }
  const problem = namedProblem(kata, words) ?? interview.unsolved()[0];
  const report = new ReportStream(process.stdout, kata.root);
  const result = await interview.submit(problem, { onEvent: report.onEvent });
  report.finish(result);
  if (interview.isOver) await finish(kata, interview);
  else print(timeLeft(interview));
  return result.failure ? 1 : 0;
}

/** Carries the interview on from wherever it is, and gives the debrief if it comes to an end. */
export async function conductMock(
  kata: Kata,
  interview: Interview,
  { watch = true }: EnterOptions,
): Promise<void> {
  if (!interview.isOver && watch && isInteractive()) {
    await new MockSession(kata, interview).run();
    if (!interview.isOver) print(`${timeLeft(interview)} Go back with: npm start`);
  } else if (!interview.isOver) {
    await printQuestions(kata, interview);
  }
  if (interview.isOver) await finish(kata, interview);
}

/** It ends the interview first, so that the answers and the debrief's own runs are outside it. */
async function finish(kata: Kata, interview: Interview, showsAnswers?: boolean): Promise<void> {
  interview.end();
  for (const problem of isInteractive() ? interview.problems : []) {
    await askQuestions(interview, problem, 'after');
  }
  await printDebrief(interview, kata.root, showsAnswers);
}

function timeLeft(interview: Interview): string {
  return `The mock interview has ${minutesAndSeconds(interview.msLeft)} left.`;
}

async function printQuestions(kata: Kata, interview: Interview): Promise<void> {
  for (const problem of interview.unsolved()) {
    const { file } = await interview.attemptAt(problem);
    const asked = (await interview.questions(problem, 'before')).map((it) => MOCK_QUESTIONS[it]);
    printMarkdown(problem.details.statement);
    if (asked.length > 0) print(`Answer aloud first. ${asked.join(' ')}`);
    print(`Write your solution in ${kata.show(file)}`);
    print(`Then submit it: node kata mock submit ${problem.number}\n`);
  }
  print(`${timeLeft(interview)} To stop early: node kata mock end`);
}
