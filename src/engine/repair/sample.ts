// Chooses the few cases that edits are tried on, and how many steps each may take.
import type { Judgement } from '../judge/judgement';
import type { Case } from '../judge/result';
import type { EditRunner } from './edit-runner';
import type { Check, Patience } from './repair.probe';

export interface CaseSample {
  /** The input that the report shows comes first, and then the cheapest. */
  checks: Check[];
  /** The small cases that were not chosen. */
  others: Check[];
}

/** Fewer checks than this say little, since luck may decide them. */
export const FEWEST = 4;

/** For each band of edits, how many failing checks an edit gets to mend one. */
const LEADING = { widespread: [9, 4, 2, 2], rare: [9, 4, 1, 1] };
/** In steps. Where checks are heavier, as endless ones are, an edit gets fewer of them. */
const LIGHT = 500;
/** How many checks an edit may break, and still be examined. */
const TOLERANCE = 3;

/** Where a smaller share of the cases fail, there are seldom two faults. */
const WIDESPREAD = 0.4;

const SHORTEST = 12;
const FROM_ALL_OVER = 30;
const MAX_INPUT_TEXT = 20_000;
/** A case on which the reference takes more is used only if no cheaper one fails. */
const CHEAP_STEPS = 3000;
const MOST_STEPS = 200_000;

/** A right answer may come from a brute force, so the allowance is a wide one. */
function stepsAllowed(known: number): number {
  return 1000 + known * 8;
}

export async function chooseSample(
  { suite, runs, failure, verdict }: Judgement,
  attempt: EditRunner,
  reference: EditRunner,
): Promise<CaseSample> {
  const verdicts = new Map(runs.map((run) => [run.testCase.input, run.verdict]));
  const hasFailed = ({ input }: Pick<Case, 'input'>): boolean =>
    (verdicts.get(input) ?? 'accepted') !== 'accepted';
  const small = suite.cases.filter(({ kind }) => kind !== 'large');
  const shown = {
    input: JSON.stringify(failure!.input),
    expected: JSON.stringify(failure!.expected),
  };
  const chosen = [
    shown,
    ...someOf(small.filter(hasFailed)),
    ...someOf(small.filter((it) => !hasFailed(it))),
    ...small.filter(({ kind }) => kind === 'example' || kind === 'edge'),
  ].filter(({ input }) => input.length <= MAX_INPUT_TEXT);
  const cases = [...new Map(chosen.map((it) => [it.input, it])).values()];

  const first = cases.map(({ input, expected }) => {
    return { input, expected, limit: input === shown.input ? MOST_STEPS : CHEAP_STEPS };
  });
  const [par] = await reference.runAll([[]], first);
  const usable = first.flatMap((test, index) =>
    par.steps[index] <= test.limit
      ? { ...test, par: par.steps[index] + test.input.length / 4 }
      : [],
  );
  // The judge has seen the attempt finish these, so it can be given all the steps that it needs.
  const hasEnded = new Set(
    runs
      .filter(({ outcome }) => outcome.ending.kind === 'done')
      .map(({ testCase }) => testCase.input),
  );
  const second = usable.map(({ input, expected, par }) => {
    return { input, expected, limit: stepsAllowed(par) * (hasEnded.has(input) ? 10 : 1) };
  });
  const [own] = await attempt.runAll([[]], second);

  const checks = usable.flatMap(({ input, expected, par }, index) => {
    const wasStopped = !(own.steps[index] <= second[index].limit);
    // Code that gives wrong answers does end, so it was stopped only because it is a brute force.
    const mayBeEndless = verdict !== 'wrong-answer' && !hasEnded.has(input);
    if (wasStopped && !mayBeEndless) return [];
    const most = Math.max(par, wasStopped ? 0 : own.steps[index]);
    return {
      input,
      expected,
      par: most,
      taken: (wasStopped ? stepsAllowed(most) : own.steps[index]) + 2 * input.length,
      limit: stepsAllowed(most),
      isFailing: own.failed.includes(index),
    };
  });
  const ran = runs.filter(({ testCase }) => testCase.kind !== 'large');
  const weighted = checks.map((check) => {
    const cases = ran.filter(({ reason }) => !!reason === check.isFailing).length;
    const alike = checks.filter(({ isFailing }) => isFailing === check.isFailing).length;
    return { ...check, weight: Math.max(1, cases / alike) };
  });
  const rank = ({ input, limit }: Check): number =>
    input === shown.input && limit < stepsAllowed(CHEAP_STEPS) ? 0 : limit;
  const taken = new Set(usable.map(({ input }) => input));
  const others = small.filter(({ input }) => !taken.has(input) && input.length <= MAX_INPUT_TEXT);
  return { checks: weighted.sort((a, b) => rank(a) - rank(b)), others: others.map(looseCheck) };
}

/** The order of the checks for edits of one band, and when such an edit is out. */
export function planFor(
  all: Check[],
  band: number,
  wantsParts = false,
): { checks: Check[]; patience: Patience } {
  const [passing, failing] = [passingOf(all), failingOf(all)];
  const extent = weightOf(failing) > WIDESPREAD * weightOf(all) ? 'widespread' : 'rare';
  const cheapest = failing.slice(0, Math.ceil(failing.length * 0.75));
  const share = Math.min(1, LIGHT / (cheapest[cheapest.length >> 1]?.taken ?? LIGHT));
  const count = wantsParts ? Math.ceil(LEADING[extent][band] * share) : 1;
  // A few that fail lead the way, since most edits mend none. A long input tends to meet every fault.
  const leading = spread(cheapest, count);
  const checks = [...new Set([...leading, ...spread(passing, 6), ...passing, ...failing])];
  const patience = { tolerance: 0, leading: leading.length };
  if (!wantsParts) return { checks, patience };
  // Two faults cancel out on some cases, so to undo one breaks those. It must mend more than that.
  const credit = (weightOf(failing) / leading.length) * (passing.length / (weightOf(passing) || 1));
  return { checks, patience: { ...patience, tolerance: TOLERANCE, credit } };
}

/** For a case whose cost is not known. */
export function looseCheck({ input, expected }: Case): Check {
  return { input, expected, limit: MOST_STEPS, isLoose: true };
}

/** The same checks, each marked with whether this program fails it. */
export async function retaken(checks: Check[], program: EditRunner): Promise<Check[]> {
  const [{ failed }] = await program.runAll([[]], checks);
  return checks.map((it, index) => ({ ...it, isFailing: failed.includes(index) }));
}

export function failingOf(checks: Check[]): Check[] {
  return checks.filter(({ isFailing }) => isFailing);
}

export function passingOf(checks: Check[]): Check[] {
  return checks.filter(({ isFailing }) => !isFailing);
}

export function weightOf(checks: Check[]): number {
  return checks.reduce((sum, { weight = 1 }) => sum + weight, 0);
}

function someOf(cases: Case[]): Case[] {
  const sorted = cases.toSorted((a, b) => a.input.length - b.input.length);
  return [...sorted.slice(0, SHORTEST), ...spread(sorted.slice(SHORTEST), FROM_ALL_OVER)];
}

/** Evenly from all over the list. */
export function spread<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor((index * items.length) / count)],
  );
}
