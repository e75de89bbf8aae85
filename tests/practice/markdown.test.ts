import { PracticeFolder } from '../support/practice-folder';

async function rendered(markdown: string) {
  const folder = new PracticeFolder().copyProblem('0052-n-queens-ii');
  folder.write('problems/0052-n-queens-ii/explanation.md', markdown);
  return (await folder.kata(['explain', '52', '--yes'])).stdout;
}

test('a list item is wrapped under its bullet, with its markup rendered', async () => {
  const text = await rendered(`- \`a < b\` is *${'very '.repeat(30)}true*\n- next`);
  expect(text).toMatch(/^ {2}• a < b is( very)+\n {3}( very)+ true\n {2}• next\n/);
});

test('emphasis survives a code span of one backslash', async () => {
  const text = await rendered('A `\\` line (`r - c`) and `n` rows: **time O(n)** for `n`.');
  expect(text).toContain('A \\ line (r - c) and n rows: time O(n) for n.');
});
