// Traces other people's submissions: are the figures true, and does --compare find a step?
import path from 'node:path';
import { CompileError } from '../src/engine/compile/compile';
import { resultOf } from '../src/engine/judge/judgement';
import { withRunner } from '../src/engine/judge/runner';
import { loadSuite } from '../src/engine/judge/suite';
import { type LoadedProblem, loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { examine } from '../src/engine/pipeline';
import { recordAttempt } from '../src/engine/trace/record';
import { Replay } from '../src/engine/trace/replay';
import { compareTrace, traceInput } from '../src/engine/trace/trace';
import { comparisonText } from '../src/report/trace';
import { falsehoodsIn } from '../tests/trace/truth';
import { submissionsIn } from './real';
import { share } from './support';

/** Gives each problem with its files. The arguments are a folder, and perhaps problems' numbers. */
async function* submissions(
  problems: Problem[],
  [folder, ...numbers]: string[],
): AsyncIterable<[LoadedProblem, string[]]> {
  if (!folder) throw new Error('Name a folder of submissions, as for the section real.');
  for (const [problem, files] of submissionsIn(
    path.resolve(process.env.INIT_CWD ?? '', folder),
    problems,
  )) {
    if (numbers.length === 0 || numbers.includes(String(problem.number)))
      yield [await loadProblem(problem), files];
  }
}

export async function benchFigures(problems: Problem[], args: string[]): Promise<void> {
  let [traced, truthful] = [0, 0];
  for await (const [loaded, files] of submissions(problems, args)) {
    const [{ input }] = loaded.spec.definition.examples;
    await withRunner(async (runner) => {
      for (const file of files) {
        const recorded = await recordAttempt(runner, loaded, file, input).catch((error) => {
          if (!(error instanceof CompileError)) throw error;
        });
        if (!recorded?.recording.steps.length) continue;
        const [first] = falsehoodsIn(new Replay(recorded.recording));
        traced++;
        if (first) console.log(`${file}: ${first}`);
        else truthful++;
      }
    });
  }
  console.log(`Runs whose figures are all true: ${share(truthful, traced)}`);
}

export async function benchCompare(problems: Problem[], args: string[]): Promise<void> {
  let [repaired, found] = [0, 0];
  for await (const [loaded, files] of submissions(problems, args)) {
    const suite = await loadSuite(loaded);
    for (const file of files) {
      const { notes, failure } = resultOf(
        await withRunner((runner) => examine(suite, file, runner)),
      );
      const repair = notes.find((it) => it.kind === 'suspect');
      if (!repair || repair.passes === 'some' || failure?.input === undefined) continue;
      const comparison = await compareTrace(
        loaded,
        await traceInput(loaded, file, failure.input),
        repair,
      );
      repaired++;
      if (typeof comparison === 'object') found++;
      console.log(`${file}: ${comparisonText(comparison!, true)}`);
    }
  }
  console.log(`Attempts with a repair for which a step was found: ${share(found, repaired)}`);
}
