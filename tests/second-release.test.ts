// A folder that commit 65a459c wrote, with what its `list` and `plan` said at `recorded.at` in UTC.
// If a test here fails, mend the tool and not the fixture.
import fs from 'node:fs';
import path from 'node:path';
import { Kata } from '../src/app/kata';
import { workspaceAt } from '../src/engine/library/workspace';
import recorded from './fixtures/second-release/recorded.json';
import { withPatch } from './practice/learner';
import { PracticeFolder } from './support/practice-folder';

const FIXTURE = path.join(__dirname, 'fixtures', 'second-release', 'practice');
const LOG = 'solutions/progress.jsonl';
const NOW = Date.parse(recorded.at);

function opened() {
  const folder = new PracticeFolder();
  fs.cpSync(FIXTURE, folder.root, { recursive: true });
  return { folder, kata: new Kata(workspaceAt(folder.root), () => NOW) };
}

test('the log gives the same statuses, due days and plan, and reading it adds nothing', async () => {
  const { folder } = opened();
  const before = folder.read(LOG);
  const env = { ...withPatch(folder, `Date.now = () => ${NOW};`).env, TZ: 'UTC' };
  const listed = (await folder.json(['list'], { env })).filter(({ status }) => status !== 'new');
  // A day began at midnight then, and begins at 04:00 now.
  expect(listed).toMatchObject(
    recorded.list.map((it) => ({ ...it, due: it.due.replace('T00', 'T04') })),
  );
  expect(await folder.json(['plan'], { env })).toMatchObject(recorded.plan);
  expect(folder.read(LOG)).toBe(before);
});

test('every line counts, with its grades and its mock interview', async () => {
  const { kata } = opened();
  const { skipped, matching } = await kata.overview();
  expect(skipped).toEqual([]);
  expect(matching[0].solves.map(({ grade }) => grade)).toEqual(['hard', 'easy']);
  expect((await kata.lastInterview())?.state).toMatchObject({
    problems: [208],
    submissions: [{ verdict: 'accepted' }],
  });
});

test('the review that was open goes on in its file, and the archive comes back', async () => {
  const { folder, kata } = opened();
  const file = folder.path('solutions/0070-climbing-stairs.ts');
  expect(await kata.next()).toMatchObject({ file, how: 'existing' });
  await kata.restore(kata.problem('70'), '1');
  expect((await kata.judge({ problem: kata.problem('70'), file })).verdict).toBe('accepted');
  expect((await kata.difference(kata.problem('1'))).before.file).toContain('.archive');
});

test("saved cases and the learner's own problem are judged", async () => {
  const { kata } = opened();
  const judged = async (number: string) => {
    const problem = kata.problem(number);
    return kata.judge({ problem, file: await kata.latestAttempt(problem) });
  };
  expect((await judged('1')).cases).toContainEqual(
    expect.objectContaining({ kind: 'saved', verdict: 'accepted' }),
  );
  expect((await judged('9002')).verdict).toBe('accepted');
});

test("init's files still point into the package", () => {
  const { folder } = opened();
  for (const project of ['problems', 'solutions']) {
    const { extends: base, include } = JSON.parse(folder.read(`${project}/tsconfig.json`));
    for (const file of [base, include[1]]) {
      const inPackage = file.replace('../node_modules/interview-kata', '..');
      expect(fs.existsSync(path.join(__dirname, inPackage))).toBe(true);
    }
  }
});
