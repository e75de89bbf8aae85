import { npmKeptNoCache } from '../../src/front/cli/npm-flags';
import { findEditor } from '../../src/front/cli/terminal/editor';
import tasks from '../../.vscode/tasks.json';
import { PracticeFolder } from '../support/practice-folder';

const underNpm = { npm_lifecycle_event: 'start' };

test.each([
  [{ ...underNpm, EDITOR: 'vi' }, ['code'], true],
  [{ ...underNpm, EDITOR: 'nano' }, ['nano'], false],
  [{ EDITOR: 'vi' }, ['vi'], false],
  [{ EDITOR: 'code --wait' }, ['code', '--wait'], true],
  [{ EDITOR: '"my tools/ne" --no-config' }, ['my tools/ne', '--no-config'], false],
])('with VS Code running, %j opens %j', (env, command, hasWindow) => {
  expect(findEditor(env, () => ['code'])).toEqual({ command, hasWindow });
});

test("the task's problem matcher finds the place in a report", async () => {
  const folder = new PracticeFolder({ 'solutions/52.ts': 'const totalNQueens = () =>\n  null.a;' });
  const matcher = new RegExp(tasks.tasks[0].problemMatcher.pattern[0].regexp, 'm');
  const { stdout } = await folder.kata(['judge', 'solutions/52.ts', '--no-suspect']);
  expect(matcher.exec(stdout)?.slice(1, 3)).toEqual(['solutions/52.ts', '2']);
});

test.each([
  ['9 verbose argv "test" "--no-cache"\n', true],
  ['9 verbose argv "test"\n', false],
  ['9 verbose argv "test" "--no-cache"\n20 verbose exit 0\n', false],
])("npm's log %j shows --no-cache: %s", (log, isKept) => {
  const folder = new PracticeFolder({ '_logs/debug-0.log': log });
  const env = { npm_lifecycle_script: 'node kata test', npm_config_cache: folder.root };
  expect(npmKeptNoCache(env)).toBe(isKept);
});
