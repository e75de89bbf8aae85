import { openProblem } from '../../practice/open';
import { openAttempt } from '../../practice/plan/next';
import { refuseSwallowedFlags } from '../arguments';
import { conductMock, interviewFor } from '../conduct-mock';
import { enter, type EnterOptions } from '../enter';
import { PracticeContext } from '../practice-context';
import { enterNext } from './next';

export async function run(words: string[], options: EnterOptions): Promise<number> {
  refuseSwallowedFlags('start');
  const context = new PracticeContext();
  const named = words.length > 0 ? context.problem(words.join(' ')) : undefined;
  const interview = interviewFor(context, named);
  if (interview) return conductMock(context, interview, options);

  const problem = named ?? openAttempt(await context.standings());
  if (!problem) return enterNext(context, options);
  return enter(context, await openProblem(context, problem), options);
}
