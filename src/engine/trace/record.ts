// Records one run of a file, in the judge's child process and under its limits.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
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
import type { TraceReply, TraceRequest } from './trace.probe';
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
  const folder = mkdtempSync(path.join(tmpdir(), 'kata-trace-'));
  try {
    const journal = path.join(folder, 'steps.jsonl');
    writeFileSync(journal, '');
    const [spec, script] = [specProgram, program].map(({ file, code }) => ({ file, code }));
    const load = { type: 'load', spec, program: script, mistake } as const;
    const payload: TraceRequest = { load, sites, input: JSON.stringify(input), journal };
    const { ending } = await runner.send({ type: 'probe', name: 'trace', payload });
    // What follows the last line break is empty, or else half a step.
    const lines = readFileSync(journal, 'utf8').split('\n').slice(0, -1);
    const steps = lines.map((line) => JSON.parse(line) as Step);
    if (ending.kind === 'done') return { steps, ...(JSON.parse(ending.answer) as TraceReply) };
    return { steps, ending, cut: 'killed', isClipped: false };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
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
