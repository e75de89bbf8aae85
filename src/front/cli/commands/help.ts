import { Desk } from '../../../app/desk';
import { revealExplanation, revealHint, wouldSpoil } from '../../../app/help';
import { renderMarkdown } from '../../../report/markdown';
import { styleFor } from '../../../report/style';
import { UserError } from '../../../support/errors';
import { problemOrLatest } from '../arguments';
import { confirm, print, warnIfUnsaved } from '../output';
import { renderHints, SPOILER_QUESTION } from '../views';

export async function hint(words: string[]): Promise<number> {
  const desk = new Desk();
  const problem = await problemOrLatest(desk, words, 'hint');
  const hints = revealHint(desk.progress, problem);

  print(`${problem.heading}\n\n${renderHints(hints, styleFor(process.stdout))}`);
  print(
    hints.shown.length < hints.total
      ? `For another: node kata hint ${problem.number}`
      : `That was the last hint. For the solutions: node kata explain ${problem.number}`,
  );
  warnIfUnsaved(desk);
  return 0;
}

export async function explain(words: string[], { yes }: { yes?: boolean }): Promise<number> {
  const desk = new Desk();
  const problem = await problemOrLatest(desk, words, 'explain');

  if (wouldSpoil(desk.progress, problem) && !yes) {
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
  print(renderMarkdown(revealExplanation(desk.progress, problem), styleFor(process.stdout)));
  warnIfUnsaved(desk);
  return 0;
}
