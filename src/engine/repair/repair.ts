// Explains a failing attempt: the traps that its run fell into, and the edits that mend it.
import { readText } from '../../support/decode';
import type { Evidence } from '../judge/evidence';
import type { Judgement } from '../judge/judgement';
import type { Repair } from '../judge/result';
import type { Runner } from '../judge/runner';
import type { Trap } from '../judge/trap';
import { EditRunner } from './edit-runner';
import { sourceFilesOf } from './editable';
import { BUDGET, type Mend, mendsFrom } from './mends';
import { chooseSample, failingOf } from './sample';
import { Search } from './search';
import { findTraps, trapsToReport } from './traps/traps';

/** `spare` is a shared runner, which takes half of the search. */
export async function explainFault(
  { suite, program, reference, runner }: Evidence,
  judgement: Judgement,
  spare: Runner,
): Promise<{ repair?: Repair; traps: Trap[] }> {
  const [files, best] = [program, reference].map(sourceFilesOf);
  if (!files || !best) return { traps: [] };
  const attempt = new EditRunner([runner, spare], suite.spec, files);
  const [sample] = await Promise.all([
    chooseSample(judgement, attempt, attempt.of(best)),
    // Without its stamp the attempt is sealed in, so it leaves no mark on a shared process.
    spare.load(suite, { ...program, stamp: undefined }),
  ]);
  if (failingOf(sample.checks).length === 0) return { traps: [] };
  const references = suite.problem
    .references()
    .map((file) => sourceFilesOf({ file, source: readText(file), imports: [] }))
    .flatMap((it) => (it ? attempt.of(it) : []));

  const search = await Search.start(attempt, sample, references, BUDGET.first);
  const subject = { failure: judgement.failure!, spec: suite.spec };
  const suspicions = await findTraps(attempt, search.codes, sample.checks, subject);
  const proven = suspicions.filter(({ isProven }) => isProven);
  search.traps = proven.map(({ note }) => note);

  const likeliest = [...proven, ...suspicions.filter(({ isPromising }) => isPromising)];
  const mends = await mendsFrom(search, suite, likeliest.find(({ cure }) => cure)?.cure);
  const repair =
    mends.length > 0 ? repairOf(mends, JSON.stringify(subject.failure.input)) : undefined;
  const repaired = mends.at(-1)?.passes && attempt.of(mends.at(-1)!.after);
  return { repair, traps: await trapsToReport(suspicions, sample.checks, repair, repaired) };
}

function repairOf(mends: Mend[], shownInput: string): Repair {
  const [{ before: originals }] = mends;
  const { after, passes } = mends.at(-1)!;
  const edits = mends.flatMap(({ choice }) => choice.candidate.edits);
  const places = mends.flatMap(({ choice, before }) => {
    const rest = choice.candidate.edits
      .filter(({ file, lines }) => file !== choice.file || !lines.includes(choice.line))
      .map(({ file, lines }) => ({ file, line: lines[0] }));
    return [choice, ...rest].map(({ file, line: now }) => {
      const index = before.findIndex((it) => it.file === file);
      const line = before[index].origins?.[now - 1] ?? now;
      return { file, line, code: originals[index].source.split('\n')[line - 1] };
    });
  });
  const mendsShown = mends.some(({ mendedInputs }) => mendedInputs.includes(shownInput));
  return {
    kind: 'suspect',
    ...places[0],
    places: [...new Map(places.map((it) => [`${it.line} ${it.file}`, it])).values()],
    rules: edits.map(({ rule }) => rule),
    isMissing: edits.every(({ added }) => added),
    passes: passes ?? (mendsShown ? 'shown' : 'some'),
    files: originals
      .map(({ file, source }, index) => ({ file, before: source, after: after[index].source }))
      .filter(({ before, after }) => before !== after),
  };
}
