import { runUnderDebugger, tryInput } from '../../../engine/judge/try-input';
import { STACK_OVERFLOW } from '../../../engine/judge/protocol';
import { loadProblem } from '../../../engine/library/load';
import { Desk } from '../../../app/desk';
import { saveCase } from '../../../app/inputs';
import { type RunJson, runJson, trialJson } from '../../../report/json';
import { indent, paragraphs, styleFor } from '../../../report/style';
import { renderTryout, trialParagraphs } from '../../../report/verdict';
import { parseInputs } from '../../../engine/spec/pasted';
import { brokenConstraint } from '../../../engine/spec/spec';
import { UserError } from '../../../support/errors';
import { chooseInput, latestFile, readInputArgument, subjectOf } from '../arguments';
import { print, printJson, warn } from '../output';

interface Options {
  force?: boolean;
  save?: boolean;
  json?: boolean;
}

export async function run(
  query: string,
  argument: string | undefined,
  named: string | undefined,
  { force, save, json }: Options,
): Promise<number> {
  const desk = new Desk();
  const loaded = await loadProblem(desk.problem(query));
  const { problem, spec } = loaded;
  const inputs =
    argument === undefined
      ? [(await chooseInput(desk, loaded))[0]]
      : parseInputs(spec, await readInputArgument(argument));
  const broken = inputs.map((input) => brokenConstraint(spec, input)).find(Boolean);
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

  const file = await latestFile(desk, problem, named);
  const all: RunJson[] = [];
  for (const input of inputs) {
    const tryout = await tryInput(loaded, input, file);
    const saved = save ? desk.show(saveCase(desk, loaded, input)) : undefined;
    const words = { ...runJson(loaded, tryout, desk.root), saved };
    all.push(words);
    if (!json) print(renderTryout(loaded, tryout.trial, words, styleFor(process.stdout)));
  }
  const failed = all.find(({ verdict = 'accepted' }) => verdict !== 'accepted');
  if (json) printJson({ ...(failed ?? all[0]), runs: all.length > 1 ? all : undefined });
  return failed ? 1 : 0;
}

export async function debug(query: string, argument?: string, named?: string): Promise<number> {
  const desk = new Desk();
  const subject = await subjectOf(desk, query, named);
  const { problem } = subject;
  const file = await latestFile(desk, problem, subject.file);
  if (!file) {
    throw new UserError(`There is no attempt to debug. Start one: npm start ${problem.number}`);
  }
  const loaded = await loadProblem(problem);
  const { spec } = loaded;
  const [input, origin] = await chooseInput(desk, loaded, argument);
  const broken = brokenConstraint(spec, input);
  if (broken) warn(`The input breaks a constraint: ${broken}.`);

  print(`Running ${desk.show(file)} on ${origin}, with no limits.\n`);
  const trial = { input, ...(await runUnderDebugger(loaded, file, input)) };
  const words = trialJson(loaded, trial, desk.root);
  print(
    indent(paragraphs(trialParagraphs(spec, trial, words, styleFor(process.stdout)))).join('\n'),
  );
  if (trial.reason?.kind === 'threw' && trial.reason.message === STACK_OVERFLOW) {
    print(
      "\nThis command has Node's usual stack, of about 10,000 calls. The judge's is far deeper.",
    );
  }
  return trial.reason ? 1 : 0;
}
