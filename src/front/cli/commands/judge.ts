import type { Note, Result } from '../../../engine/judge/result';
import { attemptsAt } from '../../../app/attempts';
import { Desk } from '../../../app/desk';
import { revealRepair } from '../../../app/help';
import { judgeAttempts } from '../../../app/judge-attempt';
import { resultJson } from '../../../report/json';
import { noteText } from '../../../report/notes';
import { styleFor } from '../../../report/style';
import { renderVerdict } from '../../../report/verdict';
import { subjectOf } from '../arguments';
import { print, printJson, warn } from '../output';

interface Options {
  seed?: number;
  growth?: boolean;
  types?: boolean;
  reveal?: boolean;
  suspect?: boolean;
  json?: boolean;
}

export async function judge(
  query: string,
  named: string | undefined,
  options: Options,
): Promise<number> {
  const { json, reveal, ...settings } = options;
  if (reveal) settings.suspect = true;
  const desk = new Desk();
  const { problem, file } = await subjectOf(desk, query, named);
  if (reveal) desk.progress.refuseDuringMock(problem);
  const survey = file === undefined ? await desk.survey() : undefined;
  const files = survey ? attemptsAt(problem, survey) : [file!];
  const results = await judgeAttempts(desk, problem, files, settings);
  if (reveal) for (const result of results) revealRepair(desk.progress, result);

  const { strays = [], unshipped = [] } = survey ?? {};
  const unjudged = strays.map((file): Note => ({ kind: 'stray-file', file }));
  if (unshipped.length > 0) unjudged.push({ kind: 'unshipped', files: unshipped });
  if (json) {
    printJson(resultJson(asOneResult(results, unjudged), desk.root));
  } else {
    for (const result of results) print(renderVerdict(result, desk.root, styleFor(process.stdout)));
    for (const note of unjudged) warn(noteText(note, results[0], desk.root));
  }
  return results.every(({ verdict }) => verdict === 'accepted') ? 0 : 1;
}

/** JSON is always one result: the first that failed, with the other files as notes. */
function asOneResult(results: Result[], unjudged: Note[]): Result {
  const chosen = results.find(({ failure }) => failure) ?? results[0];
  const others = results.filter((result) => result !== chosen);
  return {
    ...chosen,
    notes: [
      ...chosen.notes,
      ...others.map(({ file, verdict }): Note => ({ kind: 'other-attempt', file, verdict })),
      ...unjudged,
    ],
  };
}
