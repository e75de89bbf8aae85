import fs from 'node:fs';
import path from 'node:path';
import { REPO } from '../support/practice-folder';
import { verdictIn } from '../support/verdict';
import { AuthorFolder } from './author-folder';

const guide = fs.readFileSync(path.join(REPO, 'docs', 'adding-a-problem.md'), 'utf8');

/** The code block that follows the sentence which ends in this file's name. */
function blockFor(file: string): string {
  return /^```\w+\n([^]*?)^```/m.exec(guide.slice(guide.indexOf(`\`${file}\`:`)))![1];
}

test("the guide's steps end in a green verify", async () => {
  const folder = new AuthorFolder();
  const created = await folder.create({ page: blockFor('page.txt') });
  const problem = path.relative(folder.root, created.folder);
  const edit = (file: string, change: (text: string) => string) =>
    folder.write(`${problem}/${file}`, change(folder.read(`${problem}/${file}`)));

  folder.write(`${problem}/solution1.ts`, blockFor('solution1.ts'));
  expect(await folder.json(['verify', '9001'])).toMatchObject([{ draft: true, findings: [] }]);

  for (const file of ['solution2.ts', 'mistakes.ts', 'explanation.md']) {
    folder.write(`${problem}/${file}`, blockFor(file));
  }
  edit('spec.ts', (text) => text.replace(/^(?=\}\);)/m, blockFor('spec.ts')));
  edit('README.md', (text) => text.replace(/topic:[^]*draft: true\n/, blockFor('README.md')));

  expect(await folder.json(['verify', '9001'])).toMatchObject([{ draft: false, findings: [] }]);
});

test("the guide's graph problem gets random and large cases", async () => {
  const folder = new AuthorFolder();
  const [, signature] = /new roads.txt --signature "(.*)"/.exec(guide)!;
  const created = await folder.create({ page: blockFor('roads.txt'), signature });
  expect(created.warnings).toEqual(['Unread constraint: The roads connect all the towns.']);

  const [spec, solution] = ['spec.ts', 'solution1.ts'].map(
    (it) => `problems/9002-farthest-town/${it}`,
  );
  for (const file of [spec, solution]) folder.write(file, blockFor(file));
  folder.write('solutions/9002.ts', blockFor(solution));
  expect(await verdictIn(folder, 9002)).toMatchObject({ verdict: 'accepted', total: 304 });
});
