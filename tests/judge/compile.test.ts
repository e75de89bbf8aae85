import { compile, isAsWritten } from '../../src/engine/compile/compile';
import { evaluate } from '../../src/engine/compile/evaluate';
import { PracticeFolder } from '../support/practice-folder';

async function valueIn(folder: PracticeFolder) {
  const program = await compile(folder.path('main.ts'));
  expect(isAsWritten(program)).toBe(true);
  return (evaluate(program).exports as { value: number }).value;
}

const exporting = (value) => `export const value = ${value};`;

test.each([
  ['the file itself', './helper', 'helper.js', 'main.ts'],
  ['a helper beside it', './helper', 'helper.js', 'helper.js'],
  ['a helper in another folder', './lib/helper', 'lib/helper.js', 'lib/helper.js'],
  ['a new file that wins the import', './helper', 'helper.js', 'helper.ts'],
  ['such a file in another folder', './lib/helper', 'lib/helper.js', 'lib/helper.ts'],
])('a compiled file is not kept past a save of %s', async (_, id, helper, saved) => {
  const main = `export { value } from '${id}';`;
  const folder = new PracticeFolder({ 'main.ts': main, [helper]: exporting(1) });
  expect([await valueIn(folder), await valueIn(folder)]).toEqual([1, 1]);
  folder.write(saved, exporting(2));
  expect(await valueIn(folder)).toBe(2);
});

test('nor past a save of a table that it imports', async () => {
  const main = "export { value } from './table.json';";
  const folder = new PracticeFolder({ 'main.ts': main, 'table.json': '{ "value": 1 }' });
  expect(await valueIn(folder)).toBe(1);
  folder.write('table.json', '{ "value": 2 }');
  expect(await valueIn(folder)).toBe(2);
});
