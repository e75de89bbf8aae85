import { type Trial, tryInput } from '../../feedback/try-input';
import { type LoadedProblem, loadProblem } from '../../library/load';
import { saveCase } from '../../practice/saved-cases';
import { indent, paragraphs, styleFor } from '../../report/style';
import { failureParagraphs, VERDICT_NAMES } from '../../report/verdict';
import { ANSWERS_DIFFER } from '../../spec/checkers';
import { brokenConstraint } from '../../spec/spec';
import { UserError } from '../../support/errors';
import { readInputArgument } from '../arguments';
import { Context } from '../context';
import { print, printJson } from '../output';

interface Options {
  force?: boolean;
  save?: boolean;
  json?: boolean;
}

export async function run(
  query: string,
  argument: string,
  named: string | undefined,
  { force, save, json }: Options,
): Promise<number> {
  const context = new Context();
  const loaded = await loadProblem(context.problem(query));
  const { problem, spec } = loaded;
  const input = spec.parse(await readInputArgument(argument));
  const broken = brokenConstraint(spec, input);
  if (broken && (!force || save)) {
    const fix = save
      ? 'It cannot be saved, as it could fail right code.'
      : 'Add --force to run it anyway.';
    throw new UserError(`The input breaks a constraint: ${broken}. ${fix}`);
  }
  if (save && (problem.references().length === 0 || spec.definition.unread?.length)) {
    throw new UserError(
      'This draft runs only written cases. Add the input to the edges in its spec.ts.',
    );
  }

  const file = await context.latestFile(problem, named);
  const trial = await tryInput(loaded, input, file, context.workspace.root);
  const saved = save ? context.show(saveCase(context.workspace, loaded, input)) : undefined;
  if (json) printJson({ ...trial, saved });
  else print(render(loaded, trial, saved));
  return trial.verdict === undefined || trial.verdict === 'accepted' ? 0 : 1;
}

function render({ problem, spec }: LoadedProblem, trial: Trial, saved?: string): string {
  const style = styleFor(process.stdout);
  const { colors } = style;
  const { verdict, file, expected, message = ANSWERS_DIFFER } = trial;
  const mark =
    verdict === 'accepted'
      ? colors.green('✓ Right on this input')
      : verdict && colors.red(`✗ ${VERDICT_NAMES[verdict]}`);
  const body = paragraphs([
    ...failureParagraphs(spec, { ...trial, message }, { ...style, width: style.width - 2 }),
    expected === undefined ? ['No reference has an answer for this input.'] : [],
    file ? [] : [`You have no solution to run yet. Start one: npm start ${problem.number}`],
    saved ? [`Saved in ${saved}, for every later run.`] : [],
  ]);
  return [[mark, problem.heading, file].filter(Boolean).join(' · '), '', ...indent(body), ''].join(
    '\n',
  );
}
