// Run by `npm run test:install`, apart from the other tests: it needs git and the npm registry.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../package.json';
import { freeNumber } from '../src/authoring/importer/create';
import { listProblems } from '../src/engine/library/problem';
import { workspaceAt } from '../src/engine/library/workspace';
import * as vocabulary from '../src/engine/spec';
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

/** Uses every entry's types. The marked line shows that they are not `any`. */
const CONSUMER = `import createConfig from 'interview-kata/jest-config';
import 'interview-kata/kata.js';
import { int, spec, type Shape } from 'interview-kata/spec';

export const found: string | undefined = createConfig().rootDir;
export type Named = Shape<number>;
export default spec({
  entry: 'twice',
  params: { n: int(0, 50) },
  returns: int(),
  // @ts-expect-error
  examples: [{ input: { n: 'two' }, output: 4 }],
});
`;

/** Fails if the queue is `any`, as it is when the compiler cannot find our dependencies. */
const TYPED_ATTEMPT = `process.stdout.write('');
// @ts-expect-error
new Queue<number>().enqueue('one');
`;

class Project extends PracticeFolder {
  readonly installed = this.path('node_modules/interview-kata');

  constructor(files = {}) {
    super({ 'package.json': '{}', ...files });
  }

  async run(command: string, args: string[], status: unknown = 0, cwd = this.root) {
    const ran = await runProcess(command, args, { cwd, env: cleanEnv() });
    // Compared with itself, so that a failure shows the output.
    expect(ran).toEqual({ ...ran, status });
    return ran;
  }

  node(args: string[], status?: unknown, cwd?: string) {
    return this.run(process.execPath, args, status, cwd);
  }

  npm(args: string[], status?: unknown, cwd?: string) {
    return this.node([process.env.npm_execpath!, ...args], status, cwd);
  }

  install(source: string) {
    return this.npm(['install', '--prefer-offline', '--ignore-scripts', source]);
  }

  tsc(...args: string[]) {
    return this.node([require.resolve('typescript/bin/tsc'), ...args]);
  }
}

const sources = { tarball: '', 'git URL': '' };

beforeAll(async () => {
  const store = new Project();
  await store.npm(['pack', '--pack-destination', store.root], 0, REPO);
  sources.tarball = store.path(`${manifest.name}-${manifest.version}.tgz`);

  // A repository of its own holds the files as they are now, committed or not. Its path is plain,
  // because npm does not decode a git URL.
  const repository = fs.mkdtempSync(path.join(os.tmpdir(), 'kata-git-'));
  const git = (...args: string[]) =>
    store.run('git', [`--git-dir=${repository}`, `--work-tree=${REPO}`, ...args], 0, REPO);
  await store.run('git', ['init', '--bare', repository]);
  await git('add', '--all');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Test');
  sources['git URL'] = `git+${pathToFileURL(repository)}`;
});

afterAll(() => {
  if (!sources['git URL']) return;
  fs.rmSync(new URL(sources['git URL'].replace('git+', '')), { recursive: true, force: true });
});

test.each(Object.keys(sources))(
  'from a %s, every entry loads and has types',
  async (source) => {
    const project = new Project({ '.npmrc': 'allow-git=root\n', 'consumer.mts': CONSUMER });
    await project.install(sources[source]);

    for (const entry of Object.keys(manifest.exports)) {
      const id = path.posix.join(manifest.name, entry);
      // The argument is for kata.js, which runs the command line as it loads.
      project.write('load.cjs', `require('${id}');`);
      project.write('load.mjs', `import '${id}';`);
      await project.node(['load.cjs', '--help']);
      if (!id.endsWith('.json')) await project.node(['load.mjs', '--help']);
    }
    project.write(
      'names.mjs',
      `import { ${Object.keys(vocabulary)} } from 'interview-kata/spec';
      console.log(range(3).length);`,
    );
    expect((await project.node(['names.mjs'])).stdout).toBe('3\n');

    // These are the compiler's own suggested settings, which are stricter than ours.
    await project.tsc('--init');
    await project.tsc('--noEmit');
  },
  600_000,
);

test('the tarball installs, judges, takes a new problem, and upgrades', async () => {
  const folder = new Project({ 'page.txt': PAGE });
  await folder.install(sources.tarball);
  await folder.node([path.join(folder.installed, 'kata'), 'init']);
  expect(JSON.parse(folder.read('.vscode/settings.json'))['jest.runMode']).toBe('on-demand');

  await folder.npm(['start', '52']);
  expect((await folder.npm(['test'], 1)).output).toContain('Not started');
  const attempt = shipped('0052-n-queens-ii/solution2.ts');
  folder.write('solutions/0052-n-queens-ii.ts', attempt);
  expect((await folder.npm(['test'])).output).toContain('Accepted · 52. N-Queens II');
  // Before version 12, npm keeps the flag and we refuse to go on. Since then, npm refuses it itself.
  const refused = await folder.npm(['test', '52', '--references'], expect.any(Number));
  expect(refused.status).not.toBe(0);
  expect(refused.output).toContain('--references');
  expect(refused.output).not.toContain('Accepted');

  await folder.node(['kata', 'new', 'page.txt']);
  expect(folder.has(`problems/${NUMBER}-double-${NUMBER}/spec.ts`)).toBe(true);
  folder.write(`solutions/${NUMBER}.js`, 'var twice = (n) => n * 2;');

  // An upgrade replaces the package's whole folder.
  fs.rmSync(folder.installed, { recursive: true });
  await folder.install(sources.tarball);
  expect(folder.read('solutions/0052-n-queens-ii.ts')).toBe(attempt);
  const { output } = await folder.npm(['test']);
  expect(output).toContain('Accepted · 52. N-Queens II');
  expect(output).toContain(`Accepted · ${NUMBER}. Double ${NUMBER}`);
  const jest = folder.path(path.join('node_modules', 'jest', 'bin', 'jest.js'));
  expect((await folder.node([jest, 'problems/0052-n-queens-ii'])).output).toContain(
    'Accepted · 52.',
  );
}, 600_000);

test('in a practice folder, the workbench serves its page, its types and a verdict', async () => {
  const folder = new Project({ 'solutions/52.ts': shipped('0052-n-queens-ii/solution2.ts') });
  await folder.install(sources.tarball);
  await folder.node([path.join(folder.installed, 'kata'), 'init']);
  expect(JSON.parse(folder.read('package.json')).scripts.web).toBe('node kata web');

  const server = spawn(process.execPath, ['kata', 'web', '--json'], {
    cwd: folder.root,
    env: cleanEnv(),
  });
  try {
    const { origin, search } = new URL(JSON.parse(String(await once(server.stdout, 'data'))).url);
    const call = async (name: string, request = {}) => {
      const body = JSON.stringify({ problem: 52, language: 'ts', ...request });
      return (await fetch(`${origin}/api/${name}${search}`, { method: 'POST', body })).text();
    };
    expect(await (await fetch(`${origin}/main.js${search}`)).text()).toContain('cm-editor');
    const question = { ask: 'completions', text: 'new Deque().', offset: 12 };
    expect(await call('types', question)).toContain('pushFront');
    const { version } = JSON.parse(await call('read'));
    expect(await call('submit', { version })).toContain('"title":"Accepted"');
  } finally {
    server.kill();
    await once(server, 'close');
  }
}, 600_000);

test('with dependencies kept out of the top folder, as pnpm does, attempts have types', async () => {
  const folder = new Project({ '.npmrc': 'install-strategy=linked\n' });
  await folder.install(sources.tarball);
  expect(folder.has('node_modules/@types/node')).toBe(false);
  await folder.node([path.join(folder.installed, 'kata'), 'init']);
  folder.write('solutions/52.ts', TYPED_ATTEMPT);
  await folder.tsc('-p', 'solutions');
}, 600_000);
