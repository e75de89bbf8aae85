// Answers of the expected class, written as JavaScript's learners usually write them.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { currentLimits } from '../src/engine/judge/limits';
import { withRunner } from '../src/engine/judge/runner';
import { loadSuite } from '../src/engine/judge/suite';
import { loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { judgeInFull } from '../src/engine/second-round/second-round';

const FOLDER = path.join(packageRoot, 'bench', 'usual');

export async function benchUsual(problems: Problem[]): Promise<void> {
  const usual = currentLimits();
  const halved = { ...usual, caseMs: usual.caseMs / 2, runMs: usual.runMs / 2 };
  for (const name of readdirSync(FOLDER)) {
    const problem = problems.find(({ number }) => number === Number.parseInt(name, 10));
    if (!problem) continue;
    const suite = await loadSuite(await loadProblem(problem));
    const { verdict, runs } = await withRunner(
      (runner) => judgeInFull(suite, { file: path.join(FOLDER, name) }, { runner }),
      halved,
    );
    const slowest = Math.max(0, ...runs.map(({ outcome }) => outcome.cpuMs)) / halved.caseMs;
    console.log(`${name}: ${verdict}, at ${Math.round(100 * slowest)}% of half the time limit`);
    if (verdict !== 'accepted') process.exitCode = 1;
  }
}
