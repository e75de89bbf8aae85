// What version 0.1.0 (commit 22d4a5a) promised. That version wrote `fixtures/release/practice` and
// gave the answers in `recorded.json`. If a test here fails, mend the tool and not the fixture.
import fs from 'node:fs';
import path from 'node:path';
import recorded from './fixtures/release/recorded.json';
import { PracticeFolder, REPO, runProcess, TUNED_NODE } from './support/practice-folder';

const LOG = 'solutions/progress.jsonl';
const ARCHIVED = 'solutions/.archive/0217-contains-duplicate/2026-03-06T12-00-00.000Z';
/** Cases are added and times vary, so these fields need only keep their type. */
const VARYING = new Set(['passed', 'total', 'cases', 'shrunkFrom', 'times']);

/** The old folder, upgraded to this checkout. A command finds it without KATA_HOME. */
class UpgradedFolder extends PracticeFolder {
  constructor(files = {}) {
    super(files);
    fs.cpSync(path.join(__dirname, 'fixtures', 'release', 'practice'), this.root, {
      recursive: true,
    });
    fs.mkdirSync(this.path('node_modules'));
    fs.symlinkSync(REPO, this.path('node_modules/interview-kata'), 'junction');
  }

  /** Reviews are due by local time, and the recording was made in UTC. */
  override get env() {
    return { ...super.env, KATA_HOME: '', TZ: 'UTC' };
  }

  node(...args: string[]) {
    return runProcess(process.execPath, args, { cwd: this.root, env: this.env });
  }
}

/** Matches a value that holds all of `old`. Objects may have gained fields, and arrays items. */
function holding(old: unknown, field = '') {
  if (typeof old === 'number' && VARYING.has(field)) return expect.any(Number);
  if (Array.isArray(old)) return expect.arrayContaining(old.map((item) => holding(item)));
  if (typeof old !== 'object' || old === null) return old;
  const fields = Object.entries(old).map(([name, value]) => [name, holding(value, name)]);
  return expect.objectContaining(Object.fromEntries(fields));
}

/** A day began at midnight then, and begins at 04:00 now. */
function atFour(due: string) {
  return due.replace('T00', 'T04');
}

describe('commands', () => {
  const folder = new UpgradedFolder();

  test.each(Object.entries(recorded.commands))('%s keeps its flags', async (command, flags) => {
    const { status, stdout } = await folder.kata([command, '--help']);
    expect(status).toBe(0);
    expect(stdout).toContain(`kata ${command}`);
    // A flag that is accepted but no longer listed must not be refused. With `--help` a command
    // would ignore it, so it is followed by a flag that is sure to be unknown.
    const listed = stdout.split(/[\s,[\]]+/);
    for (const flag of flags.filter((it) => !listed.includes(it))) {
      const { output } = await folder.kata([command, flag, '1', '--not-a-flag']);
      expect(output).toContain("unknown option '--not-a-flag'");
    }
  });

  test.each(recorded.calls)('the JSON for $name', async ({ args, files, status, json }) => {
    const ran = await new UpgradedFolder(files).kata([...args, '--json']);
    expect(JSON.parse(ran.stdout)).toEqual(holding(json));
    expect(ran.status).toBe(status);
  });
});

describe('stored files', () => {
  test('the log gives the same statuses and due dates', async () => {
    const listed = await new UpgradedFolder().json(['list']);
    for (const problem of recorded.list) {
      const expected = { ...problem, ...(problem.due && { due: atFour(problem.due) }) };
      expect(listed.find(({ number }) => number === problem.number)).toEqual(holding(expected));
    }
  });

  test('hints go on from the last one, and the log is only appended to', async () => {
    const folder = new UpgradedFolder();
    const before = folder.read(LOG);
    expect((await folder.kata(['hint', '35'])).stdout).toContain('Hint 2 of 3');
    expect(folder.read(LOG).slice(0, before.length)).toBe(before);
    expect(JSON.parse(folder.read(LOG).slice(before.length))).toMatchObject({
      v: 1,
      type: 'hint',
      problem: 35,
      hint: 2,
    });
  });

  test('a run that is in the log is not recorded again', async () => {
    const folder = new UpgradedFolder();
    const before = folder.read(LOG);
    expect((await folder.kata(['judge', '70'])).status).toBe(0);
    expect(folder.read(LOG)).toBe(before);
  });

  test('the last mock interview still has its debrief', async () => {
    const { stdout } = await new UpgradedFolder().kata(['mock', 'debrief']);
    expect(stdout).toContain('Solved 0 of 1 in 10:00 of 30:00');
  });

  test('an archived attempt comes back', async () => {
    const folder = new UpgradedFolder();
    const name = '0217-contains-duplicate.ts';
    const archived = folder.read(`${ARCHIVED}/${name}`);
    expect((await folder.kata(['reset', '217', '--restore', '1'])).status).toBe(0);
    expect(folder.read(`solutions/${name}`)).toBe(archived);
  });
});

describe('the package', () => {
  const folder = new UpgradedFolder();

  test.each(['spec', 'package.json'])('interview-kata/%s keeps its names', async (entry) => {
    const { stdout } = await folder.node(
      '-p',
      `JSON.stringify(Object.keys(require('interview-kata/${entry}')))`,
    );
    expect(JSON.parse(stdout)).toEqual(holding(recorded.entries[entry]));
  });

  test("the spec's names, and the old tsconfig files after any command, pass the compiler", async () => {
    const names = [...recorded.entries.spec, ...recorded.specTypes];
    folder.write('problems/names.ts', `export type { ${names} } from 'interview-kata/spec';\n`);
    await folder.node('kata.js', 'list');
    for (const project of ['problems', 'solutions']) {
      const { extends: base, include } = JSON.parse(folder.read(`${project}/tsconfig.json`));
      for (const file of [base, include[1]]) expect(folder.has(`${project}/${file}`)).toBe(true);
    }
    const tsc = require.resolve('typescript/bin/tsc');
    const ran = await folder.node(TUNED_NODE, tsc, '-p', 'problems');
    expect(ran).toMatchObject({ output: '', status: 0 });
  });

  test('npm test judges through the old launcher', async () => {
    const { status, output } = await folder.node('kata.js', 'test', '1');
    expect(output).toContain('Accepted · 1. Two Sum');
    expect(status).toBe(0);
  });

  test('Jest judges through the old jest.config.cjs', async () => {
    const { status, output } = await folder.node(require.resolve('jest/bin/jest'), '0035-search');
    expect(output).toContain('Wrong answer · 35. Search Insert Position');
    expect(status).toBe(1);
  });
});
