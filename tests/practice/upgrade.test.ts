import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import { PracticeFolder } from '../support/practice-folder';

/** As both earlier releases wrote it, and as a learner may have edited it since. */
const tsconfig = (types: string) =>
  `\ufeff{\r\n\t// 严格\r\n\t"compilerOptions": { "strict": true, },\r\n\t"include": ["**/*", "../node_modules/interview-kata/${types}"]\r\n}`;

test.each([
  ['any command', (root: string) => new Kata(workspaceAt(root))],
  ['init', (root: string) => Kata.init(root)],
])('%s corrects the old path of the global types, and nothing else', async (_, open) => {
  const files = ['problems/tsconfig.json', 'solutions/tsconfig.json'];
  const folder = new PracticeFolder();
  for (const file of files) folder.write(file, tsconfig('src/judge/leetcode-globals.d.ts'));
  await open(folder.root);
  for (const file of files) expect(folder.read(file)).toBe(tsconfig('entries/practice.d.ts'));
});
