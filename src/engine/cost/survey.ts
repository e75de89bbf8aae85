// The judge's side of the survey. The second round and the notes both read it, so it is kept.
import path from 'node:path';
import { engineCache } from '../../support/cache';
import { shortHash } from '../../support/files';
import type { Program } from '../compile/compile';
import { compileInstrumented } from '../compile/instrumented';
import { exposedNames } from '../compile/script';
import { excessSize } from '../compile/size-limit';
import type { Evidence } from '../judge/evidence';
import type { Target } from '../judge/judge';
import type { Suite } from '../judge/suite';
import type { LoadedProblem } from '../library/load';
import type { HookName, Site } from '../syntax/hooks';
import { slopeBetween } from './classes';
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
  const known = engineCache.recall<Survey>(slot, sources);
  if (known) return known;

  const [attempt, best] = await Promise.all([
    copyOf(suite, program, METER_HOOKS, rewrite),
    copyOf(suite, reference, METER_HOOKS),
  ]);
  const request = { reference: best, samples: smallInputsOf(suite), seed, isThorough, hasFailed };
  const payload = { ...request, attempt: { ...attempt, mistake } };
  const { answer = [], ending } = await runner.ask('survey', payload, LAST_RESORT_MS);
  const survey = { curves: answer, sites: attempt.sites };
  // A very busy machine can stall a survey that would finish next time.
  const isStalled = ending.kind === 'time-limit' && ending.limit === 'stallMs';
  if (!isStalled) engineCache.store(slot, sources, survey);
  return survey;
}

/** The file may have been saved again since it was judged, so its text is taken from `program`. */
export function copyOf(
  { problem, spec }: LoadedProblem,
  { file, source, code, map }: Program,
  hooks: readonly HookName[],
  rewrite: Target['rewrite'] = (text) => text,
): Promise<MeteredCopy> {
  const slot = `${problem.folderName}.${path.basename(file)}.${shortHash(hooks.join())}`;
  const judged = (text: string, name: string): string =>
    rewrite(name === file ? source : text, name);
  return engineCache.cached(slot, [file, judged(source, file), code, map], async () => {
    const { program, sites } = await compileInstrumented(file, exposedNames(spec), hooks, judged);
    return { program: { file, code: program.code }, sites };
  });
}

function smallInputsOf({ spec, cases }: Suite): unknown[] {
  const [least, greatest] = SAMPLE_SIZES;
  const inputs = cases
    .filter(({ kind, input }) => kind !== 'large' && kind !== 'saved' && input.length < 400)
    .map(({ input }): unknown => JSON.parse(input));
  return inputs
    .filter((input) => spec.size(input) >= least && spec.size(input) <= greatest)
    .slice(0, MAX_SAMPLES);
}

/** What the attempt would take on an input of this size, where the samples can tell. */
export function stepsAt({ attempt }: Curves, size: number): number | undefined {
  const [before, last] = attempt.slice(-2).map((it) => ({ n: it.size, cost: it.steps }));
  if (!last || last.n < before.n * 1.5) return undefined;
  return last.cost * (size / last.n) ** slopeBetween(before, last);
}
