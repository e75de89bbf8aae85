import { grade, type Run } from '../judge/grade';
import type { Note } from '../judge/result';
import type { Runner } from '../judge/runner';
import type { Spec } from '../spec/spec';

/** More than one, so that an attempt which answers at random is not blamed on its state. */
const FRESH_RUNS = 3;

/** Whether the first failing case passes when no other case has run before it. */
export async function leakedStateNote(
  spec: Spec,
  runs: Run[],
  runner: Runner,
): Promise<Note | undefined> {
  const index = runs.findIndex((run) => run.verdict !== 'accepted');
  if (index <= 0) return undefined;
  const { testCase, verdict } = runs[index];
  if (verdict !== 'wrong-answer' && verdict !== 'runtime-error') return undefined;

  for (let round = 0; round < FRESH_RUNS; round++) {
    await runner.reload();
    const fresh = grade(spec, testCase, await runner.run(testCase.input));
    if (fresh.verdict !== 'accepted') return undefined;
  }
  return {
    kind: 'leaked-state',
    text:
      'This case passes when it runs alone, so state is leaking in from earlier cases. As on ' +
      'LeetCode, the file is loaded once: move its top-level and static variables inside.',
  };
}
