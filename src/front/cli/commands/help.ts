import { type Kata, WouldSpoil } from '../../../app/kata';
import { approachText } from '../../../report/practice';
import { styleFor, wrap } from '../../../report/style';
import { UserError } from '../../../support/errors';
import { problemOrLatest } from '../arguments';
import { confirm, print } from '../output';
import { printMarkdown, renderHint } from '../views';

export async function hint(kata: Kata, words: string[]): Promise<void> {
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
}

export async function explain(
  kata: Kata,
  words: string[],
  options: { yes?: boolean },
): Promise<void> {
  const problem = await problemOrLatest(kata, words, 'explain');
  const { heading, number } = problem;
  try {
    printMarkdown(await kata.explain(problem, { spoil: options.yes }));
  } catch (error) {
    if (!(error instanceof WouldSpoil)) throw error;
    if (!process.stdin.isTTY) {
      throw new UserError(
        `You have not solved ${heading} yet. To see the answer anyway: node kata explain ${number} --yes`,
      );
    }
    if (await confirm(`${heading}: ${error.message}`))
      await explain(kata, [`${number}`], { yes: true });
    else print(`For a nudge instead: node kata hint ${number}`);
  }
}
