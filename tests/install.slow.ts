// Run by `npm run test:install`, apart from the other tests because it needs the npm registry.
import fs from 'node:fs';
import path from 'node:path';
import { freeNumber } from '../src/importer/create';
import { listProblems } from '../src/library/problem';
import { workspaceAt } from '../src/library/workspace';
import { cleanEnv, PracticeFolder, REPO, runProcess, shipped } from './support/practice-folder';

// The tarball also holds whatever problems the checkout's owner has added.
const NUMBER = freeNumber(listProblems(workspaceAt(REPO)));
const PAGE = `${NUMBER}. Double ${NUMBER}
Easy
Return twice n.

Example 1:

Input: n = 2
Output: 4

Constraints:

0 <= n <= 50

function twice(n: number): number {};
`;

test('the tarball installs, judges, takes a new problem, and upgrades', async () => {
  const folder = new PracticeFolder({ 'package.json': '{}', 'page.txt': PAGE });
  const node = async (args: string[], status = 0, cwd = folder.root) => {
    const ran = await runProcess(process.execPath, args, { cwd, env: cleanEnv() });
    expect(ran).toMatchObject({ status });
    return ran;
  };
  const npm = (args: string[], status?: number, cwd?: string) =>
    node([process.env.npm_execpath!, ...args], status, cwd);

  const packed = await npm(['pack', '--silent', '--pack-destination', folder.root], 0, REPO);
  const install = () => npm(['install', '--prefer-offline', folder.path(packed.stdout.trim())]);
  await install();
  const installed = folder.path(path.join('node_modules', 'interview-kata'));
  await node([path.join(installed, 'kata'), 'init']);

  await npm(['start', '52']);
  expect((await npm(['test'], 1)).output).toContain('Not started');
  const attempt = shipped('0052-n-queens-ii/solution2.ts');
  folder.write('solutions/0052-n-queens-ii.ts', attempt);
  expect((await npm(['test'])).output).toContain('Accepted · 52. N-Queens II');
  expect((await npm(['test', '52', '--references'], 2)).output).toContain('npm kept --references');

  await node(['kata', 'new', 'page.txt']);
  expect(folder.has(`problems/${NUMBER}-double-${NUMBER}/spec.ts`)).toBe(true);
  folder.write(`solutions/${NUMBER}.js`, 'var twice = (n) => n * 2;');

  // An upgrade replaces the package's whole folder.
  fs.rmSync(installed, { recursive: true });
  await install();
  expect(folder.read('solutions/0052-n-queens-ii.ts')).toBe(attempt);
  const { output } = await npm(['test']);
  expect(output).toContain('Accepted · 52. N-Queens II');
  expect(output).toContain(`Accepted · ${NUMBER}. Double ${NUMBER}`);
  const jest = folder.path(path.join('node_modules', 'jest', 'bin', 'jest.js'));
  expect((await node([jest, 'problems/0052-n-queens-ii'])).output).toContain('Accepted · 52.');
}, 600_000);
