import type { Result } from '../../judge/result';
import { judgeAttempts } from '../../practice/judge-attempt';
import { styleFor } from '../../report/style';
import { renderVerdict } from '../../report/verdict';
import { Context } from '../context';
import { print, printJson, warn } from '../output';

interface Options {
  seed?: number;
  growth?: boolean;
  types?: boolean;
  json?: boolean;
}

export async function run(
  query: string,
  named: string | undefined,
  options: Options,
): Promise<number> {
  const { json, ...settings } = options;
  const context = new Context();
  const { problem, file } = await context.subject(query, named);
  const request = { ...settings, workspace: context.workspace, problem };
  const assessments = await judgeAttempts(await context.files(problem, file), request);

  const results = assessments.map(({ result }) => result);
  const strays = file === undefined ? await context.strayWarnings() : [];
  if (json) {
    printJson(asOneResult(results, strays));
  } else {
    for (const assessment of assessments)
      print(renderVerdict(assessment, styleFor(process.stdout)));
    strays.forEach(warn);
  }
  return results.every(({ verdict }) => verdict === 'accepted') ? 0 : 1;
}

/** JSON is always one result: the first that failed, with the other files as notes. */
function asOneResult(results: Result[], strays: string[]): Result {
  const chosen = results.find(({ failure }) => failure) ?? results[0];
  const others = results.filter((result) => result !== chosen);
  return {
    ...chosen,
    notes: [
      ...chosen.notes,
      ...others.map(({ file, verdict }) => ({
        kind: 'other-attempt',
        text: `${file}: ${verdict}`,
      })),
      ...strays.map((text) => ({ kind: 'stray-file', text })),
    ],
  };
}
