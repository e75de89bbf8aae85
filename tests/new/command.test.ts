import fs from 'node:fs';
import path from 'node:path';
import { Kata } from '../../src/app/kata';
import { freeNumber } from '../../src/authoring/importer/create';
import { REPO, runProcess, TUNED_NODE } from '../support/practice-folder';
import { Terminal } from '../support/terminal';
import { verdictIn } from '../support/verdict';
import { AuthorFolder } from './author-folder';
import { fixture, FIXTURES, KINDS, pageOf } from './import';

const SIGNATURE = 'function double(n: number): number';
const FREE = freeNumber(new Kata().problems);
const OWN_NAME = ['--number', String(FREE), '--slug', 'a-test-of-new'];
const GAP = `problems/${FREE}-a-test-of-new`;
const WIDEST_GAP = `export function widestGap(spots: number[], k: number): number {
  const lit = spots.slice(0, k).sort((a, b) => a - b);
  return lit.reduce((widest, spot, i) => Math.max(widest, spot - lit[Math.max(0, i - 1)]), 0);
}`;
const PASSES_EXAMPLES = 'function widestGap(spots, k) { return k === 3 ? 5 : 0; }';

test('a draft is judged on its examples, and on generated cases once it has a reference', async () => {
  const folder = new AuthorFolder({ 'page.txt': fixture('browser.txt') });
  expect(await folder.json(['new', 'page.txt', ...OWN_NAME])).toEqual({
    folder: GAP,
    examples: 2,
    warnings: [expect.stringContaining('10^4'), expect.stringContaining('2^31')],
  });

  folder.write(`solutions/${FREE}.js`, PASSES_EXAMPLES);
  const onExamples = await verdictIn(folder, FREE);
  expect(onExamples).toMatchObject({ verdict: 'accepted', total: 2 });
  expect(JSON.stringify(onExamples.notes)).toMatch(/only .*examples/i);

  const [{ draft, findings }] = await folder.json(['verify', String(FREE)]);
  expect(draft).toBe(true);
  expect(findings.map(({ file }) => file)).toEqual(['solution1.ts']);

  folder.write(`${GAP}/solution1.ts`, WIDEST_GAP);
  const onAll = await verdictIn(folder, FREE);
  expect(onAll.verdict).toBe('wrong-answer');
  expect(onAll.total).toBeGreaterThan(200);
  expect((await folder.kata(['verify', String(FREE)])).status).toBe(0);
});

test("generated files pass Prettier, ESLint and tsc, and a page's text stays text", async () => {
  const code = '\'"`${process.exit(7)}`*/ \\';
  const hostile = pageOf('function echo(s: string): string', {
    statement: `Return any of them ${code} <script> [a](b) *c*.\n---\n# draft: false`,
    examples: [
      `Input: s = ${JSON.stringify(`${code}\`\`\``)}`,
      'Output: ""',
      'Input: s = ""',
      `Output: see ${code}`,
    ],
    constraints: [`s is ${code}`, `s.length <= ${code}`],
  });
  const title = `../../x: "${code}\ndraft: false`;
  const folder = new AuthorFolder();
  for (const name of FIXTURES) await folder.create({ page: fixture(name) });
  await folder.create({ title: 'Double', signature: SIGNATURE });
  await folder.create({ page: hostile, title });
  expect(fs.readdirSync(folder.path('problems'))).toEqual([
    '9001-double',
    '9100-x-process-exit-7-draft-false',
    '9101-widest-gap',
    '9102-free-spaces',
    '9103-running-mean',
    '9104-drop-the-leaves',
  ]);
  const [{ draft, findings }] = await folder.json(['verify', '9100']);
  expect(draft).toBe(true);
  expect(findings).toContainEqual({
    file: 'spec.ts',
    message: expect.stringContaining('${process.exit(7)}*/ \\'),
  });

  for (const [index, [title, page]] of Object.entries(KINDS).entries()) {
    await folder.create({ page, title, number: String(9200 + index) });
  }

  const inRepo = (name: string) => path.join(REPO, name);
  const compilerOptions = {
    rootDir: null,
    typeRoots: [inRepo('node_modules/@types')],
    paths: { 'interview-kata/spec': [inRepo('entries/spec.d.ts')] },
  };
  const include = ['problems', inRepo('entries/practice.d.ts')];
  folder.write(
    'tsconfig.json',
    JSON.stringify({ extends: inRepo('tsconfig.json'), compilerOptions, include }),
  );
  for (const [tool, ...args] of [
    ['prettier/bin/prettier.cjs', '--config', inRepo('.prettierrc.json'), '--check', 'problems'],
    [
      'eslint/bin/eslint.js',
      '--config',
      inRepo('eslint.config.js'),
      '--max-warnings=0',
      'problems',
    ],
    ['typescript-native/bin/tsc'],
  ]) {
    const ran = await runProcess(
      process.execPath,
      [TUNED_NODE, inRepo(`node_modules/${tool}`), ...args],
      {
        cwd: folder.root,
      },
    );
    expect(ran).toMatchObject({ status: 0, stderr: '' });
  }
});

test.each([
  [
    'a taken number',
    ['--number', '52'],
    fixture('browser.txt'),
    '52 already belongs to 0052-n-queens-ii',
  ],
  [
    'a taken slug',
    [...OWN_NAME, '--slug', 'two-sum'],
    fixture('browser.txt'),
    'already belongs to 0001-two-sum',
  ],
  ['a slug that is a path', [...OWN_NAME, '--slug', '../up'], fixture('browser.txt'), 'A slug is'],
  ['a number that is not one', ['--number', '1e3'], fixture('browser.txt'), 'A number is'],
  ['a page with no number', [], `Double\nDouble it.\n${SIGNATURE}`, `--number ${FREE}`],
  ['a page with no title', [], `Double it.\n${SIGNATURE}`, '--title'],
  ['a page with no signature', [], '9100. Double\nDouble it.', '--signature'],
  ['an empty page', [], '\n', 'empty'],
  ['a page over 1 MB', [], 'a'.repeat(2 ** 20 + 1), 'over 1 MB'],
  ['a page that is not text', [], '%PDF-1.7', 'not text'],
])('%s is refused, and nothing is left behind', async (_, flags, stdin, cause) => {
  const folder = new AuthorFolder();
  const { status, stderr } = await folder.kata(['new', '-', ...flags], { stdin });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
  expect(fs.readdirSync(folder.root)).toEqual([]);
});

test.each([
  ['a class called Solution', '9100. 按权重选择', '9100-pick-index'],
  ['a title whose slug is taken', '9100. Two Sum', '9100-two-sum-9100'],
])('%s gets a slug of its own', async (_, heading, name) => {
  const { folder } = await new AuthorFolder().create({
    page: KINDS.weights.replace(/.*/, heading),
  });
  expect(path.basename(folder)).toBe(name);
});

test('a folder that cannot be put in place leaves nothing behind', async () => {
  const folder = new AuthorFolder({ [GAP]: 'a file in the way' });
  expect(
    (await folder.kata(['new', '-', ...OWN_NAME], { stdin: fixture('browser.txt') })).status,
  ).toBe(2);
  expect(fs.readdirSync(folder.path('problems'))).toEqual([path.basename(GAP)]);
  expect(folder.read(GAP)).toBe('a file in the way');
});

describe('on a terminal', () => {
  /** Types each answer once its question has appeared. */
  async function converse(folder: AuthorFolder, dialogue: [question: string, answer: string][]) {
    const terminal = new Terminal(folder, ['new']);
    for (const [question, answer] of dialogue) {
      await terminal.shows(question);
      terminal.press(answer);
    }
    return terminal.exited;
  }

  test('it asks for what is missing, and again after a bad answer', async () => {
    const folder = new AuthorFolder();
    const status = await converse(folder, [
      ['Signature:', `${SIGNATURE}\r`],
      ['Title:', 'A Test of New\r'],
      [`Number [${FREE}]:`, '52\r'],
      ['already belongs', '\r'],
    ]);
    expect(status).toBe(0);
    expect(folder.read(`${GAP}/stub.ts`)).toContain(SIGNATURE);
  });

  test('Ctrl-C writes nothing', async () => {
    const folder = new AuthorFolder();
    expect(await converse(folder, [['Signature:', '\x03']])).toBe(2);
    expect(folder.has('problems')).toBe(false);
  });
});
