// Jest's test runner for specs. It judges out here, where Node runs at full speed, and then lets
// jest-circus load the spec and report the cases.
import path from 'node:path';
import runCircus from 'jest-circus/runner';
import type { Result } from '../judge/result';
import { Problem } from '../library/problem';
import { Desk } from '../practice/desk';
import { judgeAttempts } from '../practice/judge-attempt';
import { type CaseJson, casesJson } from '../report/json';
import { PLAIN, styleFor } from '../report/style';
import { renderVerdict, VERDICT_NAMES } from '../report/verdict';
import { UserError } from '../support/errors';
import { plural } from '../support/words';
import {
  HANDOVER,
  type JestCase,
  type JudgedFile,
  readTestPlan,
  type WithJudgedFiles,
} from './handover';

type Circus = typeof runCircus;

export default async function runSpec(
  ...args: Parameters<Circus>
): Promise<Awaited<ReturnType<Circus>> & WithJudgedFiles> {
  const [, , environment, , specPath] = args;
  // A worker of Jest's would otherwise judge on after the run itself was killed.
  const exit = (): never => process.exit(1);
  process.once('disconnect', exit);
  const judgedFiles = await judgeAll(path.dirname(specPath)).catch((error: unknown) => {
    throw error instanceof UserError ? Object.assign(error, { stack: '' }) : error;
  });
  process.off('disconnect', exit);
  Reflect.set(environment.global, HANDOVER, judgedFiles);
  return Object.assign(await runCircus(...args), { judgedFiles });
}

async function judgeAll(folder: string): Promise<JudgedFile[]> {
  const desk = new Desk();
  const problem = desk.problems.find((it) => it.folder === folder) ?? new Problem(folder);
  const { file, asReferences: asReference, seed } = readTestPlan() ?? {};
  const files = file ? [file] : asReference ? problem.references() : await desk.attempts(problem);
  const results = await judgeAttempts(desk, problem, files, { seed, asReference });
  return results.map((result) => ({
    title: `${problem.heading} · ${desk.show(result.file)}`,
    cases: toJestCases(result, desk),
    report: renderVerdict(result, desk.root, styleFor(process.stderr)),
  }));
}

/** A test for each named case, and one for all the random inputs. */
function toJestCases(result: Result, desk: Desk): JestCase[] {
  const { verdict, suite } = result;
  const [cases, file] = [casesJson(result), desk.show(result.file)];
  const report = renderVerdict(result, desk.root, PLAIN);
  if (cases.every((it) => it.verdict === 'not-run')) {
    return [{ name: verdict, failure: report, wasRun: true }];
  }

  const random = cases.filter(({ kind }) => kind === 'random');
  const firstFailure = cases.find((it) => it.verdict !== 'accepted');
  const toCase = (name: string, group: CaseJson[]): JestCase => {
    const failed = group.find((it) => it.verdict !== 'accepted');
    if (!failed) return { name, wasRun: true };
    // It fails rather than skips: with -t, a skipped case could leave the run green.
    if (failed.verdict === 'not-run') {
      return { name, failure: `Not run: ${file} failed "${firstFailure?.name}".`, wasRun: false };
    }
    const brief = `${VERDICT_NAMES[failed.verdict]} on "${failed.name}" · ${file}`;
    return { name, failure: failed === firstFailure ? report : brief, wasRun: true };
  };

  return cases.flatMap((it) => {
    if (it.kind !== 'random') return [toCase(it.name, [it])];
    const name = `${plural(random.length, 'generated input')} (seed ${suite.seed})`;
    return it === random[0] ? [toCase(name, random)] : [];
  });
}
