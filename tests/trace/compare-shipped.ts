// Runs shipped references and mistakes on their examples, traced and untraced, and prints what it
// finds as JSON. It is a program of its own because thousands of runs are slow inside Jest.
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import type { Program } from '../../src/engine/compile/compile';
import { compileInstrumented } from '../../src/engine/compile/instrumented';
import { exposedNames } from '../../src/engine/compile/script';
import { Host } from '../../src/engine/judge/child/host';
import { compileSolution } from '../../src/engine/judge/reference';
import { loadMistakes, loadProblem } from '../../src/engine/library/load';
import { listProblems, type Problem } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';
import { Random } from '../../src/engine/spec/random';
import { installHooks } from '../../src/engine/syntax/hooks';
import { givenBy, recordingOf } from '../../src/engine/trace/record';
import { Recorder, TRACE_HOOKS } from '../../src/engine/trace/recorder';
import type { Step } from '../../src/engine/trace/recording';
import { Replay } from '../../src/engine/trace/replay';
import { engineCache, fingerprint } from '../../src/support/cache';
import { falsehoodsIn } from './truth';

export interface Comparison {
  /** How many runs were compared, and how many mistakes were left out because they ran on. */
  compared: number;
  endless: number;
  differences: object[];
  /** What the figures of each first example get wrong. */
  falsehoods: string[];
}

const host = new Host();

async function prepare(problem: Problem) {
  const [loaded, { program, mistakes }] = await Promise.all([
    loadProblem(problem),
    loadMistakes(problem),
  ]);
  const files = [...problem.references(), program.file].map(async (file) => {
    const [plain, traced] = await Promise.all([
      compileSolution(loaded, file),
      compileInstrumented(file, exposedNames(loaded.spec), TRACE_HOOKS),
    ]);
    return { plain, traced, entries: file === program.file ? [...mistakes.keys()] : [undefined] };
  });
  return { loaded, files: await Promise.all(files) };
}

function compare({ loaded, files }: Awaited<ReturnType<typeof prepare>>) {
  const found: Comparison = { compared: 0, endless: 0, differences: [], falsehoods: [] };
  const inputs = loaded.spec.definition.examples.map(({ input }) => input);
  for (const { plain, traced, entries } of files) {
    const code = recordingOf(
      traced,
      { steps: [], isClipped: false },
      givenBy(loaded.spec, inputs[0]),
    );
    for (const mistake of entries) {
      /** Loads the file once, and runs every example inside `around`. */
      const answersOf = (program: Program, around = (run: () => string) => run()) => {
        const random = new Random(1);
        Math.random = () => random.int(0, 2 ** 30 - 1) / 2 ** 30;
        installHooks(new Recorder(traced.sites, () => undefined));
        host.load({ type: 'load', spec: loaded.specProgram, program, mistake });
        return inputs.map((input) =>
          around(() => {
            const ending = host.attempt(() => host.run(structuredClone(input)));
            // An error's message may quote the code, which differs by the hooks.
            return ending.kind === 'threw' ? `threw ${ending.name}` : JSON.stringify(ending);
          }),
        );
      };

      let isCut = false;
      let first: Step[] | undefined;
      let got = answersOf(traced.program, (run) => {
        const steps: Step[] = [];
        const recorder = new Recorder(traced.sites, (step) => steps.push(step));
        installHooks(Object.assign(recorder, { isOn: true }));
        const answer = run();
        isCut ||= recorder.cut !== undefined;
        first ??= steps;
        return steps.length > 0 ? answer : 'no steps';
      });
      const falsehoods = falsehoodsIn(new Replay({ ...code, steps: first! }), 6);
      found.falsehoods.push(...falsehoods.map((it) => `${plain.file} ${mistake ?? ''} ${it}`));
      if (isCut && mistake !== undefined) {
        found.endless++;
        continue;
      }
      // A long run has no answer in its trace, so the instrumented copy runs again unrecorded.
      if (isCut) got = answersOf(traced.program);
      const expected = answersOf(plain);
      found.compared += inputs.length;
      if (got.join('\n') === expected.join('\n')) continue;
      found.differences.push({
        file: path.relative(packageRoot, plain.file),
        mistake,
        got,
        expected,
      });
    }
  }
  return found;
}

async function main() {
  const problems = listProblems(workspaceAt(packageRoot)).filter(({ details }) => !details.draft);
  const found: Comparison[] = [];
  for (const problem of problems) {
    const sources = [fingerprint([__filename, ...problem.files()])];
    const slot = `${problem.folderName}.compared`;
    found.push(
      await engineCache.cached(slot, sources, async () => compare(await prepare(problem))),
    );
  }
  process.stdout.write(`\n${JSON.stringify(found)}`);
}

void main();
