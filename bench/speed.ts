import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { manifest } from '#bootstrap/bundle';
import { packageRoot } from '#bootstrap/sources';
import { bestReference } from '../src/engine/judge/reference';
import { loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { speedInsideJudge, speedOfBitMasks } from './attempt-speed';
import { peakMemoryMb } from './memory';
import { measureProgressLog } from './progress-log';
import { median, scratchFolder } from './support';
import { saveToVerdictMs } from './watch';

/** Fewer cannot resolve the tenth that a larger library may add to a run. */
const ROUNDS = 31;
const LIBRARY_ROUNDS = 3;
const PROBLEMS_PER_BASELINE = 5;
const KATA = path.join(packageRoot, 'kata.js');
const QUEENS = path.join(packageRoot, 'problems', '0052-n-queens-ii');

type Command = () => void;

/** Each figure is a ratio to a baseline taken in the same rounds, so it travels between machines. */
export async function benchSpeed(problems: Problem[]): Promise<void> {
  const attempt = {
    'solutions/0052-n-queens-ii.ts': readFileSync(path.join(QUEENS, 'solution2.ts'), 'utf8'),
  };
  const home = scratchFolder(attempt);
  const crowded = withTenTimesTheProblems(scratchFolder(attempt), problems);
  const baseline = bareJestProject();
  const bareJest = node([require.resolve('jest/bin/jest')], home, baseline);
  const judge52 = node([KATA, 'judge', '52'], home);
  const forget = (folder: string): void => rmSync(folder, { recursive: true, force: true });
  const data = path.join(manifest().cache, 'data');
  const forgetProblem = (): void => {
    for (const name of readdirSync(data))
      if (/^0052|code$/.test(name)) forget(path.join(data, name));
  };

  const ms = sideBySide({
    npmBaseline: npm(['test'], baseline),
    baseline: bareJest,
    npmTest: npm(['test', '52'], packageRoot, home),
    judge: judge52,
    crowded: node([KATA, 'judge', '52'], crowded),
    coldData: () => (forgetProblem(), judge52()),
    coldBundle: () => (forget(path.join(data, 'manifest')), forgetProblem(), judge52()),
  });
  const inB = (time: number): string => ratioTo(ms.baseline, time);

  row(
    'B, started by node and by npm',
    `${Math.round(ms.baseline)} ms, ${Math.round(ms.npmBaseline)} ms`,
  );
  row('npm test 52', ratioTo(ms.npmBaseline, ms.npmTest), 'at most 1.15 B');
  row('kata judge 52', inB(ms.judge), 'at most 0.35 B');
  row('  with no cached cases', inB(ms.coldData));
  row('  with no bundle either', inB(ms.coldBundle));
  row(
    '  with ten times the problems',
    `${(ms.crowded / ms.judge).toFixed(2)} times`,
    'at most 1.1',
  );
  row(
    '  peak memory, all processes',
    await peakMemoryMb([KATA, 'judge', '52'], home),
    'at most 125 MB',
  );
  row(
    'save to verdict in watch',
    inB(await saveToVerdictMs(KATA, home, '52', 'solutions/0052-n-queens-ii.ts')),
    'at most 0.08 B',
  );
  row(
    "attempt's speed in the judge",
    `${(await speedInsideJudge(QUEENS)).toFixed(2)} of plain Node`,
    'at least 0.9',
  );
  row(
    'n = 12, solution3 against solution1',
    `${(await speedOfBitMasks(QUEENS)).toFixed(0)} times`,
    'at least 30',
  );

  for (const command of ['drill', 'plan'] as const) {
    const times = measureProgressLog(command).toFixed(2);
    row(`${command}, 100,000 events against 1,000`, `${times} times`, 'at most 2');
  }

  await benchLibrary(problems, bareJest, npm(['test'], baseline));
}

/** A learner who has solved every problem, with its best reference. */
async function benchLibrary(
  problems: Problem[],
  bareJest: Command,
  npmJest: Command,
): Promise<void> {
  const fileOf = (problem: Problem): string => `solutions/${problem.folderName}.ts`;
  const files: Record<string, string> = {};
  for (const problem of problems) {
    files[fileOf(problem)] = (await bestReference(await loadProblem(problem)))!.source;
  }
  const home = scratchFolder(files);
  const npmTest = npm(['test'], packageRoot, home);
  const firstMs = timeOf(npmTest);

  // This takes minutes, in which a machine's speed drifts, so B is taken again along the way.
  const baselines: number[] = [];
  const times = problems.map((problem, index) => {
    if (index % PROBLEMS_PER_BASELINE === 0) baselines.push(timeOf(bareJest));
    const command = node([KATA, 'judge', problem.folderName], home);
    return { problem, ms: median(Array.from({ length: LIBRARY_ROUNDS }, () => timeOf(command))) };
  });
  times.sort((a, b) => a.ms - b.ms);
  const baseline = median(baselines);
  const middle = times[times.length >> 1];
  row('B, beside the best references', `${Math.round(baseline)} ms`);
  row('best reference: median', ratioTo(baseline, middle.ms), 'at most 0.5 B');
  for (const { problem, ms } of times.slice(-5).reverse()) {
    row(`  slow: ${problem.heading}`.slice(0, 45), ratioTo(baseline, ms), 'at most 1.2 B');
  }

  const edited = path.join(home, fileOf(middle.problem));
  let edits = 0;
  const afterEdit = (): void => (appendFileSync(edited, `var edit${edits++};\n`), npmTest());
  const ms = sideBySide({ npmJest, afterEdit }, 7);
  const each = (totalMs: number): string =>
    `${ratioTo(ms.npmJest, totalMs / problems.length)} each`;
  row(
    `npm test, ${problems.length} attempts, one edited`,
    ratioTo(ms.npmJest, ms.afterEdit),
    'at most 2 B',
  );
  row(
    '  with --no-cache',
    each(timeOf(npm(['test', '--', '--no-cache'], packageRoot, home))),
    'at most 0.2 B each',
  );
  row('  the first time, with no cached cases', each(firstMs));
  const saveMs = await saveToVerdictMs(
    KATA,
    home,
    middle.problem.folderName,
    fileOf(middle.problem),
  );
  row(
    `save to verdict, problem ${middle.problem.number}`,
    ratioTo(baseline, saveMs),
    'at most 0.2 B',
  );
}

export function row(what: string, figure: string, target = ''): void {
  console.log(`${what.padEnd(46)}${figure.padEnd(42)}${target}`);
}

export function ratioTo(baselineMs: number, ms: number): string {
  return `${(ms / baselineMs).toFixed(2)} B (${Math.round(ms)} ms)`;
}

/** Takes turns, so that a drift in the machine's speed touches every command alike. */
function sideBySide<Name extends string>(
  commands: Record<Name, Command>,
  count = ROUNDS,
): Record<Name, number> {
  const entries = Object.entries<Command>(commands);
  const rounds = Array.from({ length: count + 1 }, () => entries.map(([, it]) => timeOf(it))).slice(
    1,
  );
  const medians = entries.map(([name], index) => [
    name,
    median(rounds.map((round) => round[index])),
  ]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export function timeOf(command: Command): number {
  const start = performance.now();
  command();
  return performance.now() - start;
}

export function node(args: string[], home: string, cwd = home): Command {
  return () => {
    const env = { ...process.env, KATA_HOME: home };
    const { status, output } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
    if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${output.join('')}`);
  };
}

function npm(args: string[], cwd: string, home = cwd): Command {
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error('Start this with "npm run bench", so that npm can be found.');
  return node([cli, ...args], home, cwd);
}

export function bareJestProject(): string {
  const root = scratchFolder({
    'package.json': JSON.stringify({ scripts: { test: 'jest' }, jest: { preset: 'ts-jest' } }),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { isolatedModules: true, module: 'commonjs' },
    }),
    'sum.test.ts': "test('adds', () => expect(1 + 1).toBe(2));",
  });
  symlinkSync(path.join(packageRoot, 'node_modules'), path.join(root, 'node_modules'), 'junction');
  return root;
}

function withTenTimesTheProblems(home: string, problems: Problem[]): string {
  for (let copy = 1; copy < 10; copy++) {
    for (const { folder, number, slug } of problems) {
      const name = `${copy * 10_000 + number}-${slug}-copy-${copy}`;
      cpSync(folder, path.join(home, 'problems', name), { recursive: true });
    }
  }
  return home;
}
