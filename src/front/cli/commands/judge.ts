import type { JudgeRequest } from '../../../app/judge-attempt';
import { Kata } from '../../../app/kata';
import type { Note, Result } from '../../../engine/judge/result';
import { resultJson } from '../../../report/json';
import { noteText } from '../../../report/notes';
import { ReportStream } from '../../../report/stream';
import { subjectOf } from '../arguments';
import { printJson, warn } from '../output';

export async function judge(
  query: string,
  named: string | undefined,
  { json, ...settings }: Omit<JudgeRequest, 'problem'> & { json?: boolean },
): Promise<number> {
  const kata = new Kata();
  const { problem, file: chosen } = await subjectOf(kata, query, named);
  const files = chosen ? [chosen] : await kata.attempts(problem);

  const results: Result[] = [];
  for (const file of files.length > 0 ? files : [undefined]) {
    const report = json ? undefined : new ReportStream(process.stdout, kata.root);
    const result = await kata.judge({ problem, file, ...settings }, { onEvent: report?.onEvent });
    report?.finish(result);
    results.push(result);
  }

  const { strays = [], unshipped = [] } = chosen ? {} : await kata.survey();
  const unjudged = strays.map((file): Note => ({ kind: 'stray-file', file }));
  if (unshipped.length > 0) unjudged.push({ kind: 'unshipped', files: unshipped });
  if (json) printJson(resultJson(asOneResult(results, unjudged), kata.root));
  else for (const note of unjudged) warn(noteText(note, results[0], kata.root));
  return results.every(({ verdict }) => verdict === 'accepted') ? 0 : 1;
}

/** JSON is always one result: the first that failed, with the other files as notes. */
function asOneResult(results: Result[], unjudged: Note[]): Result {
  const chosen = results.find(({ failure }) => failure) ?? results[0];
  const others = results
    .filter((result) => result !== chosen)
    .map(({ file, verdict }): Note => ({ kind: 'other-attempt', file, verdict }));
  return { ...chosen, notes: [...chosen.notes, ...others, ...unjudged] };
}
