// Points at something that the failing run did, where the runs that pass do not do it.
import type { Failure, Symptom } from '../judge/result';
import type { EditRunner } from './edit-runner';
import { OBSERVER_HOOKS, type Sighting } from './observer';
import { spread, type TestSample } from './sample';

export interface Observation {
  file: string;
  line: number;
  symptom: Symptom;
}

const RUNS_COMPARED = 24;
const MIN_PASSING = 4;
const MOST_FAILING = 0.8;
const SHOWN_LIMIT = 5000;
/** Right code does these on purpose. The others are hardly ever meant. */
const OFTEN_MEANT: Symptom['kind'][] = ['bad-index', 'nan', 'no-return'];

/** The values in the symptom are from the input that the report shows. */
export async function findSymptom(
  editRunner: EditRunner,
  sample: TestSample,
  failure: Failure,
): Promise<Observation | undefined> {
  const shown = { input: JSON.stringify(failure.input), expected: '0', limit: SHOWN_LIMIT };
  const failing = sample.failing.slice(0, RUNS_COMPARED);
  const passing = spread(sample.passing, RUNS_COMPARED * 2);
  const { code, sites } = editRunner.instrumented(OBSERVER_HOOKS);
  const tests = [shown, ...failing, ...passing].map((it) => ({
    ...it,
    limit: Math.min(it.limit, SHOWN_LIMIT),
  }));
  const [own, ...others] = (await editRunner.ask('observe', { code, sites, tests })) ?? [[]];

  const shareOf = ({ site, symptom }: Sighting, runs: Sighting[][]): number =>
    runs.filter((run) => run.some((it) => it.site === site && it.symptom.kind === symptom.kind))
      .length / (runs.length || 1);
  const explains = (sighting: Sighting): boolean => {
    const { symptom, site } = sighting;
    if (symptom.kind === 'stuck-loop' || symptom.kind === 'endless-recursion')
      return neverEnds(failure);
    if (symptom.kind === 'bad-index' && symptom.index.includes('.')) return true;
    if (shareOf(sighting, others.slice(0, failing.length)) < MOST_FAILING) return false;
    const inPassing = shareOf(sighting, others.slice(failing.length));
    if (!OFTEN_MEANT.includes(symptom.kind)) return inPassing <= 0.5;
    if (reachesAnswer(symptom, sites[site].line, failure, passing.length > 0))
      return inPassing <= 0.5;
    return passing.length >= MIN_PASSING && inPassing === 0;
  };
  // The earliest, since one leads to the next: a read past the end makes a NaN.
  const found = own.find(explains);
  return (
    found && { file: sites[found.site].file, line: sites[found.site].line, symptom: found.symptom }
  );
}

function neverEnds({ reason }: Failure): boolean {
  if (reason.kind === 'threw') return reason.name === 'RangeError';
  return reason.kind === 'time-limit' || reason.kind === 'memory-limit';
}

function reachesAnswer(
  symptom: Symptom,
  line: number,
  failure: Failure,
  isFinished: boolean,
): boolean {
  const { reason, location } = failure;
  const nonValue = reason.kind === 'bad-answer' ? reason.nonValue : undefined;
  if (symptom.kind === 'nan') return nonValue === 'NaN';
  // Code that passes nothing, and returns nothing, may only be unfinished.
  if (symptom.kind === 'no-return') return isFinished && nonValue === 'undefined';
  if (symptom.kind !== 'bad-index') return false;
  const hasCrashed =
    reason.kind === 'threw' && reason.message.includes('undefined') && location?.line === line;
  return hasCrashed || nonValue !== undefined;
}
