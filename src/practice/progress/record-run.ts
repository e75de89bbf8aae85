import { createHash } from 'node:crypto';
import type { Assessment } from '../../feedback/assess';
import type { Note } from '../../judge/result';
import { readText } from '../../support/decode';
import { importsOf } from '../attempts';
import { historyOf, isNews } from './history';
import type { Progress } from './progress';

/** Records the run if its code is new. Gives a note if the log could not take it. */
type Recorder = (assessment: Assessment) => Promise<Note[]>;

/** Called before judging: a run is dated from when it was asked for, as a deadline requires. */
export async function prepareRecording(progress: Progress, file: string): Promise<Recorder> {
  const askedAt = progress.now();
  const hash = await hashOf(file);

  return async ({ problem, result }) => {
    const { verdict } = result;
    // After a save in mid-run, there is no telling which content earned the verdict.
    if (verdict === 'not-started' || !hash || hash !== (await hashOf(file))) return [];
    const run = { type: 'run', problem: problem.number, file: result.file, hash, verdict } as const;
    const history = progress.history();
    if (isNews(historyOf(history, problem.number), run)) progress.record(run, history, askedAt);
    return progress.fault ? [{ kind: 'not-recorded', text: progress.fault }] : [];
  };
}

/** Of the text of a file and its imports, so that another machine's line ends change nothing. */
async function hashOf(file: string): Promise<string | undefined> {
  try {
    const texts = [file, ...(await importsOf(file))].map((it) => readText(it));
    return createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 16);
  } catch {
    // Judging the file will report why.
    return undefined;
  }
}
