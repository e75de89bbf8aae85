// The judge's side of the survey. The second round and the notes both read it, so it is kept.
import path from 'node:path';
import { engineCache } from '../../support/cache';
import type { Program } from '../compile/compile';
import { compileInstrumented } from '../compile/instrumented';
import { exposedNames } from '../compile/script';
import { excessSize } from '../compile/size-limit';
import type { Evidence } from '../judge/evidence';
import type { Target } from '../judge/judge';
import type { Suite } from '../judge/suite';
import type { HookName, Site } from '../syntax/hooks';
import { METER_HOOKS } from './meter';
import type { MeteredCopy } from './metered';
import type { Curves, SurveyRequest } from './survey.probe';

/** Steps end a measurement. This stops only what the meter cannot see, such as a slow regex. */
export const LAST_RESORT_MS = 8000;

const MAX_SAMPLES = 100;
const SAMPLE_SIZES = [3, 8];

export interface Survey {
  /** Empty where nothing could be measured. */
  curves: Curves[];
  sites: Site[];
}

export type SurveyOptions = Omit<Target, 'file'> &
  Partial<Pick<SurveyRequest, 'isThorough' | 'hasFailed'>>;

export async function surveyOf(
  { suite, reference, program, runner }: Omit<Evidence, 'runs'>,
  { isThorough = false, hasFailed = false, mistake, rewrite }: SurveyOptions = {},
): Promise<Survey> {
  const { problem, spec, specProgram, seed } = suite;
  if (spec.definition.growth?.target === 'exponential' || excessSize(program)) {
    return { curves: [], sites: [] };
  }
  const slot = `${problem.folderName}.${path.basename(program.file)}.survey`;
  const setting = JSON.stringify([program.file, seed, isThorough, hasFailed, mistake]);
  const sources = [specProgram.code, reference.code, program.code, program.map, setting];
  return engineCache.cached(slot, sources, async () => {
    const [attempt, best] = await Promise.all([
      copyOf(suite, program, METER_HOOKS, rewrite),
      referenceCopy(suite, reference, METER_HOOKS),
    ]);
    const request = { reference: best, samples: samplesOf(suite), seed, isThorough, hasFailed };
    const payload = { ...request, attempt: { ...attempt, mistake } };
    const { answer = [] } = await runner.ask('survey', payload, LAST_RESORT_MS);
    return { curves: answer, sites: attempt.sites };
  });
}

/** The file may have been saved again since it was judged, so its text is taken from `program`. */
export async function copyOf(
  { spec }: Pick<Suite, 'spec'>,
  { file, source }: Program,
  hooks: readonly HookName[],
  rewrite?: Target['rewrite'],
): Promise<MeteredCopy> {
  const { program, sites } = await compileInstrumented(
    file,
    exposedNames(spec),
    hooks,
    (text, name) => {
      const judged = name === file ? source : text;
      return rewrite?.(judged, name) ?? judged;
    },
  );
  return { program: { file, code: program.code }, sites };
}

export function referenceCopy(
  suite: Suite,
  reference: Program,
  hooks: readonly HookName[],
): Promise<MeteredCopy> {
  const slot = `${suite.problem.folderName}.metered.${hooks.length}`;
  return engineCache.cached(slot, [reference.code, ...hooks], () =>
    copyOf(suite, reference, hooks),
  );
}

function samplesOf({ spec, cases }: Suite): unknown[] {
  const [least, greatest] = SAMPLE_SIZES;
  const inputs = cases
    .filter(({ kind, input }) => kind !== 'large' && kind !== 'saved' && input.length < 400)
    .map(({ input }): unknown => JSON.parse(input));
  return inputs
    .filter((input) => spec.size(input) >= least && spec.size(input) <= greatest)
    .slice(0, MAX_SAMPLES);
}

/** In a chain of calls, a method stands below the line on which the chain starts. */
export function lineOf({ kind, line, text, parts: [receiver] }: Site): number {
  if (kind !== 'call' || !text.startsWith(receiver)) return line;
  const head = receiver + /^\s*/.exec(text.slice(receiver.length))![0];
  return line + head.split('\n').length - 1;
}

/** What the attempt would take on an input of this size, where the samples can tell. */
export function stepsAt({ attempt }: Curves, size: number): number | undefined {
  const [before, last] = attempt.slice(-2);
  if (!last || last.size < before.size * 1.5) return undefined;
  const slope = Math.log(last.steps / before.steps) / Math.log(last.size / before.size);
  return last.steps * (size / last.size) ** slope;
}
