import { chooseMockProblems } from '../../practice/mock/choose';
import { Interview } from '../../practice/mock/interview';
import { applyFilters, type Filters } from '../../practice/plan/filter';
import { styleFor } from '../../report/style';
import { renderVerdict } from '../../report/verdict';
import { UserError } from '../../support/errors';
import { conductMock, endWithDebrief, interviewFor, timeLeft } from '../conduct-mock';
import type { EnterOptions } from '../enter';
import { print, warn } from '../output';
import { PracticeContext } from '../practice-context';

const DEFAULT_MINUTES = 45;
const DEFAULT_PROBLEMS = 2;
const MAX_MINUTES = 24 * 60;

interface Options extends EnterOptions, Pick<Filters, 'list'> {
  minutes?: string;
  problems?: string;
}

export async function run(
  action: string | undefined,
  words: string[],
  options: Options,
): Promise<number> {
  const context = new PracticeContext();
  if (action === 'submit') return submit(context, words);
  if (words.length > 0 || (action !== undefined && action !== 'end' && action !== 'debrief')) {
    throw new UserError(
      'A mock interview picks its own problems. After "mock" comes nothing, or submit, end or debrief.',
    );
  }
  if (action !== undefined) return debrief(context, action);

  const running = interviewFor(context);
  if (running && (options.minutes ?? options.problems ?? options.list) !== undefined) {
    warn('Your last interview is not finished, so these options were not used.');
  }
  return conductMock(context, running ?? (await begin(context, options)), options);
}

async function begin(context: PracticeContext, options: Options): Promise<Interview> {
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
  const pool = applyFilters(await context.standings(), { list: options.list });
  const problems = chooseMockProblems(pool, count, context.progress.now());
  const interview = await Interview.begin(context, problems, minutes);
  for (const { problem, status } of pool) {
    if (status === 'new' || !problems.includes(problem)) continue;
    print(`Any earlier code of yours is archived: node kata reset ${problem.number} --list`);
  }
  return interview;
}

async function submit(context: PracticeContext, words: string[]): Promise<number> {
  const interview = interviewFor(context);
  if (!interview) throw new UserError('No mock interview is under way. Begin one: node kata mock');
  if (interview.isOver) {
    await endWithDebrief(interview);
    return interview.unsolved().length === 0 ? 0 : 1;
  }
  const problem = words.length > 0 ? context.problem(words.join(' ')) : interview.unsolved()[0];
  if (!interview.problems.includes(problem)) {
    const asked = interview.problems.map(({ heading }) => heading).join(', ');
    throw new UserError(`${problem.heading} is not in this interview. Submit one of: ${asked}`);
  }

  const assessment = await interview.submit(problem);
  print(renderVerdict(assessment, styleFor(process.stdout)));
  if (interview.isOver) await endWithDebrief(interview);
  else print(timeLeft(interview));
  return assessment.result.failure ? 1 : 0;
}

async function debrief(context: PracticeContext, action: 'end' | 'debrief'): Promise<number> {
  const { mock } = context.progress.history();
  if (!mock) throw new UserError('You have had no mock interview yet. Begin one: node kata mock');
  const interview = new Interview(context, mock);
  if (action === 'debrief' && !interview.isOver) {
    throw new UserError(`${timeLeft(interview)} To stop early: node kata mock end`);
  }
  await endWithDebrief(interview);
  context.warnIfUnsaved();
  return 0;
}
