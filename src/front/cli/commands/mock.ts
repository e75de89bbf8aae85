import type { Problem } from '../../../engine/library/problem';
import { Desk } from '../../../app/desk';
import { applyFilters, type Filters } from '../../../app/filter';
import { chooseMockProblems, Interview } from '../../../app/mock';
import { standingsAt } from '../../../app/standing';
import { minutesAndSeconds } from '../../../app/time';
import { renderMarkdown } from '../../../report/markdown';
import { styleFor } from '../../../report/style';
import { renderVerdict } from '../../../report/verdict';
import { UserError } from '../../../support/errors';
import type { EnterOptions } from '../arguments';
import { renderDebriefing, renderScore } from '../debrief';
import { isInteractive, print, warn, warnIfUnsaved } from '../output';

const DEFAULT_MINUTES = 45;
const DEFAULT_PROBLEMS = 2;
const MAX_MINUTES = 24 * 60;

interface Options extends EnterOptions, Filters {
  answers?: boolean;
  minutes?: string;
  problems?: string;
}

export async function mock(
  action: string | undefined,
  words: string[],
  options: Options,
): Promise<number> {
  const desk = new Desk();
  if (action === 'submit') return submit(desk, words);
  if (words.length > 0 || (action !== undefined && action !== 'end' && action !== 'debrief')) {
    throw new UserError(
      'A mock interview picks its own problems. After "mock" comes nothing, or submit, end or debrief.',
    );
  }
  if (action !== undefined) return debrief(desk, action, options.answers);

  const { minutes, problems, list, topic, pattern, difficulty } = options;
  const running = interviewFor(desk);
  if (running && (minutes ?? problems ?? list ?? topic ?? pattern ?? difficulty) !== undefined) {
    warn('Your last interview is not finished, so these options were not used.');
  }
  return conductMock(desk, running ?? (await begin(desk, options)), options);
}

async function begin(desk: Desk, options: Options): Promise<Interview> {
  const minutes = Number(options.minutes ?? DEFAULT_MINUTES);
  if (!(minutes > 0 && minutes <= MAX_MINUTES)) {
    throw new UserError(
      `--minutes takes a number above 0 and up to ${MAX_MINUTES}, not "${options.minutes}".`,
    );
  }
  const count = Number(options.problems ?? DEFAULT_PROBLEMS);
  if (!Number.isInteger(count) || count < 1) {
    throw new UserError(`--problems takes a whole number above 0, not "${options.problems}".`);
  }
  const pool = applyFilters(await standingsAt(desk), options);
  const problems = chooseMockProblems(pool, count, desk.progress.now());
  const interview = await Interview.begin(desk, problems, minutes);
  for (const { problem, status } of pool) {
    if (status === 'new' || !problems.includes(problem)) continue;
    print(`Any earlier code of yours is archived: node kata reset ${problem.number} --list`);
  }
  return interview;
}

async function submit(desk: Desk, words: string[]): Promise<number> {
  const interview = interviewFor(desk);
  if (!interview) throw new UserError('No mock interview is under way. Begin one: node kata mock');
  if (interview.isOver) {
    await endWithDebrief(desk, interview);
    return interview.unsolved().length === 0 ? 0 : 1;
  }
  const problem = words.length > 0 ? desk.problem(words.join(' ')) : interview.unsolved()[0];
  if (!interview.problems.includes(problem)) {
    const asked = interview.problems.map(({ heading }) => heading).join(', ');
    throw new UserError(`${problem.heading} is not in this interview. Submit one of: ${asked}`);
  }

  const result = await interview.submit(problem);
  print(renderVerdict(result, desk.root, styleFor(process.stdout)));
  if (interview.isOver) await endWithDebrief(desk, interview);
  else print(timeLeft(interview));
  return result.failure ? 1 : 0;
}

async function debrief(desk: Desk, action: 'end' | 'debrief', answers = false): Promise<number> {
  const { mock } = desk.progress.history();
  if (!mock) throw new UserError('You have had no mock interview yet. Begin one: node kata mock');
  const interview = new Interview(desk, mock);
  if (action === 'debrief' && !interview.isOver) {
    throw new UserError(`${timeLeft(interview)} To stop early: node kata mock end`);
  }
  await endWithDebrief(desk, interview, answers);
  warnIfUnsaved(desk);
  return 0;
}

/** The interview that a command must go back to, if it names no problem or one of the interview's. */
export function interviewFor(desk: Desk, named?: Problem): Interview | undefined {
  const mock = desk.progress.unfinishedMock();
  if (!mock || (named && !desk.progress.isInMock(named))) return undefined;
  return new Interview(desk, mock);
}

/** Carries the interview on from wherever it is, and gives the debrief if it comes to an end. */
export async function conductMock(
  desk: Desk,
  interview: Interview,
  { watch = true }: EnterOptions,
): Promise<number> {
  if (!interview.isOver && watch && isInteractive()) {
    const { MockSession } = await import('../terminal/mock-session');
    const attempt = await interview.attemptAt(interview.unsolved()[0]);
    await new MockSession(desk, interview, attempt).run();
    interview.refresh();
    if (!interview.isOver) print(`${timeLeft(interview)} Go back with: npm start`);
  } else if (!interview.isOver) {
    await printQuestions(desk, interview);
  }
  if (interview.isOver) await endWithDebrief(desk, interview);
  warnIfUnsaved(desk);
  return 0;
}

async function endWithDebrief(desk: Desk, interview: Interview, answers = false): Promise<void> {
  const style = styleFor(process.stdout);
  // First, so that the debrief's own runs are not submissions.
  interview.end();
  print(renderScore(interview, style));
  for (const problem of interview.problems) {
    const debriefing = await interview.debrief(problem);
    print(
      renderDebriefing(
        debriefing,
        { startedAt: interview.state.startedAt, root: desk.root, answers },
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

async function printQuestions(desk: Desk, interview: Interview): Promise<void> {
  for (const problem of interview.unsolved()) {
    const { file } = await interview.attemptAt(problem);
    print(renderMarkdown(problem.details.statement, styleFor(process.stdout)));
    print(`Write your solution in ${desk.show(file)}`);
    print(`Then submit it: node kata mock submit ${problem.number}\n`);
  }
  print(`${timeLeft(interview)} To stop early: node kata mock end`);
}
