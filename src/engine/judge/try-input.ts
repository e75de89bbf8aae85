import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Program } from '../compile/compile';
import { compileAhead } from '../compile/evaluate';
import { SCRIPT_NAME } from '../compile/script';
import { Host } from './child/host';
import { failureOf, grade, isNotImplemented, trialOf, verdictFor } from './grade';
import { loadSolution, syntaxFailure } from './judge';
import { answerOf, bestReference, compileSolution, withReference } from './reference';
import { problemName, shown } from './judgement';
import type { ProblemName, Shown, Trial, Verdict } from './result';
import { withRunner } from './runner';
import { caseName, confirmExpected, writtenCases } from './suite';
import { BrokenProblem, type LoadedProblem } from '../library/load';
import { brokenConstraint } from '../spec/spec';

/** One input, run on the reference and on the attempt, if there is one that has been started. */
export interface Tryout {
  problem: ProblemName;
  trial: Shown;
  file?: string;
  /** Absent too where the attempt answered, but there is nothing to compare it with. */
  verdict?: Verdict;
  /** In a mock interview, the reference's answer is left out, and so is any comparison with it. */
  isAnswerHidden?: boolean;
}

export async function tryInput(
  loaded: LoadedProblem,
  value: unknown,
  file?: string,
  mistake?: number,
): Promise<Tryout> {
  const { spec } = loaded;
  const input = JSON.stringify(value);
  const expected = await expectedFor(loaded, value);
  const known = { input: value, expected: expected && (JSON.parse(expected) as unknown) };
  const problem = problemName(loaded.problem);
  const withoutAttempt = { problem, trial: shown(spec, known) };
  if (!file) return withoutAttempt;

  return withRunner(async (runner) => {
    const { program, failure } = await loadSolution(loaded, { file, mistake }, runner);
    if (failure) {
      const verdict = verdictFor(failure.reason);
      return { problem, trial: shown(spec, { ...known, ...failure }, program), file, verdict };
    }

    const outcome = await runner.run(input);
    const own = outcome.ending.kind === 'done' ? outcome.ending.answer : 'null';
    const run = grade(spec, { name: '', kind: 'saved', input, expected: expected ?? own }, outcome);
    if (isNotImplemented(run)) return withoutAttempt;
    const trial = run.reason ? failureOf(spec, program, run) : trialOf(program, outcome);
    const isUnjudged = expected === undefined && !run.reason;
    const verdict = isUnjudged ? undefined : run.verdict;
    return { problem, trial: shown(spec, { ...trial, ...known }), file, verdict };
  });
}

async function expectedFor(loaded: LoadedProblem, value: unknown): Promise<string | undefined> {
  const { spec } = loaded;
  const reference = await bestReference(loaded);
  if (!reference) {
    const isSame = ({ input }: { input: string }): boolean =>
      spec.format(JSON.parse(input)) === spec.format(value);
    return writtenCases(spec).find(isSame)?.expected;
  }
  try {
    const [name, input] = [caseName(spec, value), JSON.stringify(value)];
    const expected = await withReference(loaded, reference, async (runner) =>
      answerOf(await runner.run(input), reference, name),
    );
    confirmExpected(spec, loaded.problem.folder, { name, input, expected });
    return expected;
  } catch (error) {
    // Outside the constraints, the reference owes no answer.
    const mayBeOutside = brokenConstraint(spec, value) ?? spec.definition.unread?.[0];
    if (error instanceof BrokenProblem && mayBeOutside) return undefined;
    throw error;
  }
}

/** VS Code reads a script's source map while the program runs on, and nothing says when it is done. */
const BREAKPOINTS_MS = 1000;

/** Runs one input in this very process, with no limits, where a debugger can stop it. */
export async function runUnderDebugger(
  loaded: LoadedProblem,
  file: string,
  input: unknown,
): Promise<Trial> {
  let program: Program;
  try {
    program = await compileSolution(loaded, file);
  } catch (error) {
    return syntaxFailure(error);
  }
  // The map's sources are relative, so the script claims to sit beside the learner's file.
  const scriptName = pathToFileURL(path.join(path.dirname(file), SCRIPT_NAME)).href;
  const map = Buffer.from(program.map).toString('base64');
  const code = `${program.code}\n//# sourceMappingURL=data:application/json;base64,${map}`;

  const script = { file, code };
  const host = new Host();
  // The load reports a syntax error that only V8 finds.
  host.attempt(() => compileAhead(script, scriptName));
  await sleep(BREAKPOINTS_MS);
  const ending = host.attempt(() => {
    host.load({ type: 'load', spec: loaded.specProgram, program: script }, scriptName);
    return host.run(input);
  });
  return trialOf(program, { ending, logs: '' });
}
