import path from 'node:path';
import { grade } from '../src/engine/judge/grade';
import { judge } from '../src/engine/judge/judge';
import { isSlowReference } from '../src/engine/judge/reference';
import { withRunner } from '../src/engine/judge/runner';
import { roundFor } from '../src/engine/second-round/second-round';
import { loadSuite } from '../src/engine/judge/suite';
import { asCase } from '../src/engine/second-round/witnesses';
import { loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { clip } from '../src/support/words';

/**
 * Runs every reference on the second round's inputs. The judge leaves out those on which they
 * disagree, but that usually means that a spec lacks a rule.
 */
export async function benchSecondRound(problems: Problem[]): Promise<void> {
  for (const problem of problems) {
    const suite = await loadSuite(await loadProblem(problem));
    if (suite.spec.domain()) continue;
    const { cases } = await roundFor(suite);
    const inputs = cases.map(({ input }) => input);
    const times: string[] = [];
    for (const file of problem.references()) {
      await withRunner(async (runner) => {
        await judge({ ...suite, cases: [] }, { file }, { runner });
        let [done, cpuMs] = [0, 0];
        for await (const outcome of runner.runAll(inputs, runner.limits.caseMs / 4)) {
          const { verdict, testCase } = grade(suite.spec, asCase(cases[done++]), outcome);
          cpuMs += outcome.cpuMs;
          if (verdict === 'accepted') continue;
          const name = `${path.basename(file)}${isSlowReference(suite, file) ? ' (slow)' : ''}`;
          console.log(`${problem.number} ${name}: ${verdict} on ${clip(testCase.input, 150)}`);
          break;
        }
        times.push(cpuMs.toFixed());
      });
    }
    const edited = cases.filter(({ isEdited }) => isEdited).length;
    const counts = `${cases.length} inputs, ${edited} edited`;
    console.log(`${problem.number}: ${counts}; the references take ${times.join(', ')} ms`);
  }
}
