import path from 'node:path';
import { compile } from '../../engine/compile/compile';
import { currentLimits } from '../../engine/judge/limits';
import { compileSolution } from '../../engine/judge/reference';
import type { Run } from '../../engine/judge/result';
import { JudgeFailure } from '../../engine/judge/runner';
import { loadSuite, writtenCases } from '../../engine/judge/suite';
import { BrokenProblem, isSelfContained, loadProblem } from '../../engine/library/load';
import { looksShipped, type Problem } from '../../engine/library/problem';
import type { Extent } from '../../engine/spec/audit';
import { cacheFor, ENGINE_FOLDERS, fingerprint } from '../../support/cache';
import { messageOf } from '../../support/errors';
import { isFile } from '../../support/files';
import { checkMistakes, checkReferences, checkStub } from './check-code';
import { checkConstraints, checkCoverage, checkDefinition } from './check-inputs';
import { checkFigures, checkFolder, checkStatementExamples, checkTeaching } from './check-prose';
import type { Finding } from './finding';

const { recall, store, forget } = cacheFor(...ENGINE_FOLDERS, 'src/authoring/verify');

/** One entry of `kata verify --json`. */
export interface Verification {
  problem: string;
  folder: string;
  ok: boolean;
  draft: boolean;
  cases: number;
  findings: Finding[];
  /** It passed before, and neither its files nor the engine have changed, so it was not run. */
  unchanged?: boolean;
}

/** Proves that a problem's tests are right and strong. A broken problem is findings, not a throw. */
export async function verifyProblem(
  problem: Problem,
  seed: number,
  useCache = true,
): Promise<Verification> {
  const slot = `${problem.folderName}.verified`;
  const key = fingerprint(problem.files(), seed, currentLimits());
  const earlier = useCache && recall<Verification>(slot, [key]);
  if (earlier) return { ...earlier, unchanged: true };

  const verification = await runChecks(problem, seed);
  if (verification.ok && (await isSettled(problem, seed, key))) store(slot, [key], verification);
  else forget(slot);
  return verification;
}

/** Whether `key` still stands for all that the problem is made of. */
async function isSettled(problem: Problem, seed: number, key: string): Promise<boolean> {
  const loaded = await loadProblem(problem);
  const mistakes = [problem.file('mistakes.ts')].filter(isFile);
  const programs = await Promise.all([
    loaded.specProgram,
    ...mistakes.map((file) => compile(file)),
    ...problem.references().map((file) => compileSolution(loaded, file)),
  ]);
  return (
    isSelfContained(problem, programs) &&
    key === fingerprint(problem.files(), seed, currentLimits())
  );
}

async function runChecks(problem: Problem, seed: number): Promise<Verification> {
  const isShipped = looksShipped(problem);
  const findings = [...checkFolder(problem), ...(isShipped ? checkTeaching(problem) : [])];
  let cases = 0;
  try {
    const loaded = await loadProblem(problem);
    const { spec } = loaded;
    const references = problem.references().map((file) => path.basename(file));
    const reaches = new Map<string, Extent>();
    findings.push(
      ...checkStatementExamples(problem, spec),
      ...checkFigures(problem, spec),
      ...checkDefinition(spec, references, isShipped),
    );
    // An import lists an example that breaks a constraint under `unread`.
    const isExcused = !isShipped && spec.definition.unread?.length;
    if (!isExcused) findings.push(...checkConstraints(spec, writtenCases(spec), reaches));

    const answering: Run[] = [];
    const suite = await loadSuite(loaded, { seed, onRun: (run) => answering.push(run) });
    cases = suite.cases.length + (suite.doubtful?.cases.length ?? 0);
    if (!suite.whyWrittenOnly) {
      // Random inputs are valid by construction, but their bounds count as reached.
      const generated = suite.cases.filter(({ kind }) => kind === 'random' || kind === 'large');
      findings.push(
        ...checkConstraints(spec, generated, reaches),
        ...(isShipped ? checkCoverage(suite, reaches) : []),
      );
    }
    if (references.length > 0 && !suite.reference) {
      const message = 'Every reference is under slowReferences. Write one that is fast enough.';
      findings.push({ file: 'spec.ts', message });
    }
    findings.push(...(await checkStub(suite)), ...(await checkReferences(suite, answering)));
    findings.push(...(await checkMistakes(suite)));
  } catch (error) {
    if (error instanceof JudgeFailure) throw error;
    findings.push(
      error instanceof BrokenProblem
        ? { file: path.basename(error.file), message: error.fault }
        : { file: 'spec.ts', message: `A rule or a check threw: ${messageOf(error)}` },
    );
  }
  const { slug, folderName, details } = problem;
  const ok = findings.length === 0;
  return { problem: slug, folder: folderName, ok, draft: details.draft, cases, findings };
}
