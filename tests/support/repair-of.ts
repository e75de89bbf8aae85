import { examine } from '../../src/engine/pipeline';
import { resultOf } from '../../src/engine/judge/judgement';
import { currentLimits } from '../../src/engine/judge/limits';
import { Runner } from '../../src/engine/judge/runner';
import { loadSuite } from '../../src/engine/judge/suite';
import { loadProblem } from '../../src/engine/library/load';
import { listProblems } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';
import { noteText } from '../../src/report/notes';
import { PracticeFolder, REPO } from './practice-folder';

const problems = listProblems(workspaceAt(REPO));
// A short limit, since some of these attempts never end.
const runner = new Runner({ ...currentLimits(), caseMs: 500 });
afterAll(() => runner.close());

/** The first of the files is the attempt. */
export async function examined(number, files) {
  const folder = new PracticeFolder(files);
  const suite = await loadSuite(await loadProblem(problems.find((it) => it.number === number)!));
  const result = resultOf(await examine(suite, folder.path(Object.keys(files)[0]), runner));
  return { result, folder };
}

export async function repairOf(number, files) {
  const { result, folder } = await examined(number, files);
  expect(result.failure).toBeDefined();
  expect(result.notes.map(({ kind }) => kind)).not.toContain('no-explanation');
  const note = result.notes.find((it) => it.kind === 'suspect');
  const after = note?.files[0].after;
  return note && { ...note, after, text: noteText(note, result, folder.root) };
}
