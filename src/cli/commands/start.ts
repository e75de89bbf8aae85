import { loadProblem } from '../../library/load';
import { startAttempt } from '../../practice/start';
import { renderMarkdown } from '../../report/markdown';
import { styleFor } from '../../report/style';
import { refuseSwallowedFlags } from '../arguments';
import { Context } from '../context';
import { print } from '../output';

const FIRST_PROBLEM = 'n-queens-ii';

export async function run(words: string[]): Promise<number> {
  refuseSwallowedFlags('start');
  const context = new Context();
  const problem = context.problem(words.join(' ') || FIRST_PROBLEM);
  const loaded = await loadProblem(problem);
  const { file, how } = startAttempt(context.workspace, loaded, await context.survey());

  const sentences = {
    created: `Write your solution in ${context.show(file)}`,
    existing: `Your attempt is still in ${context.show(file)}`,
    'moved-from-stub': `Restored stub.ts, and moved your code from it to ${context.show(file)}`,
  };
  print(renderMarkdown(problem.details.statement, styleFor(process.stdout)));
  print(`${sentences[how]}\nThen judge it: npm test ${problem.number}`);
  return 0;
}
