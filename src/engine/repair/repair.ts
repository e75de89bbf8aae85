// Explains a failing attempt: the traps that its run fell into, and the edits that mend it.
import { readText } from '../../support/decode';
import type { Evidence } from '../judge/evidence';
import type { Judgement } from '../judge/judgement';
import type { Case, Repair } from '../judge/result';
import type { Runner } from '../judge/runner';
import type { Suite } from '../judge/suite';
import type { Trap } from '../judge/trap';
import { judgeInFull } from '../second-round/second-round';
import { EditRunner } from './edit-runner';
import { patched, type SourceFile, sourceFilesOf } from './editable';
import { type Choice, choose } from './ranking';
import type { Edit } from './rules/edit';
import { chooseSample, failingOf, passingOf } from './sample';
import { COMMON_SLIP, Search } from './search';
import { findTraps, trapsToReport } from './traps/traps';

/** In steps: for the first fault, and for each further one. */
const BUDGETS = [7e6, 3e6, 2e6, 1e6];
const PAIR_BUDGET = 2e6;
/** On a large case. */
const QUICK_STEPS = 3e6;
const MAX_JUDGED = 3;
/** An edit that leaves other faults is shown only if it costs no more than this. */
const MOST_PARTIAL_COST = 2.9;

/** It must be this much cheaper if it does not mend the input that is shown. */
const ON_OTHER_INPUTS = 0.3;

/** One fault, mended. */
interface Mend {
  choice: Choice;
  before: SourceFile[];
  after: SourceFile[];
  /** It is believable by itself, even if other faults stay unexplained. */
  standsAlone: boolean;
  mendedInputs: string[];
  /** Set if it was the last fault. */
  passes?: 'all' | 'small';
}

export async function explainFault(
  { suite, program, reference, runner }: Evidence,
  judgement: Judgement,
): Promise<{ repair?: Repair; traps: Trap[] }> {
  const [files, best] = [program, reference].map(sourceFilesOf);
  if (!files || !best) return { traps: [] };
  const attempt = new EditRunner(runner, suite.spec, files);
  const sample = await chooseSample(judgement, attempt, attempt.of(best));
  if (failingOf(sample.checks).length === 0) return { traps: [] };
  const references = suite.problem
    .references()
    .map((file) => sourceFilesOf({ file, source: readText(file), imports: [] }))
    .flatMap((it) => (it ? attempt.of(it) : []));

  const search = await Search.start(attempt, sample, references, BUDGETS[0]);
  const subject = { failure: judgement.failure!, spec: suite.spec };
  const suspicions = await findTraps(attempt, search.codes, sample.checks, subject);
  const proven = suspicions.filter(({ isProven }) => isProven);
  search.traps = proven.map(({ note }) => note);

  const mends = await mendsFrom(search, suite, proven.find(({ cure }) => cure)?.cure);
  const passes = mends.at(-1)?.passes;
  const doubtful = passes ? -1 : mends.findIndex(({ standsAlone }) => !standsAlone);
  const shown = doubtful < 0 ? mends : mends.slice(0, doubtful);
  const repair =
    shown.length > 0 ? repairOf(shown, JSON.stringify(subject.failure.input)) : undefined;
  const repaired = passes && attempt.of(shown.at(-1)!.after);
  return { repair, traps: await trapsToReport(suspicions, sample.checks, repair, repaired) };
}

/** Mends one fault after another. `cure` is a way forward where no edit mends any case by itself. */
async function mendsFrom(search: Search, suite: Suite, cure?: Edit, depth = 0): Promise<Mend[]> {
  const { program } = search;
  const whole = await wholeMend(search, suite, () => search.bestWhole());
  // Where unrelated lines are as likely as each other, a wrong one is worse than none.
  if (whole) return whole.choice.isClear || depth > 0 ? [whole] : [];

  const part = await search.bestPart();
  // Any edit that makes a bad memo miss more often mends some cases.
  const hasBadMemo = search.traps.some(({ trap }) => trap === 'incomplete-memo-key');
  if (hasBadMemo) return [];
  const mendsFirst = part?.mended.includes(failingOf(search.sample.checks)[0]);
  const most = MOST_PARTIAL_COST - (mendsFirst ? 0 : ON_OTHER_INPUTS);
  // Any constant answer is right for some inputs, which explains nothing.
  const right = [...passingOf(search.sample.checks), ...(part?.mended ?? [])];
  const isLucky = right.every(({ expected }) => expected === right[0].expected);
  const isBelievable = part?.isClear && part.candidate.cost <= most && !isLucky;
  const choice = cure && !isBelievable ? choose([{ edits: [cure], cost: cure.cost }]) : part;
  if (depth === 0 && !isBelievable && !cure) {
    const pair = await wholeMend(search, suite, () => search.bestPair(PAIR_BUDGET));
    if (pair) return pair.choice.isClear ? [pair] : [];
  }
  if (!choice) return [];
  const after = patched(program.files, choice.candidate.edits);
  if (!after) return [];
  const mendedInputs = isBelievable ? part.mended.map(({ input }) => input) : [];
  const mend = { choice, before: program.files, after, standsAlone: !!isBelievable, mendedInputs };
  if (depth + 1 === BUDGETS.length) return [mend];
  const next = await search.after(after, BUDGETS[depth + 1]);
  return [mend, ...(next ? await mendsFrom(next, suite, undefined, depth + 1) : [])];
}

/** The best candidate that the judge itself accepts. */
async function wholeMend(
  search: Search,
  suite: Suite,
  best: () => Promise<Choice | undefined>,
): Promise<Mend | undefined> {
  const before = search.program.files;
  for (let judged = 0; judged < MAX_JUDGED; judged++) {
    const choice = await best();
    if (!choice) return undefined;
    const after = patched(before, choice.candidate.edits)!;
    const { failure, verdict, runs } = await judgeEdited(suite, after, search.program.runner);
    const last = runs.at(-1)?.testCase;
    if (!failure || (verdict.endsWith('-limit') && last?.kind === 'large')) {
      if (failure && (await madeItSlow(choice, last!, search.program))) return undefined;
      const passes = failure ? 'small' : 'all';
      return { choice, before, after, passes, standsAlone: true, mendedInputs: [] };
    }
    await search.refute(choice.candidate, last?.kind === 'large' ? undefined : last);
    if (verdict.endsWith('-limit')) return undefined;
  }
  return undefined;
}

function judgeEdited(suite: Suite, files: SourceFile[], runner: Runner): Promise<Judgement> {
  const rewrite = (source: string, file: string): string =>
    files.find((it) => it.file === file)?.source ?? source;
  return judgeInFull(suite, { file: files[0].file, rewrite }, { runner, stopAtFailure: true });
}

/** Whether the code was quick on the case before an edit that is more than a common slip. */
async function madeItSlow(
  { candidate }: Choice,
  slow: Case,
  program: EditRunner,
): Promise<boolean> {
  if (candidate.edits.every(({ cost }) => cost <= COMMON_SLIP)) return false;
  const [{ steps }] = await program.runAll([[]], [{ ...slow, limit: QUICK_STEPS }]);
  return steps[0] <= QUICK_STEPS;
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
