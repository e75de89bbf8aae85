// Records one run of a file, in the judge's child process and under its limits.
import { compileInstrumented, type InstrumentedProgram } from '../compile/instrumented';
import { exposedNames } from '../compile/script';
import type { Ending } from '../judge/protocol';
import type { Runner } from '../judge/runner';
import type { LoadedProblem } from '../library/load';
import { readText } from '../../support/decode';
import type { Site } from '../syntax/hooks';
import { languageOf } from '../syntax/parse';
import { TRACE_HOOKS } from './recorder';
import type { Recording, Step } from './recording';
import type { TraceRequest } from './trace.probe';
import { usesIn } from './uses';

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
  { program, sites }: InstrumentedProgram,
  { steps, cut, isClipped }: Recorded,
): Recording {
  const paths = [...new Set([program.file, ...sites.map(({ file }) => file)])];
  const files = paths.map((it) => ({
    path: it,
    source: it === program.file ? program.source : readText(it),
  }));
  const variables = [...new Set(sites.flatMap((site) => site.variables))];
  const ids = new Map(variables.map((variable, id) => [variable, id]));
  const uses = files.flatMap(({ path: file, source }) => {
    const own = sites.filter((site) => site.file === file);
    return usesIn(
      source,
      languageOf(file),
      (name, line) => ids.get(variableAt(own, name, line)!),
      variables,
    );
  });
  return {
    files,
    sites: sites.map((site) => ({
      ...site,
      file: paths.indexOf(site.file),
      variables: site.variables.map((variable) => ids.get(variable)!),
    })),
    variables,
    uses,
    steps,
    cut,
    isClipped,
  };
}

/** Sites are listed outermost first, so the last one that covers the line is the nearest. */
function variableAt(
  sites: Site[],
  name: string,
  line: number,
): Site['variables'][number] | undefined {
  const isNamed = (variable: { name: string }): boolean => variable.name === name;
  return sites
    .findLast((site) => site.line <= line && line <= site.endLine && site.variables.some(isNamed))
    ?.variables.find(isNamed);
}
