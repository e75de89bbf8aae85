import { spawn } from 'node:child_process';
import path from 'node:path';
import { examine } from '../src/engine/pipeline';
import { withRunner } from '../src/engine/judge/runner';
import { loadSuite, suiteForReference } from '../src/engine/judge/suite';
import { type LoadedProblem, loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { degreesBehind } from './degrees-behind';
import { share } from './support';

const RUNS = Number(process.env.BENCH_RUNS ?? 10);

/** Judges every reference as an attempt, with another core busy, and counts the growth notes. */
export async function benchGrowth(problems: Problem[]): Promise<void> {
  const load = spawn(process.execPath, [
    '-e',
    'for (const parent = process.ppid; ; ) { for (let i = 0; i < 1e8; i++); process.kill(parent, 0); }',
  ]);
  const counts = { unlabelled: 0, onTarget: 0, falseAlarms: 0, behind: 0, flagged: 0 };
  try {
    for (const problem of problems) {
      const loaded = await loadProblem(problem);
      for (const [file, flags] of await flagsByReference(loaded)) {
        const name = path.basename(file, '.ts');
        const gap = degreesBehind(loaded, file);
        if (gap === undefined) {
          counts.unlabelled++;
        } else if (gap === 0) {
          counts.onTarget += RUNS;
          counts.falseAlarms += flags;
        } else if (gap >= 1) {
          counts.behind += RUNS;
          counts.flagged += flags;
        }
        const isSurprise = (gap ?? 0) === 0 ? flags > 0 : gap! >= 1 && flags < RUNS;
        const label = gap === undefined ? 'no label' : `${gap} behind`;
        if (isSurprise)
          console.log(
            `${problem.folderName}/${name}, ${label}: flagged in ${flags} of ${RUNS} runs`,
          );
      }
    }
  } finally {
    load.kill();
  }
  console.log(
    `\nFalse "slower than the target": ${share(counts.falseAlarms, counts.onTarget)}; target 0`,
  );
  console.log(
    `Flagged when a degree or more behind: ${share(counts.flagged, counts.behind)}; target 90%`,
  );
  console.log(`References with no label: ${counts.unlabelled}`);
}

async function flagsByReference(loaded: LoadedProblem): Promise<Map<string, number>> {
  const flags = new Map<string, number>();
  const { growth } = loaded.spec.definition;
  if (!growth || growth.target === 'exponential') return flags;

  const whole = await loadSuite(loaded);
  // Random cases play no part in the note, and would double the time.
  const suite = { ...whole, cases: whole.cases.filter(({ kind }) => kind !== 'random') };
  for (const file of loaded.problem.references()) {
    let count = 0;
    for (let run = 0; run < RUNS; run++) {
      const result = await withRunner((runner) =>
        examine(suiteForReference(suite, file), file, runner),
      );
      if (result.notes.some(({ kind }) => kind === 'growth')) count++;
    }
    flags.set(file, count);
  }
  return flags;
}
