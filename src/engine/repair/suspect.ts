// Points at the faulty line of a failing attempt, or says nothing.
import { sourceFilesOf } from './editable';
import { currentLimits, type Limits } from '../judge/limits';
import type { Judgement } from '../judge/judgement';
import type { Suspect } from '../judge/result';
import { withRunner } from '../judge/runner';
import { readText } from '../../support/decode';
import { plainScript } from './plain';
import type { Evidence } from '../judge/evidence';
import { EditRunner } from './edit-runner';
import { findRepair } from './repair';
import { chooseSample } from './sample';
import { Search } from './search';
import { findSymptom } from './symptom';

export async function suspectNote(
  evidence: Evidence,
  result: Judgement,
): Promise<Suspect | undefined> {
  const { suite, program, reference, runner } = evidence;
  const [files, referenceFiles] = [program, reference].map(sourceFilesOf);
  if (!files || !referenceFiles) return undefined;
  const noteAt = (file: string, line: number, finding: Suspect['finding']): Suspect => {
    const code = files.find((it) => it.file === file)!.source.split('\n')[line - 1];
    return { kind: 'suspect', file, line, code, finding };
  };

  // A repair is judged in a process that no other edit has touched. It starts up during the search.
  return withRunner(async (cleanRunner) => {
    const editRunner = new EditRunner(runner, suite.spec, files);
    const best = new EditRunner(runner, suite.spec, referenceFiles);
    const sample = await chooseSample(result, editRunner, best);
    if (sample.failing.length === 0) return undefined;
    const texts = suite.problem
      .references()
      .map((it) => plainScript(readText(it), 'ts')?.text ?? '');
    const search = await Search.start(editRunner, sample, { best, texts });
    const mended = await findRepair(suite, editRunner, search, cleanRunner);
    if (mended === 'unclear') return undefined;
    if (mended) return noteAt(mended.file, mended.line, mended.repair);
    const seen = await findSymptom(editRunner, sample, result.failure!);
    return seen && noteAt(seen.file, seen.line, seen.symptom);
  }, hastyLimits());
}

/** Stricter than the judge's own, so that a slow repair cannot keep the learner waiting. */
function hastyLimits(): Limits {
  const limits = currentLimits();
  return { ...limits, caseMs: limits.caseMs / 2, runMs: limits.caseMs / 2 };
}
