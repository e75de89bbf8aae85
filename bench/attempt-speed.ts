import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { compile } from '../src/engine/compile/compile';
import { compileSolution } from '../src/engine/judge/reference';
import { withRunner } from '../src/engine/judge/runner';
import { loadProblem } from '../src/engine/library/load';
import { Problem } from '../src/engine/library/problem';
import { median } from './support';

const N = 12;
const ROUNDS = 7;

/** The first call's time in a new process with nothing of ours in it, as the judge's is a first. */
async function plainNodeMs(file: string): Promise<number> {
  const { code } = await compile(file);
  const script = `(function (module) { ${code}
    const start = performance.now();
    totalNQueens(${N});
    console.log(String(performance.now() - start));
  })({});`;
  return Number(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }));
}

async function medianRatio(
  over: () => Promise<number>,
  under: () => Promise<number>,
): Promise<number> {
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) ratios.push((await over()) / (await under()));
  return median(ratios);
}

export async function speedInsideJudge(folder: string): Promise<number> {
  const file = path.join(folder, 'solution1.ts');
  const loaded = await loadProblem(new Problem(folder));
  const program = await compileSolution(loaded, file);
  const judgedMs = (): Promise<number> =>
    withRunner(async (runner) => {
      await runner.load(loaded, program);
      return (await runner.run(JSON.stringify({ n: N }), 60_000)).cpuMs;
    });
  return medianRatio(() => plainNodeMs(file), judgedMs);
}

export function speedOfBitMasks(folder: string): Promise<number> {
  return medianRatio(
    () => plainNodeMs(path.join(folder, 'solution1.ts')),
    () => plainNodeMs(path.join(folder, 'solution3.ts')),
  );
}
