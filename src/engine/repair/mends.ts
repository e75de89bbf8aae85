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
import { type Choice, choose } from './ranking';
import type { Check } from './repair.probe';
import { cures, type Edit } from './rules/edit';
import { failingOf, passingOf } from './sample';
import { COMMON_SLIP, type PartChoice, type Search } from './search';

/** In steps. No search for a further fault begins after `lastStart`. */
export const BUDGET = { first: 5e6, further: 2e6, lastStart: 8e6, pairs: 1.5e6 };
/** At each depth, how many edits are tried as a way to the next fault. */
const WAYS_FORWARD = [3, 1, 1];
/** An edit that costs less is followed even after `lastStart`. */
const LIKELY = 2.2;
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

// What it takes to show an edit that leaves other faults.
const MOST_PARTIAL_COST = 2.8;
/** A common slip whose undoing breaks nothing costs no more, however little it mends. */
const SURE_PARTIAL_COST = 2.15;
/** Of the failing cases, for an edit that undoes a slip of cost 1. A rarer slip must mend more. */
const LEAST_SHARE = 0.17;
/** Where fewer cases pass, or are mended, the edit may be right by luck. */
const FEWEST = 4;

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
  // Where unrelated lines are as likely as each other, a wrong one is worse than none.
  if (whole) return whole.choice.isClear || depth > 0 ? [whole] : [];
  if (search.traps.some(({ trap }) => EASILY_HIDDEN.includes(trap))) return [];

  const parts = await search.bestParts();
  const cured =
    cure &&
    (parts.find(({ line, file }) => file === cure.file && cure.lines.includes(line)) ?? {
      ...choose([alone(cure)]),
      mended: [],
      share: 0,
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
    const isWorthIt = spent.work < BUDGET.lastStart || choice.candidate.cost < LIKELY;
    const next = isWorthIt && (await search.after(after, BUDGET.further));
    const rest = next ? await mendsFrom(next, suite, undefined, depth + 1) : [];
    const isComplete = !!rest.at(-1)?.passes;
    if (isComplete && rest.length === 1) {
      const single = await wholeMend(search, suite, () =>
        search.bestLike(rest[0].choice.candidate),
      );
      return single ? [single] : [mend, ...rest];
    }
    if (isComplete || (standsAlone && best.length === 0)) best = [mend, ...rest];
    if (isComplete) break;
  }
  // Two edits that pass are likelier than three. Where few cases fail, some pair passes by luck.
  const isWidespread = depth === 0 && failingOf(search.sample.checks).length >= FEWEST;
  const pair =
    isWidespread && (await wholeMend(search, suite, () => search.bestPair(BUDGET.pairs)));
  return pair && pair.choice.isClear ? [pair] : best;
}

function isBelievable(part: PartChoice, checks: Check[], isCure: boolean): boolean {
  const { candidate, mended, share, isClear } = part;
  const passing = passingOf(checks);
  // Any constant answer is right for some inputs, which explains nothing.
  const isLucky = [...passing, ...mended].every((it, _, all) => it.expected === all[0].expected);
  if (isLucky || !isClear) return false;
  const { cost, isNudge } = candidate.edits[0];
  // A cure such as `?? 0` is cheap too, but may only silence a symptom.
  const isPlain = !isNudge && !candidate.edits[0].cures;
  if (isPlain && candidate.cost <= SURE_PARTIAL_COST && passing.length >= FEWEST) return true;
  if (!mended.includes(failingOf(checks)[0])) return false;
  if (isCure && cost < COMMON_SLIP) return true;
  const isEnough = share >= LEAST_SHARE * cost && Math.min(passing.length, mended.length) >= FEWEST;
  return isEnough && !isNudge && candidate.cost <= MOST_PARTIAL_COST;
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
    const { failure, verdict, runs } = await judgeEdited(suite, after, search.program.runners[0]);
    const last = runs.at(-1)?.testCase;
    if (!failure && (await madeItLinear(choice, suite, search.program))) {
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
  // Steps leave out the work of built-ins. If that is what takes the time, it did so before.
  if (edited.steps[0] <= QUICK_STEPS && !candidate.edits.some((it) => it.added)) return false;
  // A fault may have ended the run early. Then only new code can be blamed for the time.
  return steps[0] <= QUICK_STEPS && (failed.length === 0 || candidate.edits.some((it) => it.added));
}

/** A binary search that has become a scan still passes the large cases, so only steps can tell. */
async function madeItLinear(
  { candidate }: Choice,
  suite: Suite,
  program: EditRunner,
): Promise<boolean> {
  if (suite.spec.definition.growth?.target !== 'log n') return false;
  const large = suite.cases.filter(({ kind }) => kind === 'large');
  const checks = large.map((it) => ({ ...it, limit: QUICK_STEPS }));
  // One at a time, since large inputs use up what a patch may spend.
  for (const check of checks) {
    const [own, edited] = await program.runAll([[], candidate.edits], [check]);
    const wasHalving = own.steps[0] >= HALVING.least && own.steps[0] <= HALVING.most;
    if (wasHalving && edited.steps[0] > MUCH_SLOWER * own.steps[0]) return true;
  }
  return false;
}
