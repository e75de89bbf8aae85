import type { Kata } from '../../../app/kata';
import type { InputChoice, SavedTryout } from '../../../app/one-input';
import { STACK_OVERFLOW } from '../../../engine/judge/protocol';
import { runJson } from '../../../report/json';
import { indent, styleFor } from '../../../report/style';
import { renderTryout, trialLines } from '../../../report/verdict';
import { readInputArgument, sourceFile, subjectOf } from '../arguments';
import { print, printJson, warn } from '../output';

export async function run(
  kata: Kata,
  query: string,
  argument: string | undefined,
  named: string | undefined,
  {
    force = false,
    save,
    invalid,
    json,
  }: Partial<Record<'force' | 'save' | 'invalid' | 'json', boolean>>,
): Promise<number> {
  const problem = kata.problem(query);
  const file = named === undefined ? undefined : sourceFile(named);
  const input = await readInputArgument(argument);
  if (invalid) {
    const marked = kata.show(await kata.markInvalid({ problem, input }));
    if (json) printJson({ marked });
    else print(`Marked invalid in ${marked}. It will not be generated again.`);
    return 0;
  }
  const onEvent = (tryout: SavedTryout): void => {
    if (!json) print(renderTryout(tryout, kata.root, styleFor(process.stdout)));
  };
  const tryouts = await kata.run({ problem, file, input, force, save }, { onEvent });
  const all = tryouts.map((tryout) => runJson(tryout, kata.root));
  const failed = all.find(({ verdict = 'accepted' }) => verdict !== 'accepted');
  if (json) printJson({ ...(failed ?? all[0]), runs: all.length > 1 ? all : undefined });
  return failed ? 1 : 0;
}

export async function debug(
  kata: Kata,
  query: string,
  argument?: string,
  named?: string,
): Promise<number> {
  const subject = await subjectOf(kata, query, named);
  const input = await readInputArgument(argument);
  const onEvent = ({ file, origin, broken }: InputChoice & { file: string }): void => {
    if (broken) warn(`The input breaks a constraint: ${broken}.`);
    print(`Running ${kata.show(file)} on ${origin}, with no limits.\n`);
  };
  const { problem, trial } = await kata.debug({ ...subject, input }, { onEvent });
  print(indent(trialLines(problem, trial, kata.root, styleFor(process.stdout))).join('\n'));
  if (trial.reason?.kind === 'threw' && trial.reason.message === STACK_OVERFLOW) {
    print(
      "\nThis command has Node's usual stack, of about 10,000 calls. The judge's is far deeper.",
    );
  }
  return trial.reason ? 1 : 0;
}
