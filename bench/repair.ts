import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import type { Judgement } from '../src/engine/judge/judgement';
import { withRunner } from '../src/engine/judge/runner';
import { loadSuite } from '../src/engine/judge/suite';
import { loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { examine } from '../src/engine/pipeline';
import { RULES } from '../src/engine/repair/rules/all';
import { readSlips, type Slip } from './slips/read';
import { median, scratchFolder, share } from './support';

interface Measure {
  slip: Slip;
  /** Of the `suspect` note, or else of the first trap. */
  line?: number;
  rules: string[];
  ms: number;
}

/** How often the note is on the faulty line of a slip. `BENCH_SET` names one folder of slips. */
export async function benchRepair(problems: Problem[]): Promise<void> {
  const entries = readdirSync(path.join(packageRoot, 'bench', 'slips'), { withFileTypes: true });
  const sets = entries.filter((it) => it.isDirectory()).map(({ name }) => name);
  const folder = scratchFolder();
  for (const set of process.env.BENCH_SET ? [process.env.BENCH_SET] : sets) {
    console.log(`### ${set}\n`);
    const measures: Measure[] = [];
    for (const slip of readSlips(set)) {
      const problem = problems.find(({ number }) => number === slip.problem);
      if (!problem) continue;
      const file = path.join(folder, `${slip.problem}.${slip.extension}`);
      const { failure, notes, ms } = await explained(problem, file, slip.source);
      const note = notes.find((it) => it.kind === 'suspect' || it.kind === 'trap');
      const rules = note?.kind === 'suspect' ? note.rules : [];
      if (failure) measures.push({ slip, line: note?.line, rules, ms });
      if (note && slip.faultyLines.includes(note.line)) continue;
      const outcome = note
        ? `line ${note.line}`
        : failure
          ? 'no note'
          : 'accepted, so it is left out';
      console.log(`${slip.name}: ${outcome}, and the fault is on ${slip.faultyLines.join(' or ')}`);
    }
    if (measures.length > 0) report(measures);
  }
}

/** `ms` runs from the verdict to the last note. */
async function explained(
  problem: Problem,
  file: string,
  source: string,
): Promise<Judgement & { ms: number }> {
  writeFileSync(file, source);
  const suite = await loadSuite(await loadProblem(problem));
  let start = 0;
  const judgement = await withRunner((runner) =>
    examine(suite, file, runner, {}, (stage) => {
      if (stage === 'verdict') start = performance.now();
    }),
  );
  return { ...judgement, ms: performance.now() - start };
}

function report(measures: Measure[]): void {
  const right = measures.filter(({ slip, line = 0 }) => slip.faultyLines.includes(line));
  console.log(`\nSlips that get the faulty line: ${share(right.length, measures.length)}`);
  for (const category of new Set(measures.map(({ slip }) => slip.category))) {
    const [part, whole] = [right, measures].map((it) =>
      it.filter(({ slip }) => slip.category === category),
    );
    console.log(`  ${category}: ${share(part.length, whole.length)}`);
  }
  const noted = measures.filter(({ line }) => line !== undefined);
  console.log(`Notes that are on the faulty line: ${share(right.length, noted.length)}`);
  const times = measures.map(({ ms }) => ms);
  const [usual, worst] = [median(times), Math.max(...times)].map(Math.round);
  console.log(`From the verdict to the last note: ${usual} ms at the median, ${worst} ms at worst`);
  console.log('The slips that each rule wins:');
  for (const { name } of RULES) {
    console.log(`  ${name}: ${right.filter(({ rules }) => rules.includes(name)).length}`);
  }
  console.log();
}

const USUAL_LINES = 30;
const times = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

/** Each gives code to put before the function, and code to put inside it. All of it runs. */
const PADDINGS: Record<string, (lines: number) => [before: string, inside: string]> = {
  'one long function': (lines) => ['', times(lines, (at) => `  let v${at} = nums.length + ${at};`)],
  'many functions': (lines) => [
    times(lines / 2, (at) => `function f${at}(n) { return n < ${at} ? n + 1 : n; }`),
    times(lines / 2, (at) => `  f${at}(target);`),
  ],
  'a big table': (lines) => [
    `const table = [\n${times(lines, (at) => `  ${times(8, (it) => `${at + it},`).replaceAll('\n', ' ')}`)}];\n`,
    '  target += table[0];\n',
  ],
};

/** How the cost rises with the file. No edit mends this attempt, so the search runs to its end. */
export async function benchRepairSize(problems: Problem[]): Promise<void> {
  const problem = problems.find(({ number }) => number === 35)!;
  const file = path.join(scratchFolder(), '35.js');
  for (const [name, pad] of Object.entries(PADDINGS)) {
    const costs: { ms: number; mb: number }[] = [];
    for (const lines of [USUAL_LINES, 10 * USUAL_LINES]) {
      const [before, inside] = pad(lines);
      const source = `${before}function searchInsert(nums, target) {\n${inside}  return String(target).length;\n}\n`;
      let bytes = 0;
      const watch = setInterval(() => (bytes = Math.max(bytes, process.memoryUsage().heapUsed)), 5);
      const { ms } = await explained(problem, file, source);
      clearInterval(watch);
      costs.push({ ms, mb: bytes / 2 ** 20 });
    }
    const [usual, large] = costs;
    const ratios = `${(large.ms / usual.ms).toFixed(1)} times the time and ${(large.mb / usual.mb).toFixed(1)} times the heap`;
    console.log(`${name}: ten times the lines take ${ratios}`);
  }
}
