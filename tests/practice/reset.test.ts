import { PracticeFolder } from '../support/practice-folder';
import {
  contentsOf,
  drillFolder,
  failingDisk,
  LOG,
  QUEENS,
  returning,
  RIGHT,
  solved,
  statusOf,
  STUB,
  withPatch,
} from './learner';

const ARCHIVE = 'solutions/.archive';

test('archives the attempt, lists it and brings it back, archiving what it replaces', async () => {
  const folder = new PracticeFolder({ [QUEENS]: returning(1) });
  expect((await folder.kata(['reset', '52'])).stdout).toContain('node kata reset 52 --restore 1');
  expect(folder.read(QUEENS)).toBe(STUB);

  folder.write(QUEENS, returning(2));
  await folder.kata(['reset', '52', '--restore', '1']);
  expect(folder.read(QUEENS)).toBe(returning(1));
  expect(contentsOf(folder, ARCHIVE).sort()).toEqual([returning(1), returning(2)]);

  const { stdout } = await folder.kata(['reset', '--list']);
  expect(stdout).toMatch(/1 {2}0052-n-queens-ii.ts, archived [^]*2 {2}0052-n-queens-ii.ts/);
  expect(await folder.kata(['reset', '52', '--restore', '3'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no archived attempt "3"'),
  });
});

test('a clean stub is not worth archiving, but notes in one are', async () => {
  const folder = new PracticeFolder({ [QUEENS]: `// Idea: one row at a time\n${STUB}` });
  await folder.kata(['reset', '52']);
  await folder.kata(['reset', '52']);
  expect(contentsOf(folder, ARCHIVE)).toEqual([`// Idea: one row at a time\n${STUB}`]);
});

test('a JavaScript attempt keeps its name, gets a stub that runs, and returns byte for byte', async () => {
  const bytes = Buffer.from(`\ufeff${returning(1)}`, 'utf16le');
  const folder = new PracticeFolder({ 'solutions/mine/52.js': bytes });
  await folder.kata(['reset', '52']);
  expect(await folder.json(['judge', '52'])).toMatchObject({
    file: 'solutions/mine/52.js',
    verdict: 'not-started',
  });
  await folder.kata(['reset', '52', '--restore', '1']);
  expect(folder.read('solutions/mine/52.js')).toBe(bytes.toString());
});

test('takes every attempt, and leaves a helper that then is neither stray nor attempt', async () => {
  const attempts = ["export { totalNQueens } from './52-search';", returning(2)];
  const folder = new PracticeFolder({
    [QUEENS]: attempts[0],
    'solutions/52.ts': attempts[1],
    'solutions/52-search.ts': RIGHT,
  });
  await folder.kata(['reset', '52']);
  expect(await folder.json(['judge', '52'])).toMatchObject({ verdict: 'not-started', notes: [] });
  expect(folder.read('solutions/52-search.ts')).toBe(RIGHT);

  await folder.kata(['reset', '52', '--restore', '1']);
  expect([folder.read(QUEENS), folder.read('solutions/52.ts')]).toEqual(attempts);
});

test.each([
  ['52-search', { verdict: 'wrong-answer', file: 'solutions/52-search.ts' }],
  ['search', { notes: [{ kind: 'stray-file' }] }],
])('a new solution in the former helper %s is not passed over', async (name, expected) => {
  const folder = new PracticeFolder({
    [QUEENS]: `export { totalNQueens } from './${name}';`,
    [`solutions/${name}.ts`]: RIGHT,
  });
  await folder.kata(['reset', '52']);
  folder.write(QUEENS, RIGHT);
  folder.write(`solutions/${name}.ts`, returning(2));
  expect(await folder.json(['judge', '52', '--no-suspect'])).toMatchObject(expected);
});

test("takes all of NeetCode's submissions, and puts the stub where no sync writes", async () => {
  const names = [2, 10].map((number) => `solutions/n-queens-ii/submission-${number}.js`);
  const texts = ['var totalNQueens = () => 2;', 'var totalNQueens = () => 10;'];
  const folder = new PracticeFolder({ [names[0]]: texts[0], [names[1]]: texts[1] });
  await folder.kata(['reset', '52']);
  expect(await folder.json(['judge', '52'])).toMatchObject({
    file: 'solutions/0052-n-queens-ii.js',
    verdict: 'not-started',
    notes: [],
  });

  await folder.kata(['reset', '52', '--restore', '1']);
  expect(names.map((name) => folder.read(name))).toEqual(texts);
  expect(folder.has('solutions/0052-n-queens-ii.js')).toBe(false);
});

test('code in stub.ts is archived too', async () => {
  const folder = drillFolder();
  folder.write('problems/0052-n-queens-ii/stub.ts', RIGHT);
  await folder.kata(['reset', '52']);
  expect(contentsOf(folder, ARCHIVE)).toEqual([RIGHT]);
  expect([folder.read(QUEENS), folder.read('problems/0052-n-queens-ii/stub.ts')]).toEqual([
    STUB,
    STUB,
  ]);
});

test('old code that is brought back does not pass a review', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT, [LOG]: solved(52, 100) });
  await folder.kata(['reset', '52']);
  await folder.kata(['reset', '52', '--restore', '1']);
  expect((await folder.json(['judge', '52'])).verdict).toBe('accepted');
  expect(await statusOf(folder, 52)).toBe('due');
});

test('kill -9 at any step loses nothing, and a second reset finishes the job', async () => {
  const attempts = [returning(1), returning(2)];
  for (let step = 1; ; step++) {
    const folder = new PracticeFolder({ [QUEENS]: attempts[0], 'solutions/52.ts': attempts[1] });
    const killer = withPatch(
      folder,
      `let steps = 0;
      for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
        const real = fs[name];
        fs[name] = (file, ...rest) => {
          real(file, ...rest);
          if (String(file).includes('solutions') && ++steps === ${step}) process.kill(process.pid, 'SIGKILL');
        };
      }`,
    );
    const { status } = await folder.kata(['reset', '52'], killer);
    expect(contentsOf(folder)).toEqual(expect.arrayContaining(attempts));
    if (status === 0) {
      expect(step).toBeGreaterThan(5);
      return;
    }
    expect((await folder.kata(['reset', '52'])).status).toBe(0);
    expect(contentsOf(folder, ARCHIVE)).toEqual(expect.arrayContaining(attempts));
    expect(
      [QUEENS, 'solutions/52.ts'].filter((it) => folder.has(it)).map((it) => folder.read(it)),
    ).toEqual([STUB]);
  }
});

test('a full disk leaves the attempt as it was', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT });
  const { status, stderr } = await folder.kata(['reset', '52'], failingDisk(folder, 'ENOSPC', 30));
  expect([status, stderr]).toEqual([2, expect.stringContaining('free space')]);
  expect(contentsOf(folder)).toEqual([RIGHT]);
});

test('a save in the middle of a reset is kept', async () => {
  const folder = new PracticeFolder({ [QUEENS]: RIGHT });
  const editor = withPatch(
    folder,
    `const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      renameSync(from, to);
      if (to.includes('.archive')) fs.writeFileSync(${JSON.stringify(folder.path(QUEENS))}, 'newer');
    };`,
  );
  expect((await folder.kata(['reset', '52'], editor)).stderr).toContain('Try again');
  expect(folder.read(QUEENS)).toBe('newer');
});
