import { loadProblem } from '../../src/engine/library/load';
import { findProblem } from '../../src/engine/library/lookup';
import { listProblems } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';
import { Runner } from '../../src/engine/judge/runner';
import { recordAttempt } from '../../src/engine/trace/record';
import { Replay } from '../../src/engine/trace/replay';
import { PracticeFolder, REPO } from '../support/practice-folder';

export const problems = listProblems(workspaceAt(REPO));

const folder = new PracticeFolder();
let runner: Runner | undefined;
afterAll(() => runner?.close());

/**
 * Records a reference, given by its number, or else some JavaScript, on an input in the notation.
 * All calls share one process, so await each before the next.
 */
export async function replayOf(problem: number, code: number | string, text: string) {
  const loaded = await loadProblem(findProblem(problems, String(problem)));
  const file =
    typeof code === 'number'
      ? loaded.problem.references()[code - 1]
      : folder.write('attempt.js', code);
  const input = loaded.spec.parse(text);
  const { recording } = await recordAttempt((runner ??= new Runner()), loaded, file, input);
  return Object.assign(new Replay(recording), { loaded, input });
}

/** The indexes of the steps whose code starts with this text. */
export function stepsAt(replay: Replay, code: string) {
  return [...replay.steps.keys()].filter((index) => replay.siteAt(index).text.startsWith(code));
}
