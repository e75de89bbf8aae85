import fs from 'node:fs';
import { buildSync } from 'esbuild';
import { parseLog } from '../../src/app/progress/events';
import { DAY_MS } from '../../src/app/time';
import { PracticeFolder, REPO, runProcess } from '../support/practice-folder';
import {
  failingDisk,
  LOG,
  logOf,
  QUEENS,
  returning,
  RIGHT,
  solved,
  statusOf,
  STUB,
  verdictsIn,
} from './learner';

/** A failure that needs no explanation is the quickest to judge. */
const BROKEN = 'function totalNQueens(n) {\n';

describe('a run is recorded', () => {
  test('by npm test and kata judge, only when the content has changed', async () => {
    const folder = new PracticeFolder({ [QUEENS]: BROKEN });
    await folder.kata(['test']);
    expect(verdictsIn(folder)).toEqual(['compile-error']);

    folder.write(QUEENS, BROKEN.replace('\n', '\r\n'));
    await folder.kata(['test']);
    expect(verdictsIn(folder)).toEqual(['compile-error']);

    folder.write(QUEENS, RIGHT);
    await folder.kata(['judge', '52', QUEENS]);
    await folder.kata(['judge', '52']);
    expect(verdictsIn(folder)).toEqual(['compile-error', 'accepted']);
    expect(await statusOf(folder, 52)).toBe('solved');
  });

  test('when only a helper has changed', async () => {
    const folder = new PracticeFolder({
      [QUEENS]: "export { totalNQueens } from './search';",
      'solutions/search.ts': `export ${returning(7)}`,
    });
    await folder.kata(['judge', '52', '--no-suspect']);
    folder.write('solutions/search.ts', RIGHT);
    await folder.kata(['judge', '52']);
    expect(verdictsIn(folder)).toEqual(['wrong-answer', 'accepted']);
  });

  test('once for each of two attempts', async () => {
    const folder = new PracticeFolder({ [QUEENS]: returning(7), 'solutions/52.js': returning(8) });
    await folder.kata(['judge', '52', '--no-suspect']);
    await folder.kata(['judge', '52', '--no-suspect']);
    expect(verdictsIn(folder)).toHaveLength(2);
  });

  test.each([
    ['a file elsewhere', 'elsewhere/52.ts', RIGHT],
    ["another problem's attempt", 'solutions/1.ts', RIGHT],
    ['an archived attempt', 'solutions/.archive/52.ts', RIGHT],
    ['an untouched stub', QUEENS, STUB],
  ])('never for %s', async (_, file, content) => {
    const folder = new PracticeFolder({ [file]: content });
    expect((await folder.json(['judge', '52', file])).problem).toBe('n-queens-ii');
    expect(folder.has(LOG)).toBe(false);
  });
});

describe('nothing is lost, and the verdict shows, with', () => {
  test('a torn last line', async () => {
    const torn = `${solved(1, 1)}{"v":1,"at":"20`;
    const folder = new PracticeFolder({ [QUEENS]: RIGHT, [LOG]: torn });
    expect((await folder.json(['judge', '52'])).verdict).toBe('accepted');
    expect(folder.read(LOG).startsWith(`${torn}\n{`)).toBe(true);

    const { stdout, stderr } = await folder.kata(['list', '--status', 'solved', '--json']);
    expect(JSON.parse(stdout).map(({ number }) => number)).toEqual([1, 52]);
    expect(stderr).toContain('Skipped 1 line of solutions/progress.jsonl as damaged');
  });

  test('a line from a newer version', async () => {
    const newer = '{"v":2,"what":"anything at all"}\n';
    const folder = new PracticeFolder({ [QUEENS]: RIGHT, [LOG]: newer });
    expect((await folder.json(['judge', '52'])).verdict).toBe('accepted');
    expect(folder.read(LOG).startsWith(newer)).toBe(true);

    const { stdout, stderr } = await folder.kata(['list', '--status', 'solved']);
    expect(stdout).toContain('N-Queens II');
    expect(stderr).toContain('from a newer interview-kata');
  });

  test('concurrent writers', async () => {
    const [writers, eventsEach] = [[1, 2, 3, 4], 300];
    const folder = new PracticeFolder({ [QUEENS]: RIGHT });
    const { outputFiles } = buildSync({
      entryPoints: [`${REPO}/src/app/progress/events.ts`],
      bundle: true,
      write: false,
      platform: 'node',
    });
    const writer = folder.write(
      'writer.cjs',
      `${outputFiles[0].text}
      const id = Number(process.argv[2]);
      // They all begin together, however long each took to start.
      const { existsSync, writeFileSync } = require('node:fs');
      writeFileSync('ready' + id, '');
      while (![${writers}].every((other) => existsSync('ready' + other)));
      for (let at = 0; at < ${eventsEach}; at++) {
        module.exports.appendLines('${LOG}', module.exports.formatEvent({ type: 'resume', problem: id, at }));
      }`,
    );
    const [judged] = await Promise.all([
      folder.kata(['judge', '52']),
      ...writers.map((it) => runProcess(process.execPath, [writer, `${it}`], { cwd: folder.root })),
    ]);
    expect(judged.stdout).toContain('✓ Accepted');
    const { events, damaged } = parseLog(folder.read(LOG));
    expect([events.length, damaged]).toEqual([writers.length * eventsEach + 1, 0]);
  });

  test.each([
    ['a read-only disk', 'EROFS', 0],
    ['a disk that fills up in mid-line', 'ENOSPC', 30],
  ])('%s', async (_, code, bytes) => {
    const folder = new PracticeFolder({ [QUEENS]: RIGHT, [LOG]: solved(1, 1) });
    const { status, stdout } = await folder.kata(['judge', '52'], failingDisk(folder, code, bytes));
    expect(status).toBe(0);
    expect(stdout).toContain('✓ Accepted');
    expect(stdout).toContain(`not saved: cannot write ${LOG} (${code})`);

    // The run is still news, so the next one records it.
    await folder.kata(['judge', '52']);
    const listed = await folder.json(['list', '--status', 'solved']);
    expect(listed.map(({ number }) => number)).toEqual([1, 52]);
  });

  test('a log that can be neither read nor written', async () => {
    const folder = new PracticeFolder({ [QUEENS]: RIGHT, [`${LOG}/in-the-way`]: '' });
    const { verdict, notes } = await folder.json(['judge', '52']);
    expect([verdict, notes.at(-1).kind]).toEqual(['accepted', 'not-recorded']);
    expect(await folder.kata(['hint', '52'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Hint for your approach'),
      stderr: expect.stringContaining('not saved'),
    });
  });
});

test('a long log is read afresh after an append, a merge or an edit', async () => {
  const padding = Array.from({ length: 2000 }, () => ({ type: 'resume', problem: 1 }) as const);
  const long = solved(52, 400) + logOf(10 * DAY_MS, ...padding);
  const folder = new PracticeFolder({ [LOG]: long });
  expect(await statusOf(folder, 52)).toBe('due');

  fs.appendFileSync(folder.path(LOG), solved(52, 1));
  expect(await statusOf(folder, 52)).toBe('solved');

  // From another machine, and so older than the log's end. In file order, it would be the last solve.
  const expected = await folder.json(['list', '--status', 'solved']);
  fs.appendFileSync(folder.path(LOG), solved(52, 399));
  const [merged] = await folder.json(['list', '--status', 'solved']);
  expect(merged).toEqual(expected[0]);

  folder.write(LOG, long.replaceAll('"problem":52', '"problem":53'));
  expect(await statusOf(folder, 52)).toBe('new');
});
