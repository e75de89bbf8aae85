// Records one run of a file, in the judge's child process and under its limits.
import range from 'lodash/range';
import type { Program, Rewrite } from '../compile/compile';
import { compileInstrumented, type InstrumentedProgram } from '../compile/instrumented';
import { exposedNames } from '../compile/script';
import { excessSize } from '../compile/size-limit';
import type { Ending } from '../judge/protocol';
import type { Runner } from '../judge/runner';
import type { LoadedProblem } from '../library/load';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import type { Spec } from '../spec/spec';
import { TRACE_HOOKS } from './recorder';
import { type Given, MAX_ITEMS, type Recording, type Step } from './recording';
import type { Start } from './trace.probe';
import { usageOf } from './uses';

interface Recorded {
  recording: Recording;
  /** Of the instrumented copy. A verdict never rests on it. */
  ending: Ending;
}

export function refuseIfLarge(program: Program): void {
  const excess = excessSize(program);
  if (!excess) return;
  throw new UserError(
    `The code is too large to trace: it has ${excess}. Move the part that you want to watch into a smaller file.`,
  );
}

export async function recordAttempt(
  runner: Runner,
  { spec, specProgram: { file: specFile, code } }: LoadedProblem,
  file: string,
  input: unknown,
  rewrite?: Rewrite,
): Promise<Recorded> {
  const instrumented = await compileInstrumented(file, exposedNames(spec), TRACE_HOOKS, rewrite);
  const start = { spec: { file: specFile, code }, input: JSON.stringify(input) };
  return record(runner, instrumented, start, givenBy(spec, input));
}

export async function record(
  runner: Runner,
  instrumented: InstrumentedProgram,
  start: Start,
  given: Given[] = [],
): Promise<Recorded> {
  const {
    program: { file, code },
    sites,
  } = instrumented;
  const { answer, ending, emitted } = await runner.ask('trace', {
    program: { file, code },
    sites,
    start,
  });
  const steps = emitted.map((text) => JSON.parse(text) as Step);
  const run = answer ?? { ending, cut: 'killed', isClipped: false };
  return { recording: recordingOf(instrumented, { steps, ...run }, given), ending: run.ending };
}

/** Adds the code, and what can be read from it. */
export function recordingOf(
  { program, sites: all }: InstrumentedProgram,
  { steps, cut, isClipped }: Pick<Recording, 'steps' | 'cut' | 'isClipped'>,
  given: Given[],
): Recording {
  const paths = [...new Set([program.file, ...all.map(({ file }) => file)])];
  const files = paths.map((path, at) => ({ path, source: at ? readText(path) : program.source }));
  const variables = [...new Set(all.flatMap((site) => site.variables))];
  const ids = new Map(variables.map((variable, id) => [variable, id]));
  const sites = all.map((site) => ({
    ...site,
    file: paths.indexOf(site.file),
    variables: site.variables.map((variable) => ids.get(variable)!),
  }));
  const code = { files, sites, variables };
  return { ...code, usage: usageOf(code), given, steps, cut, isClipped };
}

/** What the spec says of each argument. */
export function givenBy({ params = {} }: Spec, input: unknown): Given[] {
  return Object.values(params)
    .filter(({ argument }) => argument !== false)
    .map(({ picture, vertices: { count = '', first = 0 } = {} }) => {
      const length = Number((input as Record<string, unknown>)[count] ?? 0);
      return { picture, vertices: range(first, first + Math.min(length, MAX_ITEMS)) };
    });
}
