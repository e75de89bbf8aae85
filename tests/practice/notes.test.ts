import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import { PracticeFolder } from '../support/practice-folder';
import { QUEENS, RIGHT } from './learner';

const NOTES = 'solutions/0052-n-queens-ii.notes.md';

test('note adds a line as it was typed, and shows them all', async () => {
  const folder = new PracticeFolder({ [NOTES]: '# Mine\r\nNo last line end' });
  await folder.kata(['note', '52', 'return', '-1', '--never', '$&']);
  expect(folder.read(NOTES)).toBe('# Mine\nNo last line end\n- return -1 --never $&\n');
  expect((await folder.kata(['note', 'n-queens-ii'])).stdout).toContain('- return -1');
});

test('notes that are added at once are all kept, and a reset leaves them alone', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT });
  const kata = new Kata(workspaceAt(folder.root));
  const problem = kata.problem('52');
  await Promise.all(['a', 'b', 'c'].map((text) => kata.addNote(problem, text)));
  await kata.reset(problem);
  expect(kata.notes(problem).text.split('\n').sort()).toEqual(['- a', '- b', '- c']);
  expect((await kata.survey()).strays).toEqual([]);
  await expect(kata.addNote(problem, ' ')).rejects.toThrow('empty');
});
