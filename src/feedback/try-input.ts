import { failureOf, grade, isNotImplemented } from '../judge/grade';
import { loadSolution } from '../judge/load-solution';
import { answerOf, bestReference, withReference } from '../judge/reference';
import type { Failure, Verdict } from '../judge/result';
import { withRunner } from '../judge/runner';
import { nameOf, writtenCases } from '../judge/suite';
import { BrokenProblem, type LoadedProblem } from '../library/load';
import { brokenConstraint } from '../spec/spec';
import { displayPath } from '../support/files';

/** What `kata run --json` prints. Without an attempt there is no `file`, `actual` or `verdict`. */
export interface Trial extends Partial<Failure> {
  input: string;
  file?: string;
  /** Absent too where the attempt answered, but there is nothing to compare it with. */
  verdict?: Verdict;
}

/** Runs one input on the reference and on an attempt. Paths are shown relative to `root`. */
export async function tryInput(
  loaded: LoadedProblem,
  value: unknown,
  file: string | undefined,
  root: string,
): Promise<Trial> {
  const { spec } = loaded;
  const input = JSON.stringify(value);
  const expected = await expectedFor(loaded, value);
  const shared = { input: spec.format(value), expected };
  if (!file) return shared;

  return withRunner(async (runner) => {
    const known = { ...shared, file: displayPath(file, root) };
    const loading = await loadSolution(loaded, { file }, runner, root);
    if (loading.failure) return { ...known, verdict: loading.verdict, ...loading.failure };

    const outcome = await runner.run(input);
    const own = outcome.ending.kind === 'done' ? outcome.ending.answer : 'null';
    const run = grade(spec, { name: '', kind: 'saved', input, expected: expected ?? own }, outcome);
    if (isNotImplemented(run)) return shared;
    const isUnjudged = expected === undefined && run.verdict === 'accepted';
    return {
      ...failureOf(spec, loading.program, run, root),
      ...known,
      case: undefined,
      message: run.message,
      verdict: isUnjudged ? undefined : run.verdict,
    };
  });
}

async function expectedFor(loaded: LoadedProblem, value: unknown): Promise<string | undefined> {
  const { spec } = loaded;
  const reference = await bestReference(loaded);
  if (!reference) {
    const isSame = ({ input }: { input: string }): boolean =>
      spec.format(JSON.parse(input)) === spec.format(value);
    return writtenCases(spec).find(isSame)?.expected;
  }
  try {
    return await withReference(loaded, reference, async (runner) =>
      answerOf(await runner.run(JSON.stringify(value)), reference, nameOf(spec, value)),
    );
  } catch (error) {
    // Outside the constraints, the reference owes no answer.
    if (error instanceof BrokenProblem && brokenConstraint(spec, value)) return undefined;
    throw error;
  }
}
