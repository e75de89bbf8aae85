// Finds a form of the worst case on which an attempt breaks a limit. Running every form at full size
// would make each verdict several times slower, so small copies pick the few that are worth it.
import { isDeepStrictEqual } from 'node:util';
import { unlessItThrows } from '../spec/inputs';
import { copiesAt, type Copy, type Variant } from './worst-cases';
import { engineCache } from '../../support/cache';
import { grade, verdictFor } from '../judge/grade';
import type { Outcome } from '../judge/protocol';
import type { Run } from '../judge/result';
import type { Runner } from '../judge/runner';
import type { Suite } from '../judge/suite';
import { askReferences } from './witnesses';

/** The shares of the full size at which forms are timed, and how many of the slowest go on. */
const HEATS = [
  { share: 1 / 32, places: 4 },
  { share: 1 / 8, places: 3 },
];

/**
 * The clock only chooses what to try, and only a broken limit at full size counts. So a busy machine
 * can cause more tries, but not another verdict.
 */
export async function slowForm(suite: Suite, runner: Runner): Promise<Run | undefined> {
  // A brute-force reference is excused.
  if (!suite.cases.some(({ kind }) => kind === 'large')) return undefined;
  let all: Variant[] | undefined;
  let slowest: Variant[] | undefined;
  for (const [heat, { share, places }] of HEATS.entries()) {
    const copies = await copiesFor(suite, `forms${heat}`, share, all);
    all ??= copies.map(({ variant }) => variant);
    const entrants = copies.filter(
      ({ variant }) => slowest?.some((it) => isDeepStrictEqual(it, variant)) ?? true,
    );
    slowest = (await slowAmong(entrants, share, runner)).slice(0, places);
    if (slowest.length === 0) return undefined;
  }

  for (const variant of slowest!) {
    const index = all!.findIndex((it) => isDeepStrictEqual(it, variant));
    const [copy] = await copiesFor(suite, `form.${index}`, 1, [variant]);
    if (!copy) continue;
    const { name, input } = copy;
    const outcome = await runner.run(input);
    if (!breaksLimit(outcome)) continue;
    const [expected, ...others] = await askReferences(suite, input);
    if (expected?.ending.kind !== 'done') continue;
    const testCase = { name, kind: 'large', input, expected: expected.ending.answer } as const;
    const isFair = others.every((other) => !grade(suite.spec, testCase, other).reason);
    if (isFair) return grade(suite.spec, { ...testCase, referenceMs: expected.cpuMs }, outcome);
  }
  return undefined;
}

/** They are kept under `name`, since a large copy takes longer to make than to run. */
function copiesFor(suite: Suite, name: string, share: number, wanted?: Variant[]): Promise<Copy[]> {
  const { problem, spec, specProgram, cases, seed } = suite;
  const sources = [specProgram.code, JSON.stringify([seed, wanted])];
  return engineCache.cached(`${problem.folderName}.${name}`, sources, async () => {
    const large = cases
      .filter(({ kind }) => kind === 'large')
      .map(({ input }): unknown => JSON.parse(input));
    return unlessItThrows(() => copiesAt(spec, { large, seed }, share, wanted)) ?? [];
  });
}

/** The variants that would take over half of the limit at full size if time were quadratic. */
async function slowAmong(copies: Copy[], share: number, runner: Runner): Promise<Variant[]> {
  const slowMs = (runner.limits.caseMs / 2) * share ** 2;
  let timed = copies.map((copy) => ({ ...copy, ms: Infinity }));
  // Twice, since one slow run may be the compiler or the garbage collector at work.
  for (let round = 0; round < 2; round++) {
    let done = 0;
    for await (const outcome of runner.runAll(timed.map(({ input }) => input))) {
      const copy = timed[done++];
      if (breaksLimit(outcome)) return [copy.variant];
      copy.ms = Math.min(copy.ms, outcome.cpuMs);
    }
    timed = timed.filter(({ ms }) => ms > slowMs);
  }
  return timed.sort((a, b) => b.ms - a.ms).map(({ variant }) => variant);
}

export function breaksLimit({ ending, isFatal }: Outcome): boolean {
  return isFatal || (ending.kind !== 'done' && verdictFor(ending).endsWith('-limit'));
}
