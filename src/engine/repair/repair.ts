// Explains a failing attempt: the traps that its run fell into, and the edits that mend it.
import { readText } from '../../support/decode';
import type { Evidence } from '../judge/evidence';
import type { Judgement } from '../judge/judgement';
import type { Repair } from '../judge/result';
import type { Trap } from '../judge/trap';
import { byCost } from './candidates';
import { EditRunner } from './edit-runner';
import { sourceFilesOf } from './editable';
import { BUDGET, type Mend, mendsFrom } from './mends';
import { cures, type Edit } from './rules/edit';
import { COMMON_SLIP } from './rules/rule';
import { chooseSample, failingOf } from './sample';
import { Search } from './search';
import { isEffect } from './traps/evidence';
import { findTraps, trapsToReport } from './traps/traps';

/** A fault that shows on a smaller share of the cases is most often a special case left out. */
const RARE = 0.05;
/** More edits than this can make almost any code pass. */
const MOST_EDITS = 3;
/** Rare slips seldom come together. This is the most that two may cost, and what a third adds. */
const SEVERAL = { two: 3.8, further: 1.5 };
/** An edit that costs more, and leaves a read past an end, has mostly just got round that read. */
const BESIDE_STRAY_READ = 2;

export async function explainFault(
  { suite, program, reference, runner }: Evidence,
  judgement: Judgement,
): Promise<{ repair?: Repair; traps: Trap[] }> {
  const [files, best] = [program, reference].map(sourceFilesOf);
  if (!files || !best) return { traps: [] };
  const attempt = new EditRunner(runner, suite.spec, files);
  const sample = await chooseSample(judgement, attempt, attempt.of(best));
  if (failingOf(sample.checks).length === 0) return { traps: [] };
  // What a binary search could borrow from a scan is the whole scan.
  const isHalving = suite.spec.definition.growth?.target === 'log n';
  const references = (isHalving ? [reference.file] : suite.problem.references())
    .map((file) => sourceFilesOf({ file, source: readText(file), imports: [] }))
    .flatMap((it) => (it ? attempt.of(it) : []));

  const search = await Search.start(attempt, sample, references, BUDGET.first);
  const subject = { failure: judgement.failure!, spec: suite.spec };
  const suspicions = await findTraps(attempt, search.codes, sample.checks, subject);
  const proven = suspicions.filter(({ isProven }) => isProven);
  search.traps = proven.map(({ note }) => note);

  const likeliest = [...proven, ...suspicions.filter(({ isPromising }) => isPromising)];
  const cure = likeliest.find((it) => it.cure)?.cure;
  const mends = search.traps.some((it) => isWholeIdea(it, judgement))
    ? []
    : await mendsFrom(search, suite, cure);
  const repair = mends.length > 0 ? repairOf(mends, search.traps, judgement) : undefined;
  // An edit that may only work around the fault does not show that a trap is harmless.
  const isMended = mends.at(-1)?.passes && !repair!.isDoubtful;
  const repaired = isMended ? attempt.of(mends.at(-1)!.after) : undefined;
  return { repair, traps: await trapsToReport(suspicions, sample.checks, repair, repaired) };
}

/** Whether the trap is the attempt's very plan, which a small edit could only hide. */
function isWholeIdea({ trap }: Trap, { notes }: Judgement): boolean {
  const isKnownMistake = notes.some(({ kind }) => kind === 'mistake');
  return (
    trap === 'separator-in-data' ||
    trap === 'kept-state' ||
    (trap === 'changed-input' && isKnownMistake)
  );
}

function repairOf(mends: Mend[], traps: Trap[], { failure, runs, verdict }: Judgement): Repair {
  const [{ before: originals }] = mends;
  const { after, passes } = mends.at(-1)!;
  const edits = mends.flatMap(({ choice }) => choice.candidate.edits);
  const located = mends.flatMap(({ choice, before }) =>
    choice.candidate.edits.map(({ file, lines, cost }) => {
      const now = file === choice.file && lines.includes(choice.line) ? choice.line : lines[0];
      const index = before.findIndex((it) => it.file === file);
      const line = before[index].origins?.[now - 1] ?? now;
      return { cost, place: { file, line, code: originals[index].source.split('\n')[line - 1] } };
    }),
  );
  // The commonest slip is the surest, and so comes first. The order of a partial repair is its proof.
  const places = (passes ? located.toSorted(byCost) : located).map(({ place }) => place);
  const shownInput = JSON.stringify(failure!.input);
  const mendsShown = mends.some(({ mendedInputs }) => mendedInputs.includes(shownInput));
  // A broken limit ends the run, so it says nothing of how many cases fail.
  const isRare =
    !verdict.endsWith('-limit') && runs.filter(({ reason }) => reason).length < RARE * runs.length;
  // Where faults remain, only a trap in the run shows that an edit does more than shift the answers.
  const isCure = (edit: Edit): boolean =>
    edit.cost <= COMMON_SLIP && traps.some((trap) => !isEffect(trap) && cures(edit, trap));
  const guesses = edits.filter(({ isBlind, isNudge }) => isBlind || isNudge).length;
  const cost = mends.reduce((sum, { choice }) => sum + choice.candidate.cost, 0);
  const isFarFetched =
    guesses > 0 && edits.length > 1 && cost > SEVERAL.two + SEVERAL.further * (edits.length - 2);
  const last = mends.at(-1)!.choice.candidate;
  return {
    kind: 'suspect',
    ...places[0],
    places: [...new Map(places.map((it) => [`${it.line} ${it.file}`, it])).values()],
    rules: edits.map(({ rule }) => rule),
    isMissing: edits.every(({ added }) => added),
    isDoubtful:
      (!passes && !edits.every(isCure)) ||
      (isRare && edits.some(({ isBlind }) => isBlind)) ||
      (guesses > 1 && edits.length > 2) ||
      isFarFetched ||
      (!!last.hasStrayReads && cost > BESIDE_STRAY_READ) ||
      edits.length > MOST_EDITS,
    passes: passes ?? (mendsShown ? 'shown' : 'some'),
    files: originals
      .map(({ file, source }, index) => ({ file, before: source, after: after[index].source }))
      .filter(({ before, after }) => before !== after),
  };
}
