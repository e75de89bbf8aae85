import { Kata, WouldSpoil } from '../../../app/kata';
import { approachText, renderHint } from '../../../report/hints';
import { renderMarkdown } from '../../../report/markdown';
import { styleFor, wrap } from '../../../report/style';
import { UserError } from '../../../support/errors';
import { problemOrLatest } from '../arguments';
import { confirm, print, warnIfUnsaved } from '../output';

export async function hint(words: string[]): Promise<number> {
  const kata = new Kata();
  const problem = await problemOrLatest(kata, words, 'hint');
  const next = await kata.hint(problem);

  const style = styleFor(process.stdout);
  const seen = approachText(next);
  print(`${problem.heading}\n`);
  if (seen) print(`${wrap(seen, style.width).join('\n')}\n`);
  // With no new hint to give, the earlier ones are the most use.
  for (const hint of next.hint ? [next.hint] : kata.hintsSoFar(problem))
    print(renderHint(hint, style));
  print(
    next.hasMore
      ? `For another: node kata hint ${problem.number}`
      : `That was the last hint. For the solutions: node kata explain ${problem.number}`,
  );
  warnIfUnsaved(kata);
  return 0;
}

export async function explain(words: string[], { yes }: { yes?: boolean }): Promise<number> {
  const kata = new Kata();
  const problem = await problemOrLatest(kata, words, 'explain');

  const text = await kata.explain(problem, { spoil: yes }).catch(async (error: unknown) => {
    if (!(error instanceof WouldSpoil)) throw error;
    if (!process.stdin.isTTY) {
      throw new UserError(
        `You have not solved ${problem.heading} yet. To see the answer anyway: node kata explain ${problem.number} --yes`,
      );
    }
    const spoil = await confirm(`${problem.heading}: ${error.message}`);
    return spoil ? kata.explain(problem, { spoil }) : undefined;
  });
  if (text === undefined) print(`For a nudge instead: node kata hint ${problem.number}`);
  else print(renderMarkdown(text, styleFor(process.stdout)));
  warnIfUnsaved(kata);
  return 0;
}
