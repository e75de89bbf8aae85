// Mends one fault after another, and has the judge confirm the result.
import type { Judgement } from '../judge/judgement';
import type { Case } from '../judge/result';
import type { Runner } from '../judge/runner';
import type { Suite } from '../judge/suite';
import type { TrapName } from '../judge/trap';
import { judgeInFull } from '../second-round/second-round';
import { alone } from './candidates';
import type { EditRunner } from './edit-runner';
import { patched, type SourceFile } from './editable';
import type { PartChoice } from './partial';
import { type Choice, choose, MARGIN } from './ranking';
import type { Check } from './repair.probe';
import { cures, type Edit } from './rules/edit';
import { COMMON_SLIP } from './rules/rule';
import { failingOf, FEWEST, passingOf } from './sample';
import type { Search } from './search';

/** In steps. No search for a further fault begins after `lastStart`. */
export const BUDGET = { first: 7e6, further: 2e6, lastStart: 11.5e6, pairs: 1.5e6 };
/** At each depth, how many edits are tried as a way to the next fault. */
const WAYS_FORWARD = [3, 1];
/** On a large case. */
const QUICK_STEPS = 3e6;
/** Times the steps. A scan of a large input takes hundreds of times those of a binary search. */
const MUCH_SLOWER = 20;
/** The steps of a binary search on a large case. With fewer, a fault has ended the run at once. */
const HALVING = { least: 6, most: 100 };
const MAX_JUDGED = 3;
/** Of the time limit. Edited code that needs more is called slow, so that nobody waits for it. */
const TIME_SHARE = 0.4;

/** Any edit that makes a bad memo miss, or leaves the input alone more often, mends some cases. */
const EASILY_HIDDEN: TrapName[] = ['incomplete-memo-key', 'changed-input'];

/** The confidence that it takes to show an edit that leaves other faults. */
const BELIEVABLE = 0.5;
/** With this much, no other way forward is tried. */
const CONVINCING = 1.1;

/** One fault, mended. */
export interface Mend {
  choice: Choice;
  before: SourceFile[];
  after: SourceFile[];
  mendedInputs: string[];
  /** Set if it was the last fault. */
  passes?: 'all' | 'small';
}

/**
 * Where the mends do not reach the end, it gives only those that are believable by themselves.
 * `cure` is for a trap that the run showed. It is a way forward even if it mends no case.
 */
export async function mendsFrom(
  search: Search,
  suite: Suite,
  cure?: Edit,
  depth = 0,
): Promise<Mend[]> {
  const { files: before, spent } = search.program;
  const whole = await wholeMend(search, suite, () => search.bestWhole());
  const truer = whole && cure && (await byWayOfCure(search, suite, cure, whole));
  if (truer) return truer;
  // Where unrelated lines are as likely as each other, a wrong one is worse than none.
  if (whole) return whole.choice.isClear || depth > 0 ? [whole] : [];

  const isEasilyHidden = search.traps.some(({ trap }) => EASILY_HIDDEN.includes(trap));
  const parts = isEasilyHidden ? [] : await search.bestParts();
  const cured =
    cure &&
    (parts.find(({ line, file }) => file === cure.file && cure.lines.includes(line)) ?? {
      ...choose([alone(cure)]),
      mended: [],
      broken: [],
      confidence: -Infinity,
    });
  const ways = cured ? [cured, ...parts.filter((it) => it !== cured)] : parts;
  let best: Mend[] = [];
  for (const choice of ways.slice(0, WAYS_FORWARD[depth] ?? 0)) {
    const after = patched(before, choice.candidate.edits);
    if (!after) continue;
    const mend = { choice, before, after, mendedInputs: choice.mended.map(({ input }) => input) };
    const isCure = choice === cured && search.traps.some((trap) => cures(cure!, trap));
    const standsAlone =
      (isCure || choice === parts[0]) && isBelievable(choice, search.sample.checks, isCure);
    const isWorthIt = spent.work < BUDGET.lastStart || choice.confidence >= BELIEVABLE;
    const next = isWorthIt && (await search.after(after, BUDGET.further));
    const rest = next ? await mendsFrom(next, suite, undefined, depth + 1) : [];
    const isComplete = !!rest.at(-1)?.passes;
    if (isComplete && rest.length === 1) {
      const single = await wholeMend(search, suite, () =>
        search.bestLike(rest[0].choice.candidate),
      );
      return single ? [single] : [mend, ...rest];
    }
    // Three edits may pass by luck, so another way still gets its chance to do with two.
    if (isComplete ? !best.at(-1)?.passes : standsAlone && best.length === 0)
      best = [mend, ...rest];
    if (standsAlone && choice.confidence >= CONVINCING) break;
  }
  // Two edits that pass are likelier than three. Where few cases fail, some pair passes by luck.
  const isWidespread = depth === 0 && failingOf(search.sample.checks).length >= FEWEST;
  const isSettled =
    best.length > 0 && best[0].choice === parts[0] && parts[0].confidence >= CONVINCING;
  const pair =
    isWidespread &&
    !isEasilyHidden &&
    !isSettled &&
    (await wholeMend(search, suite, () => search.bestPair(BUDGET.pairs)));
  return pair && pair.choice.isClear ? [pair] : best;
}

/** One odd edit may get round both a trap and a common slip. Then those two are the faults. */
async function byWayOfCure(
  search: Search,
  suite: Suite,
  cure: Edit,
  { before, choice: { candidate, line } }: Mend,
): Promise<Mend[] | undefined> {
  const isPlain = candidate.cost <= COMMON_SLIP && !candidate.edits.some(({ isNudge }) => isNudge);
  if (isPlain || cure.lines.includes(line)) return undefined;
  const after = patched(before, [cure]);
  const next = after && (await search.after(after, BUDGET.further));
  const rest = next && (await wholeMend(next, suite, () => next.bestWhole()));
  if (!rest || rest.choice.candidate.cost > candidate.cost - MARGIN) return undefined;
  return [{ choice: choose([alone(cure)]), before, after, mendedInputs: [] }, rest];
}

function isBelievable(part: PartChoice, checks: Check[], isCure: boolean): boolean {
  const { candidate, mended, broken, confidence } = part;
  // Any constant answer is right for some inputs, which explains nothing.
  const right = [...passingOf(checks).filter((it) => !broken.includes(it)), ...mended];
  if (right.every(({ expected }) => expected === right[0].expected)) return false;
  const curesShown = isCure && mended.includes(failingOf(checks)[0]);
  const isEnough = mended.length >= Math.min(FEWEST, failingOf(checks).length / 2);
  return (
    (confidence >= BELIEVABLE && isEnough) || (curesShown && candidate.edits[0].cost < COMMON_SLIP)
  );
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
    if (!failure && (await madeItLinear(choice, suite, search))) {
      await search.refute(choice.candidate, undefined);
      continue;
    }
    if (!failure || (verdict.endsWith('-limit') && last?.kind === 'large')) {
      if (failure && (await madeItSlow(choice, last!, search.program))) return undefined;
      const passes = failure ? 'small' : 'all';
      return { choice, before, after, passes, mendedInputs: [] };
    }
    await search.refute(choice.candidate, last?.kind === 'large' ? undefined : last);
    if (verdict.endsWith('-limit')) return undefined;
  }
  return undefined;
}

function judgeEdited(suite: Suite, files: SourceFile[], runner: Runner): Promise<Judgement> {
  const rewrite = (source: string, file: string): string =>
    files.find((it) => it.file === file)?.source ?? source;
  const options = { runner, stopAtFailure: true, caseMs: runner.limits.caseMs * TIME_SHARE };
  return judgeInFull(suite, { file: files[0].file, rewrite }, options);
}

/** Whether the code was quick on the case before an edit that is more than a common slip. */
async function madeItSlow(
  { candidate }: Choice,
  slow: Case,
  program: EditRunner,
): Promise<boolean> {
  if (candidate.edits.every(({ cost }) => cost <= COMMON_SLIP)) return false;
  const [{ steps, failed }, edited] = await program.runAll(
    [[], candidate.edits],
    [{ ...slow, limit: QUICK_STEPS }],
  );
  const addsWork = candidate.edits.some(
    ({ added }) => added && !/^(return \w+|break)$/.test(added),
  );
  // Steps leave out the work of built-ins. If that is what takes the time, it did so before.
  if (edited.steps[0] <= QUICK_STEPS && !addsWork) return false;
  // A fault may have ended the run early. Then only new code can be blamed for the time.
  return steps[0] <= QUICK_STEPS && (failed.length === 0 || addsWork);
}

/** A binary search that has become a scan still passes the large cases, so only steps can tell. */
async function madeItLinear(
  { candidate }: Choice,
  suite: Suite,
  { program, original }: Search,
): Promise<boolean> {
  if (suite.spec.definition.growth?.target !== 'log n') return false;
  const large = suite.cases.filter(({ kind }) => kind === 'large');
  const checks = large.map((it) => ({ ...it, limit: QUICK_STEPS }));
  let [wasHalving, isScan] = [false, false];
  // One at a time, since large inputs use up what a patch may spend.
  for (const check of checks) {
    const [own] = await original.runAll([[]], [check]);
    const [edited] = await program.runAll([candidate.edits], [check]);
    if (own.steps[0] > HALVING.most) continue;
    wasHalving ||= own.steps[0] >= HALVING.least;
    isScan ||= edited.steps[0] > MUCH_SLOWER * Math.max(own.steps[0], HALVING.least);
  }
  return wasHalving && isScan;
}
