// Jest's test runner for specs. It judges out here, where Node runs at full speed, and then lets
// jest-circus load the spec and report the cases.
import path from 'node:path';
import runCircus from 'jest-circus/runner';
import { listProblems, Problem } from '../library/problem';
import { findWorkspace } from '../library/workspace';
import { attemptsAt, surveySolutions } from '../practice/attempts';
import { judgeAttempts } from '../practice/judge-attempt';
import { readTestPlan } from '../practice/test-plan';
import { styleFor } from '../report/style';
import { renderVerdict } from '../report/verdict';
import { UserError } from '../support/errors';
import { toJestCases } from './cases';
import { HANDOVER, type JudgedFile, type WithJudgedFiles } from './handover';

type Circus = typeof runCircus;

export default async function runSpec(
  ...args: Parameters<Circus>
): Promise<Awaited<ReturnType<Circus>> & WithJudgedFiles> {
  const [, , environment, , specPath] = args;
  const judgedFiles = await judgeAll(new Problem(path.dirname(specPath))).catch(
    (error: unknown) => {
      throw error instanceof UserError ? Object.assign(error, { stack: '' }) : error;
    },
  );
  Reflect.set(environment.global, HANDOVER, judgedFiles);
  return Object.assign(await runCircus(...args), { judgedFiles });
}

async function judgeAll(problem: Problem): Promise<JudgedFile[]> {
  const workspace = findWorkspace();
  const { file, asReferences: asReference, seed } = readTestPlan() ?? {};
  const attempts = async (): Promise<string[]> =>
    attemptsAt(problem, await surveySolutions(workspace, listProblems(workspace)));
  const files = file ? [file] : asReference ? problem.references() : await attempts();

  const assessments = await judgeAttempts(files, { workspace, problem, seed, asReference });
  return assessments.map((assessment) => ({
    title: `${problem.heading} · ${assessment.result.file}`,
    cases: toJestCases(assessment),
    report: renderVerdict(assessment, styleFor(process.stderr)),
  }));
}
