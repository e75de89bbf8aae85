// Decides which of the things that the failing runs did are worth a note. Right code does most of
// them too, now and then, so each kind needs its own evidence.
import { undeclaredName } from '../../feedback/surroundings';
import type { Failure, Repair } from '../../judge/result';
import type { Trap, TrapFacts, TrapName } from '../../judge/trap';
import type { Spec } from '../../spec/spec';
import { byCost } from '../candidates';
import type { EditRunner } from '../edit-runner';
import type { Check } from '../repair.probe';
import { editsBy, RULES } from '../rules/all';
import type { Code } from '../rules/code';
import { cures, type Edit } from '../rules/edit';
import { failingOf, passingOf, spread } from '../sample';
import { memosIn } from './memo';
import type { TrapSighting } from './observer';

/**
 * - `seen`: a failing run did it. Nobody means to.
 * - `rare`: next to no passing run did it too, or else `cured`.
 * - `cured`: its usual cure mends cases, and breaks next to none.
 * - `typical`: most failing runs did it and no passing run did, or it reached the answer.
 * - `endless`: the run that is shown never ended.
 */
const EVIDENCE: Record<TrapName, 'seen' | 'rare' | 'cured' | 'typical' | 'endless'> = {
  'undeclared-name': 'seen',
  'shared-rows': 'seen',
  'inherited-key': 'seen',
  'boolean-comparator': 'seen',
  'unused-result': 'seen',
  'uncalled-method': 'seen',
  'return-in-for-each': 'seen',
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
  'out-of-bounds': 'typical',
  'missing-return': 'typical',
  'endless-loop': 'endless',
  'endless-recursion': 'endless',
};

const SHOWN_STEPS = 30_000;
const ENDLESS_STEPS = 5000;
const RUNS_WATCHED = 40;
const MIN_PASSING = 4;
const MOST_FAILING = 0.8;
const MAX_RARE = 2;
const MAX_EXAMINED = 10;
const MAX_CURES = 6;

/** Something that a failing run did. */
export interface Suspicion {
  note: Trap;
  isProven: boolean;
  /** The edit that does most for it. */
  cure?: Edit;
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
  const { runs, sites } = await program.observe([...failing, ...passing]);
  const [failed, passed] = [runs.slice(0, failing.length), runs.slice(failing.length)];
  const noteOn = (file: string, line: number, facts: TrapFacts, input = shown.input): Trap => {
    const code = program.files.find((it) => it.file === file)!.source.split('\n')[line - 1];
    const other = input === shown.input ? undefined : spec.format(JSON.parse(input));
    return { ...facts, kind: 'trap', file, line, code, input: other };
  };
  const edits = codes.flatMap((code) =>
    editsBy(
      RULES.filter((it) => it.cures),
      code,
    ),
  );

  const suspicions: Suspicion[] = [];
  for (const [run, sightings] of failed.entries()) {
    for (const sighting of sightings) {
      const { site, facts } = sighting;
      const { file, line } = sites[site];
      const evidence = EVIDENCE[facts.trap];
      const isKnown = suspicions.some(
        ({ note }) => note.trap === facts.trap && note.line === line && note.file === file,
      );
      const isLocal = evidence === 'typical' || evidence === 'endless';
      if (isKnown || (isLocal && run > 0) || (!isLocal && suspicions.length >= MAX_EXAMINED))
        continue;
      const note = noteOn(file, line, facts, failing[run].input);
      const [inFailing, inPassing] = [failed, passed].map((list) => countIn(list, sighting));
      const cure = isLocal
        ? undefined
        : await bestCure(
            edits.filter((it) => cures(it, note)),
            program,
            checks,
          );
      const isTypical =
        inFailing >= MOST_FAILING * failed.length &&
        passed.length >= MIN_PASSING &&
        inPassing === 0;
      const isProven = {
        seen: true,
        rare: inPassing <= MAX_RARE || !!cure?.helps,
        cured: !!cure?.helps,
        typical:
          isTypical ||
          (reachesAnswer(sighting, failure, passed.length > 0) &&
            (!!sighting.hasCrashed || inPassing <= passed.length / 2)),
        endless: neverEnds(failure),
      }[evidence];
      suspicions.push({ note, isProven, cure: cure?.edit });
    }
  }
  for (const { file, line, omitted, splices } of codes.flatMap(memosIn)) {
    const loose = checks.map((it) => ({ ...it, isLoose: true }));
    const [{ failed: wrong, steps }] = await program.runAll([[{ file, splices }]], loose);
    const mends = checks.some(({ isFailing, limit }, at) => isFailing && steps[at] <= limit);
    const isExplained = suspicions.some(
      ({ note, isProven }) => isProven && note.trap === 'joined-key',
    );
    if (wrong.length > 0 || !mends || isExplained) continue;
    suspicions.push({
      note: noteOn(file, line, { trap: 'incomplete-memo-key', omitted }),
      isProven: true,
    });
  }
  const note = undeclaredName(failure);
  if (note) {
    const cure = await bestCure(
      edits.filter((it) => cures(it, note)),
      program,
      checks,
    );
    suspicions.push({ note, isProven: true, cure: cure?.edit });
  }
  return suspicions;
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
      return `${facts.trap} ${file} ${origins?.[line - 1] ?? line}`;
    });
    notes = notes.filter((it) => {
      if (it.trap === 'incomplete-memo-key') return it.omitted.length > 0;
      if (EVIDENCE[it.trap] === 'cured') return isRepairedAt(it) || it.trap === 'string-keys';
      return !harmless.includes(`${it.trap} ${it.file} ${it.line}`);
    });
  }
  // One leads to the next: a read past the end makes a NaN, which makes a loop endless.
  const isEffect = ({ trap }: Trap): boolean => /typical|endless/.test(EVIDENCE[trap]);
  const [causes, effects] = [notes.filter((it) => !isEffect(it)), notes.filter(isEffect)];
  const effect =
    effects.find(({ trap, line }) => trap === 'undefined-arithmetic' && line === effects[0].line) ??
    effects[0];
  const isNews = effect && !causes.some(({ line }) => line === effect.line);
  return isNews ? [...causes, effect] : causes;
}

function countIn(runs: TrapSighting[][], { site, facts }: TrapSighting): number {
  return runs.filter((run) => run.some((it) => it.site === site && it.facts.trap === facts.trap))
    .length;
}

async function bestCure(
  edits: Edit[],
  program: EditRunner,
  checks: Check[],
): Promise<{ edit: Edit; helps: boolean } | undefined> {
  const tried = edits.toSorted(byCost).slice(0, MAX_CURES);
  const marks = await program.runAll(
    tried.map((it) => [it]),
    checks,
  );
  const left = marks.map(({ failed, isOut }) => (isOut ? Infinity : failed.length));
  const best = left.indexOf(Math.min(...left));
  if (best < 0) return undefined;
  const broken = marks[best].failed.filter((at) => !checks[at].isFailing).length;
  const mended = failingOf(checks).length - (left[best] - broken);
  return { edit: tried[best], helps: mended > 4 * broken };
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
