import { openChoice } from '../../practice/open';
import { findStudyList } from '../../practice/plan/filter';
import { conductMock, interviewFor } from '../conduct-mock';
import { enter, type EnterOptions } from '../enter';
import { print } from '../output';
import { PracticeContext } from '../practice-context';
import { nothingNext } from '../views/opened';

export async function run(options: EnterOptions & { list?: string }): Promise<number> {
  const context = new PracticeContext();
  if (options.list !== undefined) {
    context.progress.record({ type: 'study', list: findStudyList(context.problems, options.list) });
  }
  const interview = interviewFor(context);
  return interview ? conductMock(context, interview, options) : enterNext(context, options);
}

export async function enterNext(context: PracticeContext, options: EnterOptions): Promise<number> {
  const choice = await context.next();
  if (choice) return enter(context, await openChoice(context, choice), options);
  print(await nothingNext(context));
  context.warnIfUnsaved();
  return 0;
}
