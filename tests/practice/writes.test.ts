import fs from 'node:fs';
import { writeAtomically } from '../../src/support/files';
import { PracticeFolder, runProcess } from '../support/practice-folder';

const CASES = 'solutions/0069-sqrtx.cases.txt';
const withShell = process.platform === 'win32' ? test.skip : test;

withShell('a write that the disk cuts short leaves the old file, and says so', async () => {
  const before = Array.from({ length: 600 }, (_, x) => `x = ${x}\n`).join('');
  const folder = new PracticeFolder({ [CASES]: before });
  // The first run builds the tool, which the limit would not allow.
  await folder.kata(['run', '69', '1']);
  const command = ['ulimit -f 2; exec "$@"', 'sh', process.execPath, folder.kataFile];
  const ran = await runProcess('sh', ['-c', ...command, 'run', '69', '777', '--save'], {
    env: folder.env,
  });
  expect(ran).toMatchObject({ status: 2, output: expect.stringContaining('so it is as it was') });
  expect(folder.read(CASES)).toBe(before);
  expect(fs.readdirSync(folder.path('solutions'))).toHaveLength(1);
});

withShell('a write keeps the permissions of the file', () => {
  const file = new PracticeFolder().write('private.ts', 'old');
  fs.chmodSync(file, 0o600);
  writeAtomically(file, 'new');
  expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
});

test('cases that are saved at once are all kept', async () => {
  const folder = new PracticeFolder();
  const inputs = ['x = 1', 'x = 2', 'x = 3', 'x = 4', 'x = 5', 'x = 6'];
  await Promise.all(inputs.map((input) => folder.kata(['run', '69', input, '--save'])));
  expect(folder.read(CASES).trimEnd().split('\n').sort()).toEqual(inputs);
});
