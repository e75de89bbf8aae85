// Remembers which attempts were accepted, by the content of everything that the verdict depends on.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { bundleFolder } from 'interview-kata/bundle';
import { compile } from '../compile/compile';
import { packageVersions } from '../judge/cache';
import { currentLimits } from '../judge/limits';
import type { Note, Result } from '../judge/result';
import type { Suite } from '../judge/suite';
import type { Problem } from '../library/problem';
import { readText } from '../support/decode';
import { isFile, tryToWrite } from '../support/files';
import { type Attempt, hashOf, mayImport, solutionFiles } from './attempts';
import type { Desk } from './desk';
import { kindOf, matchFile } from './naming';
import { type History, historyOf, isNews } from './progress/history';

/** Code that reaches outside its own files could answer differently with the same text. */
const OUTSIDE = /\b(?:require|process|Date|__dirname|__filename)\b|\bimport\s*\(/;
/** Any other note asks for something to be done, so its attempt is judged until that is. */
const SETTLED_NOTES: Note['kind'][] = ['growth', 'faster-exists', 'rule', 'space', 'loose-boolean'];

/** One look at the learner's folder, for one run of `npm test`. */
export class Passes {
  private readonly setting: string;
  private readonly history: History;
  private readonly caseFiles: { file: string; problem?: Problem }[];

  constructor(
    private readonly desk: Desk,
    seed: number,
  ) {
    const { workspace, problems, progress } = desk;
    this.setting = JSON.stringify([seed, currentLimits(), process.version, packageVersions()]);
    this.history = progress.history();
    this.caseFiles = solutionFiles(workspace)
      .filter((file) => kindOf(file) === 'cases')
      .map((file) => ({ file, problem: matchFile(problems, file).problem }));
  }

  /** Absent where the verdict may depend on something that we cannot see. */
  async keyOf({ problem, file }: Attempt): Promise<string | undefined> {
    try {
      const source = readText(file);
      // Compiling also shows which files the imports lead to today.
      const code = mayImport(source) ? (await compile(file)).code : source;
      if (OUTSIDE.test(code)) return undefined;
      const hash = createHash('sha256').update(JSON.stringify([this.setting, file, source, code]));
      const cases = this.caseFiles.filter((it) => it.problem === problem).map((it) => it.file);
      for (const each of [...cases, ...problem.files()]) {
        const content = readFileSync(each);
        hash.update(`${each}\0${content.length}\0`).update(content);
      }
      return hash.digest('hex');
    } catch {
      // Judging the file will report why.
      return undefined;
    }
  }

  /** Whether the attempt passed as it is now, and judging it again would add nothing to the log. */
  async has({ problem, file }: Attempt, key: string | undefined): Promise<boolean> {
    if (!key || !isFile(slotOf(file)) || readText(slotOf(file)) !== key) return false;
    const hash = await hashOf(file);
    return (
      !!hash && !isNews(historyOf(this.history, problem.number), { hash, verdict: 'accepted' })
    );
  }

  /** `key` is from before the run, so that a save in mid-run is not taken for a pass. */
  async remember(result: Result, key: string | undefined): Promise<void> {
    const { suite, file, verdict, notes } = result;
    const { problem } = suite;
    const isSettled =
      verdict === 'accepted' && notes.every(({ kind }) => SETTLED_NOTES.includes(kind));
    if (!isSettled || !key || !isSelfContained(suite) || this.desk.progress.isInMock(problem))
      return;
    if (key === (await this.keyOf({ problem, file }))) tryToWrite(slotOf(file), key);
  }
}

/** For any run that fails, since a verdict near a limit can change with nothing else. */
export function forgetPass(file: string): void {
  if (isFile(slotOf(file))) tryToWrite(slotOf(file), '');
}

/** Beside the bundle, whose name is a hash of the tool. */
function slotOf(file: string): string {
  const name = createHash('sha1').update(file).digest('hex');
  return path.join(bundleFolder(), 'data', `${name}.pass`);
}

/** Whether the problem's cases depend on no file outside its own folder. */
function isSelfContained({ problem, specProgram, reference }: Suite): boolean {
  const imports = [...specProgram.imports, ...(reference?.imports ?? [])];
  return imports.every((file) => file.startsWith(problem.folder + path.sep));
}
