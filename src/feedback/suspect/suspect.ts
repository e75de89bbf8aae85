// Points at the faulty line of a failing attempt, or says nothing.
import { sourceFilesOf } from '../../compile/editable';
import type { Result, Suspect } from '../../judge/result';
import type { Evidence } from '../feedback';
import { findRepair } from './repair';
import { chooseSample } from './sample';
import { findSymptom } from './symptom';
import { Tryout } from './tryout';

/** It leaves another file loaded in the runner. */
export async function suspectNote(
  evidence: Evidence,
  result: Result,
): Promise<Suspect | undefined> {
  const { suite, program, reference, runner } = evidence;
  const [files, referenceFiles] = [program, reference].map(sourceFilesOf);
  if (!files || !referenceFiles) return undefined;
  const tryout = new Tryout(runner, suite.spec, files);
  const sample = await chooseSample(result, tryout, new Tryout(runner, suite.spec, referenceFiles));
  if (sample.failing.length === 0) return undefined;

  const noteAt = (file: string, line: number, finding: Suspect['finding']): Suspect => {
    const code = files.find((it) => it.file === file)!.source.split('\n')[line - 1];
    return { kind: 'suspect', file, line, code, finding };
  };
  const mended = await findRepair(suite, tryout, sample, runner);
  if (mended === 'unclear') return undefined;
  if (mended) return noteAt(mended.file, mended.line, mended.repair);
  const seen = await findSymptom(tryout, sample, result.failure!);
  return seen && noteAt(seen.file, seen.line, seen.symptom);
}
