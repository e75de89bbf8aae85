import { Kata } from '../../../app/kata';
import type { Interview, MockSettings } from '../../../app/mock';
import { minutesAndSeconds } from '../../../app/time';
import { renderMarkdown } from '../../../report/markdown';
import { MOCK_QUESTIONS } from '../../../report/practice';
import { ReportStream } from '../../../report/stream';
import { styleFor } from '../../../report/style';
import { UserError } from '../../../support/errors';
import type { EnterOptions } from '../arguments';
import { askQuestions, renderDebriefing, renderScore } from '../debrief';
import { isInteractive, print, warn, warnIfUnsaved } from '../output';

interface Options extends EnterOptions, MockSettings {
  answers?: boolean;
}

export async function mock(
  action: string | undefined,
  words: string[],
  options: Options,
): Promise<number> {
  const kata = new Kata();
  if (action === 'submit') return submit(kata, words);
  if (words.length > 0 || (action !== undefined && action !== 'end' && action !== 'debrief')) {
    throw new UserError(
      'A mock interview picks its own problems. After "mock" comes nothing, or submit, end or debrief.',
    );
  }
  if (action !== undefined) return debrief(kata, action, options.answers);

  const { minutes, problems, list, topic, pattern, difficulty } = options;
  const running = await kata.openInterview();
  if (running && (minutes ?? problems ?? list ?? topic ?? pattern ?? difficulty) !== undefined) {
    warn('Your last interview is not finished, so these options were not used.');
  }
  return conductMock(kata, running ?? (await begin(kata, options)), options);
}

async function begin(kata: Kata, settings: MockSettings): Promise<Interview> {
  const { interview, archived } = await kata.beginInterview(settings);
  for (const { number } of archived) {
    print(`Any earlier code of yours is archived: node kata reset ${number} --list`);
  }
  return interview;
}

async function submit(kata: Kata, words: string[]): Promise<number> {
  const interview = await kata.openInterview();
  if (!interview) throw new UserError('No mock interview is under way. Begin one: node kata mock');
  if (interview.isOver) {
    await endWithDebrief(kata, interview);
    return interview.unsolved().length === 0 ? 0 : 1;
  }
  const problem = words.length > 0 ? kata.problem(words.join(' ')) : interview.unsolved()[0];
  const report = new ReportStream(process.stdout, kata.root);
  const result = await interview.submit(problem, report.onEvent);
  report.finish(result);
  if (interview.isOver) await endWithDebrief(kata, interview);
  else print(timeLeft(interview));
  return result.failure ? 1 : 0;
}

async function debrief(kata: Kata, action: 'end' | 'debrief', answers = false): Promise<number> {
  const interview = await kata.lastInterview();
  if (!interview)
    throw new UserError('You have had no mock interview yet. Begin one: node kata mock');
  if (action === 'debrief' && !interview.isOver) {
    throw new UserError(`${timeLeft(interview)} To stop early: node kata mock end`);
  }
  if (interview.state.endedAt === undefined) await endAndAsk(interview);
  await printDebrief(kata, interview, answers);
  warnIfUnsaved(kata);
  return 0;
}

/** Carries the interview on from wherever it is, and gives the debrief if it comes to an end. */
export async function conductMock(
  kata: Kata,
  interview: Interview,
  { watch = true }: EnterOptions,
): Promise<number> {
  if (!interview.isOver && watch && isInteractive()) {
    const { MockSession } = await import('../terminal/mock-session');
    const attempt = await interview.attemptAt(interview.unsolved()[0]);
    await new MockSession(kata, interview).run(attempt);
    interview.refresh();
    if (!interview.isOver) print(`${timeLeft(interview)} Go back with: npm start`);
  } else if (!interview.isOver) {
    await printQuestions(kata, interview);
  }
  if (interview.isOver) await endWithDebrief(kata, interview);
  warnIfUnsaved(kata);
  return 0;
}

async function endWithDebrief(kata: Kata, interview: Interview): Promise<void> {
  await endAndAsk(interview);
  await printDebrief(kata, interview);
}

/** It ends the interview first, so that the answers and the debrief's own runs are outside it. */
async function endAndAsk(interview: Interview): Promise<void> {
  interview.end();
  if (!isInteractive()) return;
  for (const problem of interview.problems) await askQuestions(interview, problem, 'after');
}

async function printDebrief(kata: Kata, interview: Interview, answers = false): Promise<void> {
  const style = styleFor(process.stdout);
  print(renderScore(interview, style));
  for (const problem of interview.problems) {
    const debriefing = await interview.debrief(problem);
    print(
      renderDebriefing(
        debriefing,
        { startedAt: interview.state.startedAt, root: kata.root, answers },
        style,
      ),
    );
  }
  if (!answers)
    print('Answer the follow-ups aloud, then compare: node kata mock debrief --answers');
}

function timeLeft(interview: Interview): string {
  return `The mock interview has ${minutesAndSeconds(interview.msLeft)} left.`;
}

async function printQuestions(kata: Kata, interview: Interview): Promise<void> {
  for (const problem of interview.unsolved()) {
    const { file } = await interview.attemptAt(problem);
    print(renderMarkdown(problem.details.statement, styleFor(process.stdout)));
    const questions = (await interview.questions(problem, 'before')).map(
      (it) => MOCK_QUESTIONS[it],
    );
    if (questions.length > 0) print(`Answer aloud first. ${questions.join(' ')}`);
    print(`Write your solution in ${kata.show(file)}`);
    print(`Then submit it: node kata mock submit ${problem.number}\n`);
  }
  print(`${timeLeft(interview)} To stop early: node kata mock end`);
}
