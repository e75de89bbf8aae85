import path from 'node:path';
import { ruleNotes } from '../src/engine/feedback/rules/rules';
import { classOf, DEGREES, type Polynomial } from '../src/engine/cost/classes';
import { measureSpace, spaceNote } from '../src/engine/cost/space/space';
import { compileSolution } from '../src/engine/judge/reference';
import { type Runner, withRunner } from '../src/engine/judge/runner';
import { type LoadedProblem, loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { headerCosts } from './headers';
import { share } from './support';

type Counts = Record<
  | 'unmeasured'
  | 'unread'
  | 'compared'
  | 'agreed'
  | 'keeping'
  | 'falseAlarms'
  | 'breaking'
  | 'flagged',
  number
>;

/** Measures every reference's space, and holds it against its header and the problem's rules. */
export async function benchSpace(problems: Problem[]): Promise<void> {
  const counts: Counts = {
    ...{ unmeasured: 0, unread: 0, compared: 0, agreed: 0 },
    ...{ keeping: 0, falseAlarms: 0, breaking: 0, flagged: 0 },
  };
  for (const problem of problems) {
    const loaded = await loadProblem(problem);
    await withRunner(async (runner) => {
      for (const file of problem.references()) await checkReference(loaded, file, runner, counts);
    });
  }
  console.log(`
The measured class is the header's: ${share(counts.agreed, counts.compared)}; target 95%
Not compared: ${counts.unread} headers that cannot be read, and ${counts.unmeasured} references with no polynomial growth
A space note where the header keeps the rule: ${share(counts.falseAlarms, counts.keeping)}; target 0
A space note where the header breaks the rule: ${share(counts.flagged, counts.breaking)}`);
}

async function checkReference(
  loaded: LoadedProblem,
  file: string,
  runner: Runner,
  counts: Counts,
): Promise<void> {
  const { spec, problem } = loaded;
  const { growth, restrictions } = spec.definition;
  const say = (text: string): void =>
    console.log(`${problem.folderName}/${path.basename(file, '.ts')}: ${text}`);
  const program = await compileSolution(loaded, file);
  for (const { rule, location } of ruleNotes(spec, program)) {
    say(`line ${location.line} breaks "${rule}"`);
  }
  if (!growth || growth.target === 'exponential') return void counts.unmeasured++;

  await runner.load(loaded, program);
  const evidence = { suite: loaded, program, runner };
  const { measured, samples } = await measureSpace(evidence, growth, true);
  const stated = classOf(headerCosts(spec, file, 'space', samples.at(-1)?.n ?? 0) ?? []);
  if (!stated) counts.unread++;
  else {
    counts.compared++;
    if (measured === stated) counts.agreed++;
    else say(`the header says ${stated}, and it measures ${measured}`);
  }

  const allowed = restrictions?.followUpSpace ?? restrictions?.space;
  if (!allowed) return;
  const isFlagged = !!spaceNote(await measureSpace(evidence, growth, false), restrictions);
  if (!stated) return say(`the header cannot be read, and it has ${isFlagged ? 'a' : 'no'} note`);
  const keeps = DEGREES[stated] <= DEGREES[allowed as Polynomial];
  counts[keeps ? 'keeping' : 'breaking']++;
  if (isFlagged) counts[keeps ? 'falseAlarms' : 'flagged']++;
  if (isFlagged === keeps)
    say(`${isFlagged ? 'a' : 'no'} space note, with ${stated} in the header`);
}
