import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import type { Problem } from '../src/engine/library/problem';
import { readSlips, type Slip } from './slips/read';
import { median, scratchFolder, share } from './support';

const KATA = path.join(packageRoot, 'kata.js');

interface Measure {
  slip: Slip;
  /** Of the `suspect` note, if there was one. */
  line?: number;
  withMs: number;
  withoutMs: number;
}

/** How often the note is on the faulty line of a slip, and what it costs. Each set is reported apart. */
export function benchSuspect(problems: Problem[]): Promise<void> {
  const entries = readdirSync(path.join(packageRoot, 'bench', 'slips'), { withFileTypes: true });
  for (const { name } of entries.filter((it) => it.isDirectory())) {
    const slips = readSlips(name).filter((slip) =>
      problems.some((it) => it.number === slip.problem),
    );
    if (slips.length === 0) continue;
    console.log(`### ${name}\n`);
    report(slips.flatMap((slip) => measure(slip) ?? []));
  }
  return Promise.resolve();
}

function measure(slip: Slip): Measure | undefined {
  const home = scratchFolder({ [`solutions/${slip.problem}.${slip.extension}`]: slip.source });
  const run = (...flags: string[]): { ms: number; verdict: string; line?: number } => {
    const args = [KATA, 'judge', String(slip.problem), '--json', ...flags];
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      env: { ...process.env, KATA_HOME: home },
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const ms = performance.now() - start;
    if (stdout === '') throw new Error(`Judging ${slip.name} failed: ${stderr}`);
    const { verdict, notes } = JSON.parse(stdout) as {
      verdict: string;
      notes: { kind: string; line?: number }[];
    };
    return { ms, verdict, line: notes.find(({ kind }) => kind === 'suspect')?.line };
  };
  // The first run fills the caches, for both of those that are timed.
  const { verdict, line } = run();
  if (verdict === 'accepted') return void console.log(`${slip.name}: accepted, so it is left out`);
  if (line === undefined || !slip.faultyLines.includes(line)) {
    console.log(
      `${slip.name}: ${line ? `line ${line}` : 'no note'}, and the fault is on ${slip.faultyLines.join(' or ')}`,
    );
  }
  return { slip, line, withoutMs: run('--no-suspect').ms, withMs: run().ms };
}

function report(measures: Measure[]): void {
  const rightIn = (list: Measure[]): number =>
    list.filter(({ slip, line = 0 }) => slip.faultyLines.includes(line)).length;
  const noted = measures.filter(({ line }) => line !== undefined);
  console.log(
    `\nSlips that get the faulty line: ${share(rightIn(measures), measures.length)}; target 75%`,
  );
  for (const category of new Set(measures.map(({ slip }) => slip.category))) {
    const own = measures.filter(({ slip }) => slip.category === category);
    console.log(`  ${category}: ${share(rightIn(own), own.length)}`);
  }
  console.log(
    `Notes that are on the faulty line: ${share(rightIn(noted), noted.length)}; target 95%`,
  );
  const ratio = median(measures.map(({ withMs, withoutMs }) => withMs / withoutMs - 1));
  const worstMs = Math.max(...measures.map(({ withMs, withoutMs }) => withMs - withoutMs));
  console.log(
    `Time added, at the median: ${ratio.toFixed(2)} of the run without it; target at most 0.5`,
  );
  console.log(`Time added, at worst: ${(worstMs / 1000).toFixed(1)} s; target at most 3 s\n`);
}
