import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { compile, SOURCE_FILE } from '../compile/compile';
import { exactMatches } from '../library/lookup';
import { listProblems, type Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { isUntouchedStub } from '../library/untouched';
import { readText } from '../support/decode';
import { displayPath, isFile } from '../support/files';
import { archivedHelpers } from './archive';

/** Code that the judge cannot run, but that someone clearly meant as an attempt. */
const OTHER_SOURCE = /\.(?:py|java|c|cc|cpp|cs|go|rs|rb|kt|swift|php|[jt]s\.txt)$/i;

/** A test of the learner's own, which is no attempt whatever it is named after. */
const OWN_TEST = /\.(?:test|spec)$/i;

export interface Attempt {
  problem: Problem;
  file: string;
}

export interface Survey {
  attempts: Attempt[];
  /** Source files that match no problem and that no attempt imports. */
  strays: string[];
}

/** Where `npm start` puts a problem's attempt. */
export function attemptPath(workspace: Workspace, problem: Problem): string {
  return path.join(workspace.solutions, `${problem.folderName}.ts`);
}

/** The problem's `stub.ts`, if someone has written their answer into it. */
export function editedStub(problem: Problem): string | undefined {
  const file = problem.file('stub.ts');
  return isFile(file) && !isUntouchedStub(readText(file)) ? file : undefined;
}

/** Sorts the files under `solutions/` into attempts, their helpers, and strays. */
export async function surveySolutions(workspace: Workspace, problems: Problem[]): Promise<Survey> {
  const files = solutionFiles(workspace).map((file) => ({ file, ...matchFile(problems, file) }));

  // `52-board.ts` may be a second attempt or a helper, and only the imports can tell.
  const imports: { file: string; forProblem: string }[] = [];
  if (files.some(({ isExact }) => !isExact)) {
    for (const { file: importer, problem } of files) {
      if (!problem) continue;
      const imported = await importsOf(importer);
      imports.push(...imported.map((file) => ({ file, forProblem: problem.folderName })));
    }
    imports.push(...archivedHelpers(workspace));
  }
  // An attempt that another problem's attempt borrows from is still an attempt.
  const isHelper = ({ file, problem }: (typeof files)[number]): boolean =>
    imports.some(
      (it) => (!problem || problem.folderName === it.forProblem) && it.file === realpathSync(file),
    );
  const own = files.filter((it) => it.isExact || !isHelper(it));
  return {
    attempts: own.flatMap(({ file, problem }) => (problem ? [{ file, problem }] : [])),
    strays: own.filter(({ problem }) => !problem).map(({ file }) => file),
  };
}

/** A problem's attempts: those under `solutions/`, then an edited stub. */
export function attemptsAt(problem: Problem, { attempts }: Survey): string[] {
  const files = attempts.filter((it) => it.problem.folder === problem.folder).map((it) => it.file);
  const stub = editedStub(problem);
  return stub ? [...files, stub] : files;
}

export function lastSaved(files: string[]): string | undefined {
  const savedAt = (file: string): number => statSync(file).mtimeMs;
  return files.toSorted((a, b) => savedAt(b) - savedAt(a))[0];
}

/** Whether a judged file is the learner's work on this problem, by its place and its name. */
export function isAttemptAt(workspace: Workspace, problem: Problem, file: string): boolean {
  if (file === attemptPath(workspace, problem) || file === problem.file('stub.ts')) return true;
  if (!existsSync(workspace.solutions)) return false;
  // A file that was named on the command line comes with its links resolved.
  const isInside = [workspace.solutions, realpathSync(workspace.solutions)].some((folder) => {
    const shown = displayPath(file, folder);
    return !path.isAbsolute(shown) && shown.split('/').every(isVisible);
  });
  return isInside && matchFile(listProblems(workspace), file).problem?.folder === problem.folder;
}

/** Every source file under `solutions/`. */
export function solutionFiles(workspace: Workspace): string[] {
  return sourceFilesIn(workspace.solutions, new Set());
}

function isVisible(name: string): boolean {
  return !name.startsWith('.') && name !== 'node_modules';
}

function sourceFilesIn(folder: string, visited: Set<string>): string[] {
  if (!existsSync(folder) || visited.has(realpathSync(folder))) return [];
  visited.add(realpathSync(folder));
  return readdirSync(folder)
    .filter(isVisible)
    .sort()
    .flatMap((name) => {
      const file = path.join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats?.isDirectory()) return sourceFilesIn(file, visited);
      const isSource =
        (SOURCE_FILE.test(name) || OTHER_SOURCE.test(name)) && !name.endsWith('.d.ts');
      return stats && isSource ? [file] : [];
    });
}

interface Match {
  problem?: Problem;
  isExact?: boolean;
}

/** By the file's name, or by its folder's: `n-queens-ii/1.ts` is a first try, not problem 1. */
function matchFile(problems: Problem[], file: string): Match {
  const { dir, name } = path.parse(file);
  if (!SOURCE_FILE.test(file) || OWN_TEST.test(name)) return {};
  const own = matchName(problems, name);
  const folder = path.basename(dir);
  const isNumber = (text: string): boolean => /^\d+$/.test(text);
  if (folder === 'solutions' || (own.problem && (!isNumber(name) || isNumber(folder)))) return own;
  const byFolder = matchName(problems, folder);
  return byFolder.isExact && byFolder.problem !== own.problem ? { problem: byFolder.problem } : own;
}

/** `52`, `n-queens-ii` and `52.n-queens-ii` are exact; `52-bitmask` and `n-queens-ii.v2` are not. */
function matchName(problems: Problem[], name: string): Match {
  const only = (part = ''): Problem | undefined => {
    const matches = part === '' ? [] : exactMatches(problems, part);
    return matches.length === 1 ? matches[0] : undefined;
  };
  const exact = only(name);
  if (exact) return { problem: exact, isExact: true };

  const [, number, rest] = /^\[?(\d+)[\]\s._-]+(.*)$/.exec(name) ?? [];
  const byNumber = only(number);
  const byName = only((rest ?? name).replace(/^\d+$/, '').split(/\.| \(| copy\b| - /)[0]);
  // `51-n-queens-ii` names two problems, and a guess could judge it against the wrong one.
  return byNumber && byName && byNumber !== byName ? {} : { problem: byNumber ?? byName };
}

export async function importsOf(file: string): Promise<string[]> {
  try {
    // Most attempts import nothing, and need not be compiled to show it.
    const mayImport = /\b(?:import|require)\b|\bfrom\s*['"]/.test(readText(file));
    return mayImport ? (await compile(file)).imports : [];
  } catch {
    // Judging the file will report why.
    return [];
  }
}
