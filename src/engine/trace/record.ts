// Records one run of a file, in the judge's child process and under its limits.
import range from 'lodash/range';
import { compileInstrumented, type InstrumentedProgram } from '../compile/instrumented';
import { exposedNames } from '../compile/script';
import type { Ending } from '../judge/protocol';
import type { Runner } from '../judge/runner';
import type { LoadedProblem } from '../library/load';
import { readText } from '../../support/decode';
import type { Spec } from '../spec/spec';
import { TRACE_HOOKS } from './recorder';
import { type Given, MAX_ITEMS, type Recording, type Step } from './recording';
import type { TraceRequest } from './trace.probe';
import { usageOf } from './uses';

export interface Recorded extends Pick<Recording, 'steps' | 'cut' | 'isClipped'> {
  /** Of the instrumented copy. A verdict never rests on it. */
  ending: Ending;
}

export function compileForTrace(
  { spec }: LoadedProblem,
  file: string,
): Promise<InstrumentedProgram> {
  return compileInstrumented(file, exposedNames(spec), TRACE_HOOKS);
}

/** `mistake` chooses an entry of a `mistakes.ts`. */
export async function recordSteps(
  runner: Runner,
  { specProgram }: LoadedProblem,
  { program, sites }: InstrumentedProgram,
  input: unknown,
  mistake?: number,
): Promise<Recorded> {
  const [spec, script] = [specProgram, program].map(({ file, code }) => ({ file, code }));
  const load = { type: 'load', spec, program: script, mistake } as const;
  const payload: TraceRequest = { load, sites, input: JSON.stringify(input) };
  const { answer, ending, emitted } = await runner.ask('trace', payload);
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
