import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { judge } from '../src/judge/judge';
import { currentLimits } from '../src/judge/limits';
import type { Result } from '../src/judge/result';
import { withRunner } from '../src/judge/runner';
import { loadSuite, type Suite } from '../src/judge/suite';
import { loadProblem } from '../src/library/load';
import type { Problem } from '../src/library/problem';
import { RANDOM_COUNT } from '../src/spec/inputs';
import { mapOnAllCores } from '../src/support/pool';
import { clip } from '../src/support/words';
import { mutantsOf } from './mutants';
import { scratchFolder } from './support';

/** Together, ten times as many random inputs as the judge runs. */
const OTHER_SEEDS = [101, 102];
const RANDOM_PER_SEED = RANDOM_COUNT * 5;
/** Endless loops are common among mutants, and a small case takes microseconds. */
const SMALL_CASE_MS = 100;

interface Tally {
  killed: number;
  survived: number;
  holes: number;
}

/** A mutant that passes the judge but fails a much longer run shows a hole in the tests. */
export async function benchMutation(problems: Problem[]): Promise<void> {
  const root = scratchFolder();
  const tallies = await mapOnAllCores(problems, (problem) => mutate(problem, root));
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  console.log(
    `\n${total('killed')} killed, ${total('survived')} survived, ${total('holes')} holes`,
  );
}

async function mutate(problem: Problem, root: string): Promise<Tally> {
  const loaded = await loadProblem(problem);
  const suite = await loadSuite(loaded, { randomCount: RANDOM_COUNT });
  const file = path.join(root, `${problem.folderName}.ts`);
  const tally = { killed: 0, survived: 0, holes: 0 };
  const longer: Suite[] = [];

  const small = { ...suite, cases: suite.cases.filter(({ kind }) => kind !== 'large') };
  const slowestMs = Math.max(...small.cases.map(({ referenceMs = 0 }) => referenceMs));
  const hasty = { ...currentLimits(), caseMs: Math.max(SMALL_CASE_MS, slowestMs * 20) };
  const large = { ...suite, cases: suite.cases.filter(({ kind }) => kind === 'large') };

  await withRunner(async (runner) => {
    await withRunner(async (hastyRunner) => {
      const failureOn = async (cases: Suite, on = runner): Promise<Result['failure']> =>
        (await judge(cases, { file }, { runner: on, stopAtFailure: true })).failure;

      for (const { source, line, change } of mutantsOf(suite.reference!.source)) {
        writeFileSync(file, source);
        if ((await failureOn(small, hastyRunner)) ?? (await failureOn(large))) {
          tally.killed++;
          continue;
        }
        tally.survived++;
        let hole: Result['failure'];
        for (const [index, seed] of OTHER_SEEDS.entries()) {
          longer[index] ??= await loadSuite(loaded, { seed, randomCount: RANDOM_PER_SEED });
          hole ??= await failureOn(longer[index]);
        }
        if (hole) tally.holes++;
        const verdict = hole
          ? `HOLE, fails on ${clip(loaded.spec.format(hole.input), 200)}`
          : 'survived';
        console.log(`${problem.folderName} line ${line}: ${change}: ${verdict}`);
      }
    }, hasty);
  });
  return tally;
}
