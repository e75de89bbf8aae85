import { CompileError } from '../../compile/compile';
import { runUnderDebugger } from '../../judge/debug';
import { answerShown, placeOf, traceOf, verdictOf } from '../../judge/grade';
import { compileSolution } from '../../judge/reference';
import type { Failure } from '../../judge/result';
import { type LoadedProblem, loadProblem } from '../../library/load';
import { lastFailurePath } from '../../practice/replay';
import { indent, paragraphs, styleFor } from '../../report/style';
import { failureParagraphs } from '../../report/verdict';
import { ANSWERS_DIFFER } from '../../spec/checkers';
import { brokenConstraint } from '../../spec/spec';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import { isFile } from '../../support/files';
import { readInputArgument } from '../arguments';
import { Context } from '../context';
import { print, warn } from '../output';

export async function run(query: string, argument?: string, named?: string): Promise<number> {
  const context = new Context();
  const subject = await context.subject(query, named);
  const { problem } = subject;
  const file = await context.latestFile(problem, subject.file);
  if (!file) {
    throw new UserError(`There is no attempt to debug. Start one: npm start ${problem.number}`);
  }
  const loaded = await loadProblem(problem);
  const { spec } = loaded;
  const [input, origin] = await chooseInput(context, loaded, argument);
  const broken = brokenConstraint(spec, input);
  if (broken) warn(`The input breaks a constraint: ${broken}.`);

  print(`Running ${context.show(file)} on ${origin}, with no limits.\n`);
  const { root } = context.workspace;
  const show = (failure: Failure): void => {
    const whole = { input: spec.format(input), ...failure };
    print(indent(paragraphs(failureParagraphs(spec, whole, styleFor(process.stdout)))).join('\n'));
  };
  try {
    const program = await compileSolution(loaded, file);
    const ending = runUnderDebugger(loaded, program, input);
    const message = ending.kind === 'done' ? ANSWERS_DIFFER : verdictOf(ending).message;
    show({
      actual: answerShown({ ending }),
      message,
      ...traceOf(program, { ending, logs: '' }, root),
    });
    if (message.includes('Maximum call stack')) {
      print(
        "\nThis command has Node's usual stack, of about 10,000 calls. The judge's is far deeper.",
      );
    }
    return ending.kind === 'done' ? 0 : 1;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    show({ message: error.message, ...placeOf(error.location, root) });
    return 1;
  }
}

async function chooseInput(
  { workspace }: Context,
  { problem, spec }: LoadedProblem,
  argument?: string,
): Promise<[input: unknown, origin: string]> {
  if (argument) return [spec.parse(await readInputArgument(argument)), 'your input'];
  const lastFailure = lastFailurePath(workspace, problem);
  if (isFile(lastFailure)) return [spec.parse(readText(lastFailure)), 'the last failing input'];
  const [example] = spec.definition.examples;
  if (example) return [example.input, 'the first example'];
  throw new UserError(
    `This problem has no example. Give an input: node kata debug ${problem.number} "…"`,
  );
}
