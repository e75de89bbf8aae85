// The suspect line for a trace's page. Finding it takes a whole judging, so the last one is kept.
import path from 'node:path';
import { addFeedback, addSuspect } from '../../engine/pipeline';
import { judge } from '../../engine/judge/judge';
import type { Result } from '../../engine/judge/result';
import { withRunner } from '../../engine/judge/runner';
import { loadSuite } from '../../engine/judge/suite';
import type { Problem } from '../../engine/library/problem';
import { suspectText } from '../../report/suspect';
import type { SuspectLine } from '../../report/trace-page';
import { DEFAULT_SEED } from '../../engine/spec/inputs';
import { readText } from '../../support/decode';
import { isFile, tryToWrite } from '../../support/files';
import type { Trace } from '../../engine/trace/trace';
import { hashOf } from '../../app/attempts';
import type { Desk } from '../../app/desk';

/** What one judging found, for one content of one file. It may have found nothing. */
interface Finding {
  file: string;
  hash?: string;
  suspect?: SuspectLine;
  /** The input that the suspect's text speaks of, if it speaks of one. */
  input?: string;
}

export async function rememberSuspect(desk: Desk, result: Result): Promise<Finding | undefined> {
  const { file, program, suite, failure, notes } = result;
  // After a save in mid-run, the line may have moved.
  if (!isFile(file) || readText(file) !== program?.source) return undefined;
  const finding: Finding = { file, hash: await hashOf(file) };
  const note = notes.find((it) => it.kind === 'suspect');
  if (note) {
    finding.suspect = {
      file: note.file,
      line: note.line,
      text: suspectText(note, result, desk.root),
    };
    if (note.finding.kind !== 'repair') finding.input = JSON.stringify(failure?.input);
  }
  tryToWrite(findingPath(desk, suite.problem), JSON.stringify(finding));
  return finding;
}

/** There is none in a mock interview. A file that has not been judged is searched if it fails. */
export async function suspectLineOf(desk: Desk, trace: Trace): Promise<SuspectLine | undefined> {
  const { loaded, file, tryout, recording } = trace;
  if (desk.progress.isInMock(loaded.problem) || recording.steps.length === 0) return undefined;
  let finding = recall(desk, loaded.problem);
  if (finding?.file !== file || finding.hash !== (await hashOf(file))) {
    finding = tryout.trial.reason && (await search(desk, trace));
  }
  const { suspect, input } = finding ?? {};
  if (!suspect || input === undefined || input === JSON.stringify(tryout.trial.input))
    return suspect;
  return {
    ...suspect,
    text: `Look at line ${suspect.line}. It goes wrong there on another input.`,
  };
}

/** Judges the file as usual, but records no run. */
function search(desk: Desk, { loaded, file }: Trace): Promise<Finding | undefined> {
  return withRunner(async (runner) => {
    const suite = await loadSuite(loaded, { seed: DEFAULT_SEED, saved: [] });
    const result = await judge(suite, { file }, { runner });
    if (!result.failure) return undefined;
    await addFeedback(result, runner);
    await addSuspect(result, runner);
    return rememberSuspect(desk, result);
  });
}

function recall(desk: Desk, problem: Problem): Finding | undefined {
  try {
    return JSON.parse(readText(findingPath(desk, problem))) as Finding;
  } catch {
    return undefined;
  }
}

function findingPath({ root }: Desk, { number }: Problem): string {
  return path.join(root, '.cache', 'failures', `${number}.suspect.json`);
}
