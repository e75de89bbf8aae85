// Right code does most of the things that a trap is made of, now and then. So each kind of trap needs
// its own evidence.
import type { Failure } from '../../judge/result';
import type { Trap, TrapFacts, TrapName } from '../../judge/trap';
import { WAS_MODIFIED } from '../../spec/demands';
import type { Patch } from '../editable';
import type { EditRunner } from '../edit-runner';
import { effectOf } from '../partial';
import type { Check } from '../repair.probe';
import { FEWEST, passingOf } from '../sample';
import type { TrapSighting } from './observer';

/**
 * - `seen`: a failing run did it. Nobody means to.
 * - `written`: it stands in the code, and a failing run got there.
 * - `rare`: next to no passing run did it too, or else `cured`.
 * - `usual`: most failing runs did it, and next to no passing run.
 * - `forbidden`: the verdict is about this very thing.
 * - `cured`: its usual cure mends cases, and breaks next to none.
 * - `felt`: `cured`, or its cure changes an answer and breaks few cases. In right code it changes none.
 * - `typical`: most failing runs did it and no passing run did, or it reached the answer.
 * - `throughout`: next to no run passes, so it is not only the fallback of a search that failed.
 * - `endless`: the run that is shown never ended.
 * - `idle`: part of the code does nothing, and there is no other trap.
 */
type Proof =
  | 'seen'
  | 'written'
  | 'rare'
  | 'usual'
  | 'forbidden'
  | 'cured'
  | 'felt'
  | 'typical'
  | 'throughout'
  | 'endless'
  | 'idle';

export const EVIDENCE: Record<TrapName, Proof> = {
  'undeclared-name': 'seen',
  'changed-constant': 'seen',
  'used-too-early': 'seen',
  'missing-method': 'seen',
  'missing-field': 'seen',
  'shared-rows': 'seen',
  'inherited-key': 'seen',
  'boolean-comparator': 'seen',
  'unused-result': 'seen',
  'missing-argument': 'written',
  'dropped-result': 'written',
  'uncalled-method': 'seen',
  'length-or-size': 'seen',
  'return-in-for-each': 'seen',
  'put-back': 'seen',
  'kept-state': 'seen',
  'changed-input': 'forbidden',
  'lost-precision': 'usual',
  'separator-in-data': 'usual',
  'array-key': 'seen',
  'text-sort': 'rare',
  'missing-copy': 'rare',
  'shallow-copy': 'felt',
  'second-name': 'cured',
  'accidental-global': 'felt',
  'falsy-value': 'cured',
  'for-in': 'cured',
  'string-keys': 'cured',
  'string-number': 'cured',
  'joined-key': 'cured',
  'incomplete-memo-key': 'felt',
  'undefined-arithmetic': 'typical',
  'not-a-number': 'typical',
  'missing-key': 'typical',
  'null-access': 'typical',
  'out-of-bounds': 'typical',
  'missing-return': 'typical',
  'wrong-type': 'throughout',
  'endless-loop': 'endless',
  'endless-recursion': 'endless',
  'never-changed': 'idle',
  'never-runs': 'idle',
};

const MOST_FAILING = 0.8;
const MAX_RARE = 2;
const MENDED_PER_BROKEN = 10;

/** What a cure does to the checks. */
export interface Trial {
  mended: number;
  broken: number;
  passesAll: boolean;
  /** It changed an answer, and most checks that passed still do. Another fault may break some. */
  isFelt: boolean;
}

export type Watched = Record<'failed' | 'passed', TrapSighting[][]>;

/** Such a trap shows where a fault came to light, and its cause may be earlier. */
export function isEffect({ trap }: Trap): boolean {
  return ['typical', 'throughout', 'endless'].includes(EVIDENCE[trap]);
}

/** Such an effect is worth a note on any failing input, and not only on the one that is shown. */
export function isRarelyHarmless({ trap }: TrapFacts): boolean {
  return trap === 'undefined-arithmetic';
}

/** There is none for a cure that does not load. A check that runs out of steps is not mended. */
export async function trialsOf(
  cures: Patch[],
  program: EditRunner,
  checks: Check[],
): Promise<(Trial | undefined)[]> {
  if (cures.length === 0) return [];
  const [own, ...all] = await program.runAll([[], ...cures], checks, true);
  return all.map((marks) => {
    if (marks.isOut) return undefined;
    const { mended, broken } = effectOf(marks, checks);
    const hasEnded = (it: Check): boolean => marks.steps[checks.indexOf(it)] <= it.limit;
    const isChanged = marks.answers?.some(
      (it, at) => it && own.answers?.[at] && it !== own.answers[at],
    );
    return {
      mended: mended.filter(hasEnded).length,
      broken: broken.length,
      passesAll: marks.failed.length === 0,
      isFelt: !!isChanged && broken.length < passingOf(checks).length / 2,
    };
  });
}

/** The evidence that needs no sighting. */
export function isProvenBy(trial: Trial | undefined, trap: TrapName): boolean {
  const isCured = !!trial && trial.mended > MENDED_PER_BROKEN * trial.broken;
  switch (EVIDENCE[trap]) {
    case 'seen':
    case 'written':
    case 'idle':
      return true;
    case 'rare':
    case 'cured':
      return isCured;
    case 'felt':
      return isCured || !!trial?.isFelt;
    default:
      return false;
  }
}

/** The evidence that lies in which runs did it, and in how the one that is shown failed. */
export function isProvenByRuns(
  sighting: TrapSighting,
  { failed, passed }: Watched,
  failure: Failure,
): boolean {
  if (sighting.isPlain) return true;
  const inPassing = countIn(passed, sighting);
  switch (EVIDENCE[sighting.facts.trap]) {
    case 'rare':
      return inPassing <= MAX_RARE;
    case 'usual':
      return countIn(failed, sighting) > failed.length / 2 && inPassing <= MAX_RARE;
    case 'forbidden':
      return failure.reason.kind === 'bad-answer' && failure.reason.message.endsWith(WAS_MODIFIED);
    case 'throughout':
      return passed.length < FEWEST;
    case 'endless':
      return neverEnds(failure);
    case 'typical': {
      const isUsual =
        isRarelyHarmless(sighting.facts) ||
        countIn(failed, sighting) >= MOST_FAILING * failed.length;
      if (isUsual && passed.length >= FEWEST && inPassing === 0) return true;
      const isTelling = !!sighting.hasCrashed || inPassing <= passed.length / 2;
      return isTelling && reachesAnswer(sighting, failure, passed.length > 0);
    }
    default:
      return false;
  }
}

function countIn(runs: TrapSighting[][], { site, facts }: TrapSighting): number {
  return runs.filter((run) => run.some((it) => it.site === site && it.facts.trap === facts.trap))
    .length;
}

export function neverEnds({ reason }: Failure): boolean {
  if (reason.kind === 'threw') return reason.name === 'RangeError';
  return reason.kind === 'time-limit' || reason.kind === 'memory-limit';
}

function reachesAnswer(
  { facts, hasCrashed }: TrapSighting,
  { reason, actual }: Failure,
  isFinished: boolean,
): boolean {
  const inText = /NaN|undefined/.exec(JSON.stringify(actual) ?? '')?.[0];
  const nonValue = reason.kind === 'bad-answer' ? reason.nonValue : inText;
  // Code that passes nothing, and returns nothing, may only be unfinished.
  if (facts.trap === 'missing-return') return isFinished && nonValue === 'undefined';
  if (facts.trap === 'out-of-bounds')
    return !!hasCrashed || !!nonValue || facts.index.includes('.');
  return !!hasCrashed || nonValue === 'NaN';
}
