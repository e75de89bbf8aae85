import { failureOf, grade } from '../judge/grade';
import type { Failure, Run } from '../judge/result';
import type { Runner } from '../judge/runner';
import { caseName } from '../judge/suite';
import { isValid, type Spec } from '../spec/spec';
import type { Evidence } from '../judge/evidence';

/** A written case this small is familiar, or has a name. It gives way only to one of half its size. */
const READABLE_SIZE = 10;
const TINY_SIZE = 3;
const MAX_RUNS = 1000;
const BUDGET_MS = 2500;
const CANDIDATE_LIMIT_MS = 500;

/**
 * Looks for a smaller valid input with the same verdict. It tries simpler values and keeps the
 * valid ones, so it works on any input, whichever generator made it.
 */
export async function smallestFailure(
  evidence: Evidence,
  referenceRunner: Runner,
): Promise<Failure | undefined> {
  const { suite, runs, runner, program } = evidence;
  const { spec } = suite;
  const sizeOf = (run: Run): number => spec.size(JSON.parse(run.testCase.input));
  const first = runs.find((run) => run.verdict !== 'accepted')!;
  const isGenerated = first.testCase.kind === 'random' || first.testCase.kind === 'large';
  if (!isGenerated && sizeOf(first) <= TINY_SIZE) return undefined;

  const deadline = performance.now() + BUDGET_MS;
  const tried = new Set<string>();
  const failsAlike = async (value: unknown, input: string): Promise<Run | undefined> => {
    tried.add(input);
    const { ending } = await referenceRunner.run(input);
    if (ending.kind !== 'done') return undefined;
    if (spec.faultInExpected?.(JSON.parse(ending.answer), value)) return undefined;
    // A fresh module, so that the input fails by itself when it is replayed.
    await runner.reload();
    const testCase = {
      ...first.testCase,
      name: caseName(spec, value),
      input,
      expected: ending.answer,
    };
    const run = grade(spec, testCase, await runner.run(input, CANDIDATE_LIMIT_MS));
    return run.verdict === first.verdict ? run : undefined;
  };
  const smallerThan = async ({ testCase }: Run): Promise<Run | undefined> => {
    for (const candidate of candidatesFor(spec, JSON.parse(testCase.input))) {
      if (tried.size >= MAX_RUNS || performance.now() > deadline) return undefined;
      if (!isValid(spec, candidate)) continue;
      const input = JSON.stringify(candidate);
      const run = tried.has(input) ? undefined : await failsAlike(candidate, input);
      if (run) return run;
    }
    return undefined;
  };

  const start = runs
    .filter((run) => run.verdict === first.verdict)
    .reduce((least, run) => (sizeOf(run) < sizeOf(least) ? run : least));
  tried.add(start.testCase.input);
  let best = start;
  for (let next = await smallerThan(best); next; next = await smallerThan(best)) best = next;
  const isReadable = !isGenerated && sizeOf(first) <= READABLE_SIZE;
  if (best === first || (isReadable && sizeOf(best) > sizeOf(first) / 2)) return undefined;
  return { ...failureOf(spec, program, best), shrunkFrom: sizeOf(first) };
}

function* candidatesFor(spec: Spec, input: unknown): Iterable<unknown> {
  yield* spec.definition.shrink?.(input) ?? [];
  yield* spec.shrink(input);
}
