import { spawn } from 'node:child_process';
import path from 'node:path';
import { assessCost } from '../src/engine/cost/cost';
import { loadSolution } from '../src/engine/judge/judge';
import type { Note } from '../src/engine/judge/result';
import { type Runner, withRunner } from '../src/engine/judge/runner';
import { loadSuite, type Suite } from '../src/engine/judge/suite';
import { loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { degreesBehind } from './degrees-behind';
import { share } from './support';

const RUNS = Number(process.env.BENCH_RUNS ?? 1);

/** Measures every reference as an attempt, with another core busy, and counts the growth notes. */
export async function benchGrowth(problems: Problem[]): Promise<void> {
  const load = spawn(process.execPath, [
    '-e',
    'for (const parent = process.ppid; ; ) { for (let i = 0; i < 1e8; i++); process.kill(parent, 0); }',
  ]);
  const measured: { gap?: number; isFlagged: boolean; isSteady: boolean }[] = [];
  try {
    for (const problem of problems) {
      const loaded = await loadProblem(problem);
      const { growth } = loaded.spec.definition;
      if (!growth || growth.target === 'exponential') continue;
      const suite = await loadSuite(loaded);
      for (const file of problem.references()) {
        const runs: Note[][] = [];
        while (runs.length < RUNS) runs.push(await withRunner((it) => costNotes(suite, file, it)));
        const gap = degreesBehind(loaded, file);
        const isFlagged = runs[0].some(({ kind }) => kind === 'growth');
        const isSteady = new Set(runs.map((notes) => JSON.stringify(notes))).size === 1;
        measured.push({ gap, isFlagged, isSteady });
        if (isFlagged === (gap ?? 0) > 0 && isSteady) continue;
        const found = `${isFlagged ? 'a' : 'no'} note${isSteady ? '' : ', and not in every run'}`;
        console.log(
          `${problem.folderName}/${path.basename(file)}: ${gap?.toFixed(2) ?? '?'} behind, ${found}`,
        );
      }
    }
  } finally {
    load.kill();
  }
  const flaggedOf = (holds: (gap: number) => boolean): string => {
    const chosen = measured.filter(({ gap }) => gap !== undefined && holds(gap));
    return share(chosen.filter(({ isFlagged }) => isFlagged).length, chosen.length);
  };
  console.log(`
False "slower than the target": ${flaggedOf((gap) => gap === 0)}; target 0
Flagged when a log factor behind: ${flaggedOf((gap) => gap > 0 && gap < 0.3)}
Flagged when further behind: ${flaggedOf((gap) => gap >= 0.3)}; target 90%
The same notes in all ${RUNS} runs: ${share(measured.filter((it) => it.isSteady).length, measured.length)}
References with no label: ${measured.filter(({ gap }) => gap === undefined).length}`);
}

let runsSoFar = 0;

async function costNotes(suite: Suite, file: string, runner: Runner): Promise<Note[]> {
  const loaded = (await loadSolution(suite, { file }, runner)).program!;
  // The cache would hand back the first run's notes.
  const program = { ...loaded, code: `${loaded.code}// ${process.pid} ${++runsSoFar}` };
  const evidence = { suite, reference: suite.reference!, program, runs: [], runner };
  return (await assessCost(evidence, false)).notes;
}
