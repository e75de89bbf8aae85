// Remembers which attempts were accepted, by the content of everything that the verdict depends on.
import { compile } from '../engine/compile/compile';
import { currentLimits } from '../engine/judge/limits';
import type { Note, Result } from '../engine/judge/result';
import type { Suite } from '../engine/judge/suite';
import { isSelfContained } from '../engine/library/load';
import { fingerprint, forget, recall, store } from '../support/cache';
import { readText } from '../support/decode';
import { shortHash } from '../support/files';
import { type Attempt, caseFiles, hashOf, mayImport } from './attempts';
import type { Desk } from './desk';
import { historyOf, isNews } from './progress/history';

/** Code that reaches outside its own files could answer differently with the same text. */
const OUTSIDE = /\b(?:require|process|Date|__dirname|__filename)\b|\bimport\s*\(/;
/** Any other note asks for something to be done, so its attempt is judged until that is. */
const SETTLED_NOTES: Note['kind'][] = [
  'slow',
  'too-large',
  'growth',
  'faster-exists',
  'rule',
  'space',
  'loose-boolean',
  'loose-number',
];

/** One look at the learner's folder, for one run of `npm test`. */
export class Passes {
  private readonly caseFiles: ReturnType<typeof caseFiles>;

  constructor(
    private readonly desk: Desk,
    private readonly seed: number,
  ) {
    this.caseFiles = caseFiles(desk.workspace, desk.problems);
  }

  /** Absent where the verdict may depend on something that we cannot see. */
  async keyOf({ problem, file }: Attempt): Promise<string | undefined> {
    try {
      const source = readText(file);
      // Compiling also shows which files the imports lead to today.
      const code = mayImport(source) ? (await compile(file)).code : source;
      if (OUTSIDE.test(code)) return undefined;
      const cases = this.caseFiles.filter((it) => it.problem === problem).map((it) => it.file);
      return fingerprint([file, ...cases, ...problem.files()], code, this.seed, currentLimits());
    } catch {
      // Judging the file will report why.
      return undefined;
    }
  }

  /** Whether the attempt passed as it is now, and judging it again would add nothing to the log. */
  async has({ problem, file }: Attempt, key: string | undefined): Promise<boolean> {
    if (!key || !recall(slotOf(file), [key])) return false;
    const hash = await hashOf(file);
    const own = historyOf(this.desk.progress.history(), problem.number);
    return !!hash && !isNews(own, { hash, verdict: 'accepted' });
  }
}

/** `key` is from before the run, so that a save in mid-run is not taken for a pass. */
export async function rememberPass(
  desk: Desk,
  suite: Suite,
  { file, verdict, notes }: Result,
  key: string,
): Promise<void> {
  const { problem, seed, specProgram, reference } = suite;
  const isSettled =
    verdict === 'accepted' && notes.every(({ kind }) => SETTLED_NOTES.includes(kind));
  if (!isSettled || !isSelfContained(problem, [specProgram, reference])) return;
  if (key === (await new Passes(desk, seed).keyOf({ problem, file })))
    store(slotOf(file), [key], true);
}

/** For any run that fails, since a verdict near a limit can change with nothing else. */
export function forgetPass(file: string): void {
  forget(slotOf(file));
}

function slotOf(file: string): string {
  return `${shortHash(file)}.pass`;
}
