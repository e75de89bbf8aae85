import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import { PLAIN } from '../../src/report/style';
import { renderTryout, renderVerdict } from '../../src/report/verdict';
import { PracticeFolder } from '../support/practice-folder';

const kata = new Kata(workspaceAt(new PracticeFolder().root));
const problem = kata.problem('52');

function attempt(lines: number, ending: string) {
  const text = `function totalNQueens(n) {
    const state = [0];
    for (let i = 1; i <= ${lines}; i++) console.log('line', i, (state[0] = i, state));
    console.log('last words');
    ${ending}
  }`;
  return { problem, source: { text, language: 'js' as const } };
}

test.each([100, 100_000])('a report keeps the start and the end of %i lines', async (lines) => {
  const result = await kata.judge({ ...attempt(lines, 'null.crash;'), suspect: false });
  const report = renderVerdict(result, kata.root, PLAIN);
  expect(report).toMatch(/│ line 1 \[ 1 \]\n[^]*the middle is cut[^]*│ last words\n/);
  expect(report.split('│ ').length).toBeLessThan(30);
  expect(report.includes('as they were at the end')).toBe(lines > 100);
});

test('kata run shows a thousand lines whole', async () => {
  const [tryout] = await kata.run({ ...attempt(1000, 'return 2;'), input: 'n = 4' });
  const lines = renderTryout(tryout, kata.root, PLAIN).match(/line (\d+) \[ \1 \]/g);
  expect(lines).toHaveLength(1000);
});

test.each([
  ['memory runs out', 100_000, 'for (const all = []; ; ) all.push(new Array(1e6).fill(0));'],
  ['V8 ends the process', 10, `'a'.repeat(2 ** 28).split('');`],
])('the last line survives when %s', async (_, lines, ending) => {
  const [{ verdict, trial }] = await kata.run({ ...attempt(lines, ending), input: 'n = 4' });
  expect(verdict).toBe('memory-limit');
  expect(trial.logs).toContain('last words');
});
