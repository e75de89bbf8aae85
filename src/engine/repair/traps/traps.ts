// Decides which of the things that the failing runs did are worth a note. Right code does most of
// them too, now and then, so each kind needs its own evidence.
import { undeclaredName } from '../../feedback/surroundings';
import type { Failure, Repair } from '../../judge/result';
import { MAX_TRAPS, type Trap, type TrapFacts, type TrapName } from '../../judge/trap';
import { WAS_MODIFIED } from '../../spec/demands';
import type { Spec } from '../../spec/spec';
import { byCost } from '../candidates';
import type { EditRunner } from '../edit-runner';
import type { Check } from '../repair.probe';
import { editsBy, RULES } from '../rules/all';
import type { Code } from '../rules/code';
import { cures, type Edit } from '../rules/edit';
import { failingOf, FEWEST, passingOf, spread } from '../sample';
import { crashIn } from './crash';
import { neverChanged, neverRuns } from './idle';
import { keptState } from './kept-state';
import { type Memo, memosIn } from './memo';
import type { TrapSighting } from './observer';
import { slipsInRecursion } from './recursion';

/**
 * - `seen`: a failing run did it. Nobody means to.
 * - `rare`: next to no passing run did it too, or else `cured`.
 * - `usual`: most failing runs did it, and next to no passing run.
 * - `forbidden`: the verdict is about this very thing.
 * - `cured`: its usual cure mends cases, and breaks next to none.
 * - `typical`: most failing runs did it and no passing run did, or it reached the answer.
 * - `throughout`: next to no run passes, so it is not only the fallback of a search that failed.
 * - `endless`: the run that is shown never ended.
 * - `idle`: part of the code does nothing, and there is no other trap and no complete repair.
 */
type Proof =
  'seen' | 'rare' | 'usual' | 'forbidden' | 'cured' | 'typical' | 'throughout' | 'endless' | 'idle';

const EVIDENCE: Record<TrapName, Proof> = {
  'undeclared-name': 'seen',
  'changed-constant': 'seen',
  'used-too-early': 'seen',
  'missing-method': 'seen',
  'missing-field': 'seen',
  'shared-rows': 'seen',
  'inherited-key': 'seen',
  'boolean-comparator': 'seen',
  'unused-result': 'seen',
  'missing-argument': 'seen',
  'uncalled-method': 'seen',
  'length-or-size': 'seen',
  'return-in-for-each': 'seen',
  'put-back': 'seen',
  'kept-state': 'seen',
  'changed-input': 'forbidden',
  'lost-precision': 'usual',
  'separator-in-data': 'usual',
  'array-key': 'rare',
  'text-sort': 'rare',
  'missing-copy': 'rare',
  'shallow-copy': 'cured',
  'falsy-value': 'cured',
  'for-in': 'cured',
  'string-keys': 'cured',
  'string-number': 'cured',
  'joined-key': 'cured',
  'incomplete-memo-key': 'cured',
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

/** These show again wherever the same value goes, so only the first is news. */
const SPREADING: TrapName[] = [
  'inherited-key',
  'array-key',
  'changed-input',
  'lost-precision',
  'separator-in-data',
];

const SHOWN_STEPS = 30_000;
const ENDLESS_STEPS = 5000;
const RUNS_WATCHED = 40;
const MOST_FAILING = 0.8;
const MAX_RARE = 2;
const MAX_EXAMINED = 10;
const MAX_CURES = 6;
const MENDED_PER_BROKEN = 10;

/** Something that a failing run did. */
export interface Suspicion {
  note: Trap;
  isProven: boolean;
  /** The edit that does most for it. */
  cure?: Edit;
  /** That edit mends more cases than it breaks. */
  isPromising?: boolean;
}

export async function findTraps(
  program: EditRunner,
  codes: Code[],
  checks: Check[],
  { failure, spec }: { failure: Failure; spec: Spec },
): Promise<Suspicion[]> {
  const limit = neverEnds(failure) ? ENDLESS_STEPS : SHOWN_STEPS;
  const shown = { input: JSON.stringify(failure.input), expected: '0', limit, isShown: true };
  const failing = [shown, ...spread(failingOf(checks), RUNS_WATCHED)];
  const passing = spread(passingOf(checks), RUNS_WATCHED);
  const { runs, sites, reached } = await program.observe([...failing, ...passing]);
  const watched = { failed: runs.slice(0, failing.length), passed: runs.slice(failing.length) };
  const noteOn = (file: string, line: number, facts: TrapFacts, input = shown.input): Trap => {
    const code = program.files.find((it) => it.file === file)!.source.split('\n')[line - 1];
    const other = input === shown.input ? undefined : spec.format(JSON.parse(input));
    return { ...facts, kind: 'trap', file, line, code, input: other };
  };
  const isRoundTrip = 'decode' in spec.definition;
  const [encoder, decoder] = spec.entries;
  const kept = isRoundTrip && (await keptState(program, codes, checks, spec.entries));
  if (kept) {
    const facts = { trap: 'kept-state', name: kept.name, encoder, decoder } as const;
    return [{ note: noteOn(kept.file, kept.line, facts), isProven: true }];
  }
  const curing = RULES.filter((it) => it.cures);
  const edits = codes.flatMap((code) => editsBy(curing, code));

  const suspicions: Suspicion[] = [];
  for (const [run, sightings] of watched.failed.entries()) {
    for (const sighting of sightings) {
      const { file, line } = sites[sighting.site];
      const note = noteOn(file, line, sighting.facts, failing[run].input);
      const isWanted = isEffect(note) ? run === 0 : suspicions.length < MAX_EXAMINED;
      // Elsewhere, text that is joined need not be taken apart again.
      if (note.trap === 'separator-in-data' && !isRoundTrip) continue;
      if (!isWanted || suspicions.some((it) => keyOf(it.note) === keyOf(note))) continue;
      const cure = await bestCure(note, edits, program, checks);
      const { edit, mended = 0, broken = 0 } = cure ?? {};
      const isProven = hasEvidence(sighting, watched, failure, mended > MENDED_PER_BROKEN * broken);
      suspicions.push({ note, isProven, cure: edit, isPromising: mended > broken });
    }
  }
  // A key whose parts run together is not one that leaves something out.
  const hasJoinedKey = suspicions.some((it) => it.isProven && it.note.trap === 'joined-key');
  for (const memo of hasJoinedKey ? [] : codes.flatMap(memosIn)) {
    const { file, line, omitted } = memo;
    const { mendsAny, isOnlyFault } = await withoutMemo(memo, program, checks);
    const note = noteOn(file, line, { trap: 'incomplete-memo-key', omitted, isOnlyFault });
    // A sound memo changes no answer, whatever other faults the code has.
    suspicions.push({ note, isProven: mendsAny && (isOnlyFault || omitted.length > 0) });
  }
  // A run that ends early leaves much undone.
  const hasEnded = failure.reason.kind !== 'threw' && !neverEnds(failure);
  for (const code of codes) {
    const idle = [...neverChanged(code), ...(hasEnded ? neverRuns(code, sites, reached) : [])];
    for (const facts of [...slipsInRecursion(code).slice(0, MAX_TRAPS), ...idle.slice(-1)]) {
      const note = noteOn(code.file, facts.line, facts);
      const cure = await bestCure(note, edits, program, checks);
      suspicions.push({ note, isProven: true, cure: cure?.edit });
    }
  }
  const crash = crashIn(failure, codes);
  const { file, line } = failure.location ?? {};
  const note = crash ? noteOn(file!, crash.line ?? line!, crash) : undeclaredName(failure);
  const cure = note && (await bestCure(note, edits, program, checks));
  return note ? [...suspicions, { note, isProven: true, cure: cure?.edit }] : suspicions;
}

function keyOf({ trap, file, line }: Pick<Trap, 'trap' | 'file' | 'line'>): string {
  return `${trap} ${line} ${file}`;
}

/** Such a trap shows where a fault came to light, and its cause may be earlier. */
export function isEffect({ trap }: Trap): boolean {
  return ['typical', 'throughout', 'endless'].includes(EVIDENCE[trap]);
}

function hasEvidence(
  sighting: TrapSighting,
  { failed, passed }: Record<'failed' | 'passed', TrapSighting[][]>,
  failure: Failure,
  isCured: boolean,
): boolean {
  const inPassing = countIn(passed, sighting);
  switch (EVIDENCE[sighting.facts.trap]) {
    case 'seen':
    case 'idle':
      return true;
    case 'rare':
      return isCured || inPassing <= MAX_RARE;
    case 'usual':
      return countIn(failed, sighting) > failed.length / 2 && inPassing <= MAX_RARE;
    case 'forbidden':
      return failure.reason.kind === 'bad-answer' && failure.reason.message.endsWith(WAS_MODIFIED);
    case 'cured':
      return isCured;
    case 'throughout':
      return passed.length < FEWEST;
    case 'endless':
      return neverEnds(failure);
    case 'typical': {
      const isUsual = countIn(failed, sighting) >= MOST_FAILING * failed.length;
      if (isUsual && passed.length >= FEWEST && inPassing === 0) return true;
      const isTelling = !!sighting.hasCrashed || inPassing <= passed.length / 2;
      return isTelling && reachesAnswer(sighting, failure, passed.length > 0);
    }
  }
}

/** Without its memo the code may be too slow for some checks, and those say nothing. */
async function withoutMemo(
  memo: Memo,
  program: EditRunner,
  checks: Check[],
): Promise<{ mendsAny: boolean; isOnlyFault: boolean }> {
  const loose = checks.map((it) => ({ ...it, isLoose: true }));
  const [{ failed, steps }] = await program.runAll([[memo]], loose);
  const mendsAny = checks.some(
    (it, at) => it.isFailing && steps[at] <= it.limit && !failed.includes(at),
  );
  return { mendsAny, isOnlyFault: failed.length === 0 };
}

/** `repaired` is the program after a repair that passes every small case. */
export async function trapsToReport(
  suspicions: Suspicion[],
  checks: Check[],
  repair?: Repair,
  repaired?: EditRunner,
): Promise<Trap[]> {
  const isRepairedAt = ({ file, line }: Trap): boolean =>
    !!repair?.places.some((it) => it.file === file && it.line === line);
  let notes = suspicions
    .filter(
      ({ note, isProven, cure }) =>
        isProven || (cure && isRepairedAt(note) && repair!.rules.includes(cure.rule)),
    )
    .map(({ note }) => note)
    // The pipeline names it for every attempt, also where there is no search.
    .filter(({ trap }) => trap !== 'undeclared-name');
  if (repaired && notes.length > 0) {
    // What the mended code still does is harmless.
    const { runs, sites } = await repaired.observe(spread(failingOf(checks), RUNS_WATCHED));
    const harmless = runs.flat().map(({ site, facts }) => {
      const { file, line } = sites[site];
      const { origins } = repaired.files.find((it) => it.file === file)!;
      return keyOf({ trap: facts.trap, file, line: origins?.[line - 1] ?? line });
    });
    notes = notes.filter((it) => {
      if (it.trap === 'incomplete-memo-key') return it.omitted.length > 0;
      if (EVIDENCE[it.trap] === 'idle') return false;
      // The observer does not see these, so it cannot tell whether they are still there.
      if (it.trap === 'missing-argument' || (it.trap === 'unused-result' && !it.value))
        return isRepairedAt(it);
      if (EVIDENCE[it.trap] === 'cured') return isRepairedAt(it) || it.trap === 'string-keys';
      return !harmless.includes(keyOf(it));
    });
  }
  // One leads to the next: a read past the end makes a NaN, which makes a loop endless.
  const isRepeat = (note: Trap): boolean =>
    SPREADING.includes(note.trap) && notes.find((it) => it.trap === note.trap) !== note;
  const isIdle = ({ trap }: Trap): boolean => EVIDENCE[trap] === 'idle';
  if (notes.every(isIdle)) return notes;
  const causes = notes.filter((it) => !isEffect(it) && !isRepeat(it) && !isIdle(it));
  const effects = notes.filter(isEffect);
  const effect =
    effects.find(({ trap, line }) => trap === 'undefined-arithmetic' && line === effects[0].line) ??
    effects[0];
  const isNews = effect && !causes.some(({ line, input }) => line === effect.line || !input);
  return isNews ? [...causes, effect] : causes;
}

function countIn(runs: TrapSighting[][], { site, facts }: TrapSighting): number {
  return runs.filter((run) => run.some((it) => it.site === site && it.facts.trap === facts.trap))
    .length;
}

async function bestCure(
  trap: Trap,
  edits: Edit[],
  program: EditRunner,
  checks: Check[],
): Promise<{ edit: Edit; mended: number; broken: number } | undefined> {
  const tried = edits
    .filter((it) => cures(it, trap))
    .sort(byCost)
    .slice(0, MAX_CURES);
  const marks = await program.runAll(
    tried.map((it) => [it]),
    checks,
  );
  const effects = marks.flatMap(({ failed, isOut }, index) => {
    const broken = failed.filter((at) => !checks[at].isFailing).length;
    const mended = failingOf(checks).length - (failed.length - broken);
    return isOut ? [] : { edit: tried[index], mended, broken };
  });
  return effects.sort((a, b) => b.mended - b.broken - (a.mended - a.broken))[0];
}

function neverEnds({ reason }: Failure): boolean {
  if (reason.kind === 'threw') return reason.name === 'RangeError';
  return reason.kind === 'time-limit' || reason.kind === 'memory-limit';
}

function reachesAnswer(
  { facts, hasCrashed }: TrapSighting,
  { reason }: Failure,
  isFinished: boolean,
): boolean {
  const nonValue = reason.kind === 'bad-answer' ? reason.nonValue : undefined;
  // Code that passes nothing, and returns nothing, may only be unfinished.
  if (facts.trap === 'missing-return') return isFinished && nonValue === 'undefined';
  if (facts.trap === 'out-of-bounds')
    return !!hasCrashed || !!nonValue || facts.index.includes('.');
  return !!hasCrashed || nonValue === 'NaN';
}
