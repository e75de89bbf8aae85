import { sourceFilesOf } from '../src/engine/repair/editable';
import { EditRunner, LOST } from '../src/engine/repair/edit-runner';
import { judge } from '../src/engine/judge/judge';
import { type Runner, withRunner } from '../src/engine/judge/runner';
import { judgeInFull } from '../src/engine/second-round/second-round';
import { loadSuite, type Suite } from '../src/engine/judge/suite';
import { loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { RANDOM_COUNT } from '../src/engine/spec/inputs';
import { mapOnAllCores } from '../src/support/pool';
import { clip } from '../src/support/words';
import { applySplices, type Edit } from '../src/engine/repair/rules/edit';
import { describeMutant, mutantsOf } from './mutants';

const OTHER_SEED = 101;
/** Ten times as many random inputs as the judge runs. */
const OTHER_COUNT = RANDOM_COUNT * 10;
/** Endless loops are common among mutants. One that takes this many times the steps is stopped. */
const SLOWDOWN = 50;
const LEAST_STEPS = 5000;

interface Tally {
  killed: number;
  survived: number;
  holes: number;
}

/** A mutant that passes the judge but fails a much longer run shows a hole in the tests. */
export async function benchMutation(problems: Problem[]): Promise<void> {
  const tallies = await mapOnAllCores(problems, (it) => withRunner((runner) => mutate(it, runner)));
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  console.log(
    `\n${total('killed')} killed, ${total('survived')} survived, ${total('holes')} holes`,
  );
}

async function mutate(problem: Problem, runner: Runner): Promise<Tally> {
  const loaded = await loadProblem(problem);
  const suite = await loadSuite(loaded);
  const [reference] = sourceFilesOf(suite.reference!)!;
  await runner.load(loaded, suite.reference!);
  const editRunner = new EditRunner(runner, loaded.spec, [reference], Infinity);
  const targetOf = ({ splices }: Edit): Parameters<typeof judge>[1] => ({
    file: reference.file,
    rewrite: (source) => applySplices(source, splices),
  });
  const options = { runner, stopAtFailure: true };

  const mutants = mutantsOf(reference);
  const failures = await smallFailures(editRunner, mutants, suite);
  const large = { ...suite, cases: suite.cases.filter(({ kind }) => kind === 'large') };
  const alive: Edit[] = [];
  for (const mutant of mutants.filter((_, index) => failures[index] === undefined)) {
    if (!(await judge(large, targetOf(mutant), options)).failure) alive.push(mutant);
  }
  const tally = { killed: mutants.length - alive.length, survived: 0, holes: 0 };
  if (alive.length === 0) return tally;

  const longer = await loadSuite(loaded, { seed: OTHER_SEED, randomCount: OTHER_COUNT });
  for (const [index, suspected] of (await smallFailures(editRunner, alive, longer)).entries()) {
    const target = targetOf(alive[index]);
    // The judge has the last word, since a mutant that only drops a shortcut runs out of steps too.
    const hole = suspected && (await judge(longer, target, options)).failure;
    // The second round costs most, so it runs only where it could close a hole.
    if (hole && (await judgeInFull(suite, target, options)).failure) {
      tally.killed++;
      continue;
    }
    tally.survived++;
    if (hole) tally.holes++;
    const verdict = hole
      ? `HOLE, fails on ${clip(loaded.spec.format(hole.input), 200)}`
      : 'survived';
    console.log(`${problem.folderName} ${describeMutant(reference, alive[index])}: ${verdict}`);
  }
  return tally;
}

/** For each mutant, a small input that it fails on, if there is one. */
async function smallFailures(
  editRunner: EditRunner,
  mutants: Edit[],
  { cases }: Suite,
): Promise<(string | undefined)[]> {
  const { file } = editRunner.files[0];
  const small = cases.filter(({ kind }) => kind !== 'large');
  const unlimited = small.map(({ input, expected }) => ({ input, expected, limit: Infinity }));
  const [{ steps, failed }] = await editRunner.runAll([[]], unlimited);
  if (failed.length > 0) throw new Error(`${file} fails its own cases before any edit is made.`);

  const tests = unlimited.map((it, index) => ({
    ...it,
    limit: LEAST_STEPS + steps[index] * SLOWDOWN,
  }));
  const patches = mutants.map(({ splices }) => [{ file, splices }]);
  const marks = await editRunner.run(patches, tests);
  for (const [index, patch] of patches.entries()) {
    // Another mutant of its batch may have brought the process down.
    if (marks[index] === LOST) [marks[index]] = await editRunner.run([patch], tests);
  }
  return marks.map(({ failed: [first] }) => tests[first]?.input);
}
