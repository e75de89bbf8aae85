import { revealHint } from '../../practice/hints';
import { styleFor } from '../../report/style';
import { print } from '../output';
import { PracticeContext } from '../practice-context';
import { renderHints } from '../views/help';

export async function run(words: string[]): Promise<number> {
  const context = new PracticeContext();
  const problem = await context.problemOrLatest(words, 'hint');
  const hints = revealHint(context.progress, problem);

  print(`${problem.heading}\n\n${renderHints(hints, styleFor(process.stdout))}`);
  print(
    hints.shown.length < hints.total
      ? `For another: node kata hint ${problem.number}`
      : `That was the last hint. For the solutions: node kata explain ${problem.number}`,
  );
  context.warnIfUnsaved();
  return 0;
}
