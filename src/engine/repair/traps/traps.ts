// Gathers what the failing runs did, and decides which of it is worth a note.
import { undeclaredName } from '../../feedback/surroundings';
import type { Failure, Repair } from '../../judge/result';
import { MAX_TRAPS, type Trap, type TrapFacts, type TrapName } from '../../judge/trap';
import type { Spec } from '../../spec/spec';
import type { Site } from '../../syntax/hooks';
import { lineOf } from '../../syntax/parse';
import { byCost } from '../candidates';
import type { EditRunner } from '../edit-runner';
import type { Check } from '../repair.probe';
import { editsBy, RULES } from '../rules/all';
import { Code } from '../rules/code';
import { cures, type Edit } from '../rules/edit';
import { usageOf } from '../rules/usage';
import { failingOf, passingOf, spread } from '../sample';
import { crashIn } from './crash';
import {
  EVIDENCE,
  isEffect,
  isProvenBy,
  isProvenByRuns,
  isRarelyHarmless,
  neverEnds,
  type Trial,
  trialsOf,
} from './evidence';
import { neverChanged, neverRuns } from './idle';
import { keptState } from './kept-state';
import { memosIn } from './memo';
import { slipsIn } from './slips';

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
const MAX_EXAMINED = 10;
const MAX_CURES = 6;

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

  const examine = async (note: Trap, isProven = false): Promise<Suspicion> => {
    const tried = edits
      .filter((it) => cures(it, note))
      .sort(byCost)
      .slice(0, MAX_CURES);
    const trials = await trialsOf(
      tried.map((it) => [it]),
      program,
      checks,
    );
    const netOf = (it?: Trial): number => (it ? it.mended - it.broken : -Infinity);
    const [best] = trials.toSorted((a, b) => netOf(b) - netOf(a) || 0);
    return {
      note,
      isProven: isProven || isProvenBy(best, note.trap),
      cure: best && tried[trials.indexOf(best)],
      isPromising: netOf(best) > 0,
    };
  };

  const suspicions: Suspicion[] = [];
  for (const [run, sightings] of watched.failed.entries()) {
    for (const sighting of sightings) {
      const site = sites[sighting.site];
      const note = noteOn(site.file, lineOfSite(site), sighting.facts, failing[run].input);
      const isWanted = isEffect(note)
        ? run === 0 || isRarelyHarmless(note)
        : suspicions.length < MAX_EXAMINED;
      // Elsewhere, text that is joined need not be taken apart again.
      if (note.trap === 'separator-in-data' && !isRoundTrip) continue;
      if (!isWanted || suspicions.some((it) => keyOf(it.note) === keyOf(note))) continue;
      suspicions.push(await examine(note, isProvenByRuns(sighting, watched, failure)));
    }
  }
  // A key whose parts run together is not one that leaves something out.
  const hasJoinedKey = suspicions.some((it) => it.isProven && it.note.trap === 'joined-key');
  // Without its memo the code may be too slow for some checks, and those say nothing.
  const loose = checks.map((it) => ({ ...it, isLoose: true }));
  for (const memo of hasJoinedKey ? [] : codes.flatMap(memosIn)) {
    const { file, line, keys, omitted } = memo;
    const [without] = await trialsOf([[memo]], program, loose);
    const isOnlyFault = !!without?.passesAll && without.mended > 0;
    // A sound memo changes no answer, whatever other faults the code has.
    const changesAnswers = !!without && (without.mended > 0 || without.isFelt);
    if (!isOnlyFault && !(changesAnswers && omitted.length > 0)) continue;
    const facts = { trap: 'incomplete-memo-key', omitted, isOnlyFault } as const;
    const isKeyApart = keys.length === 1 && omitted.length > 0;
    suspicions.push(await examine(noteOn(file, isKeyApart ? lineOf(keys[0]) : line, facts), true));
  }
  // A run that ends early leaves much undone.
  const hasEnded = failure.reason.kind !== 'threw' && !neverEnds(failure);
  for (const code of codes) {
    const idle = [...neverChanged(code), ...(hasEnded ? neverRuns(code, sites, reached) : [])];
    for (const facts of [...slipsIn(code).slice(0, MAX_TRAPS), ...idle.slice(-1)])
      suspicions.push(await examine(noteOn(code.file, facts.line, facts)));
  }
  const crash = crashIn(failure, codes);
  const { file, line } = failure.location ?? {};
  const note = crash ? noteOn(file!, crash.line ?? line!, crash) : undeclaredName(failure);
  return note ? [...suspicions, await examine(note, true)] : suspicions;
}

/** In a chain of calls over several lines, that is the line of the method's name. */
function lineOfSite({ kind, line, text, name, parts: [receiver] }: Site): number {
  const at = kind === 'call' && name && receiver ? text.indexOf(name, receiver.length) : 0;
  return line + text.slice(0, Math.max(0, at)).split('\n').length - 1;
}

function keyOf({ trap, file, line }: Pick<Trap, 'trap' | 'file' | 'line'>): string {
  return `${trap} ${line} ${file}`;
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
      const [{ file }, line] = [sites[site], lineOfSite(sites[site])];
      const { origins } = repaired.files.find((it) => it.file === file)!;
      return keyOf({ trap: facts.trap, file, line: origins?.[line - 1] ?? line });
    });
    const stillIdle = repaired.files.flatMap(
      ({ file, text }) => usageOf(new Code(file, text)).unchanged,
    );
    notes = notes.filter((it) => {
      if (it.trap === 'never-changed') return !stillIdle.some(({ name }) => name === it.name);
      if (it.trap === 'incomplete-memo-key') return it.omitted.length > 0;
      if (it.trap === 'never-runs') return false;
      if (['written', 'cured', 'felt'].includes(EVIDENCE[it.trap]))
        return isRepairedAt(it) || it.trap === 'string-keys';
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
