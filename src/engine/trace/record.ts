// Records one run of a file, in the judge's child process and under its limits.
import range from 'lodash/range';
import type { Program, Rewrite } from '../compile/compile';
import { compileInstrumented, type InstrumentedProgram } from '../compile/instrumented';
import { exposedNames } from '../compile/script';
import { excessSize } from '../compile/size-limit';
import type { Runner } from '../judge/runner';
import type { LoadedProblem } from '../library/load';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import type { Spec } from '../spec/spec';
import { TRACE_HOOKS } from './recorder';
import { type Given, MAX_ITEMS, type Recording, type Step } from './recording';
import type { StepsReply, StepsRequest } from './trace.probe';
import { usageOf } from './uses';

export type Recorded = StepsReply & Pick<Recording, 'steps'>;

export const NO_RECORDING: Recording = {
  files: [],
  sites: [],
  variables: [],
  usage: { uses: [], moving: [], fields: [], flows: [], lookups: [] },
  given: [],
  steps: [],
  isClipped: false,
};

export function refuseIfLarge(program: Program): void {
  const excess = excessSize(program);
  if (!excess) return;
  throw new UserError(
    `The code is too large to trace: it has ${excess}. Move the part that you want to watch into a smaller file.`,
  );
}

export function compileForTrace(
  { spec }: LoadedProblem,
  file: string,
  rewrite?: Rewrite,
): Promise<InstrumentedProgram> {
  return compileInstrumented(file, exposedNames(spec), TRACE_HOOKS, rewrite);
}

/** `mistake` chooses an entry of a `mistakes.ts`. */
export function recordSteps(
  runner: Runner,
  { specProgram }: LoadedProblem,
  { program, sites }: InstrumentedProgram,
  input: unknown,
  mistake?: number,
): Promise<Recorded> {
  const [spec, script] = [specProgram, program].map(({ file, code }) => ({ file, code }));
  const load = { type: 'load', spec, program: script, mistake } as const;
  return askForSteps(runner, { load, sites, input: JSON.stringify(input) });
}

export async function askForSteps(runner: Runner, request: StepsRequest): Promise<Recorded> {
  const { answer, ending, emitted } = await runner.ask('trace', request);
  const steps = emitted.map((text) => JSON.parse(text) as Step);
  return { steps, ...(answer ?? { ending, cut: 'killed', isClipped: false }) };
}

/** Adds the code, and what can be read from it. */
export function recordingOf(
  { program, sites: all }: InstrumentedProgram,
  { steps, cut, isClipped }: Recorded,
  given: Given[] = [],
): Recording {
  const paths = [...new Set([program.file, ...all.map(({ file }) => file)])];
  const files = paths.map((it) => ({
    path: it,
    source: it === program.file ? program.source : readText(it),
  }));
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
    .map(({ picture, vertices }) => {
      const length = Number((input as Record<string, unknown>)[vertices?.count ?? ''] ?? 0);
      const first = vertices?.first ?? 0;
      return { picture, vertices: range(first, first + Math.min(length, MAX_ITEMS)) };
    });
}
