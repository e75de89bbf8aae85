import { revealExplanation, wouldSpoil } from '../../practice/explain';
import { renderMarkdown } from '../../report/markdown';
import { styleFor } from '../../report/style';
import { UserError } from '../../support/errors';
import { print } from '../output';
import { PracticeContext } from '../practice-context';
import { confirm } from '../terminal/interactive';
import { SPOILER_QUESTION } from '../views/help';

export async function run(words: string[], { yes }: { yes?: boolean }): Promise<number> {
  const context = new PracticeContext();
  const problem = await context.problemOrLatest(words, 'explain');

  if (wouldSpoil(context.progress, problem) && !yes) {
    if (!process.stdin.isTTY) {
      throw new UserError(
        `You have not solved ${problem.heading} yet. To see the answer anyway: node kata explain ${problem.number} --yes`,
      );
    }
    if (!(await confirm(`${problem.heading}: ${SPOILER_QUESTION}`))) {
      print(`For a nudge instead: node kata hint ${problem.number}`);
      return 0;
    }
  }
  print(renderMarkdown(revealExplanation(context.progress, problem), styleFor(process.stdout)));
  context.warnIfUnsaved();
  return 0;
}
