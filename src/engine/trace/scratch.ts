// Traces a file that belongs to no problem. It has no verdict, so it runs only once.
import path from 'node:path';
import { UserError } from '../../support/errors';
import { compile, CompileError, type Program } from '../compile/compile';
import { compileInstrumented, type InstrumentedProgram } from '../compile/instrumented';
import { verdictFor } from '../judge/grade';
import type { Shown } from '../judge/result';
import { withRunner } from '../judge/runner';
import { parseItems } from '../spec/notation';
import { declaredNames, findAll, languageOf, nameOf, parse } from '../syntax/parse';
import { isFunction } from '../syntax/scopes';
import { record, refuseIfLarge } from './record';
import { TRACE_HOOKS } from './recorder';
import type { Step } from './recording';
import { Replay } from './replay';
import type { Trace } from './trace';

/** With an input, it calls the file's main function. With none, it follows the top level. */
export async function traceScratch(file: string, input?: string): Promise<Trace> {
  const name = path.basename(file);
  const plain = await compile(file).catch((error: unknown) => {
    if (!(error instanceof CompileError)) throw error;
    const { location, message } = error;
    throw new UserError(`${name} does not compile. Line ${location?.line ?? 1}: ${message}`);
  });
  refuseIfLarge(plain);
  const args = input === undefined ? undefined : parseItems(input).map(({ value }) => value);
  const call = args && { name: mainFunctionOf(plain), args };
  const instrumented = await compileInstrumented(file, call ? [call.name] : [], TRACE_HOOKS);
  const start = call ?? { site: addTopLevel(instrumented) };
  const { recording, ending } = await withRunner((runner) => record(runner, instrumented, start));
  // The recorder ends a long run with an error, which is not the file's own.
  const hasFailed = ending.kind !== 'done' && (!recording.cut || recording.cut === 'killed');
  const isIdle = ({ call, values, log }: Step): boolean =>
    call === 0 && !log && Object.keys(values).length === 0;
  if (!call && !hasFailed && recording.steps.every(isIdle)) {
    throw new UserError(
      `${name} only declares things. Call a function at its end, or give an input, as in: node kata trace ${name} "[1,2,3], 2"`,
    );
  }

  const replay = new Replay(recording);
  const last = replay.steps.length - 1;
  const result = call && ending.kind === 'done' ? replay.steps[last]?.result : undefined;
  const logs = replay.steps.map(({ log }) => log ?? '').join('');
  const reason = hasFailed ? ending : undefined;
  const thrower = replay.steps[last]?.event === 'throw' ? replay.siteAt(last) : undefined;
  const home = thrower && recording.files[thrower.file];
  const trial: Shown = {
    reason,
    location: home && { file: home.path, line: thrower.line, column: thrower.column },
    source: home?.source,
    logs: logs || undefined,
    texts: {
      input,
      actual: result === undefined ? undefined : replay.fullText(result, last, 2000),
    },
    looks: {},
  };
  const problem = { number: 0, slug: '', heading: 'Scratch file' };
  const verdict = reason && verdictFor(reason);
  return { file, recording, tryout: { problem, file, trial, verdict } };
}

/** The top level becomes a function, so that its steps belong to a call. Gives its site. */
function addTopLevel({ program: { file }, sites }: InstrumentedProgram): number {
  const place = { file, line: 1, column: 0, endLine: 1, text: '', parts: [], variables: [] };
  for (const { variables } of sites)
    for (const variable of variables) variable.owner ??= sites.length;
  return sites.push({ kind: 'function', name: 'top level', ...place }) - 1;
}

/** The last top-level function that no other function calls. */
function mainFunctionOf({ file, source }: Program): string {
  const tree = parse(source, languageOf(file));
  const functions = (tree ? findAll(tree, 'FunctionDeclaration', 'VariableDeclarator') : [])
    .filter((it) => isFunction('init' in it && it.init ? it.init : it))
    .filter((it) => declaredNames(tree!).includes(nameOf(it.id)!));
  const isUsed = (helper: (typeof functions)[0]): boolean =>
    functions
      .flatMap((it) => (it === helper ? [] : findAll(it, 'Identifier')))
      .some((it) => it.name === nameOf(helper.id));
  const main = functions.findLast((it) => !isUsed(it)) ?? functions[0];
  if (main) return nameOf(main.id)!;
  throw new UserError(
    `${path.basename(file)} has no function to hand the input to. Leave the input out to trace its top level.`,
  );
}
