import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { compile, SOURCE_FILE } from '../compile/compile';
import { exactMatches } from '../library/lookup';
import { listProblems, type Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { isUntouchedStub } from '../spec/stub';
import { readText } from '../support/decode';
import { displayPath, isFile } from '../support/files';
import { archivedHelpers } from './archive';

/** Code that the judge cannot run, but that someone clearly meant as an attempt. */
const OTHER_SOURCE = /\.(?:py|java|c|cc|cpp|cs|go|rs|rb|kt|swift|php|[jt]s\.txt)$/i;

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
  const files = solutionFiles(workspace).map((file) => ({
    file,
    ...(SOURCE_FILE.test(file) ? matchName(problems, path.parse(file).name) : {}),
  }));

  // `52-board.ts` may be a second attempt or a helper, and only the imports can tell.
  const imported = new Set<string>();
  if (files.some(({ isExact }) => !isExact)) {
    const importLists = files.filter((it) => it.problem).map(({ file }) => importsOf(file));
    for (const file of (await Promise.all(importLists)).flat()) imported.add(file);
    for (const file of archivedHelpers(workspace)) imported.add(realpathSync(file));
  }
  const own = files.filter(({ file, isExact }) => isExact || !imported.has(realpathSync(file)));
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
  if (!isInside) return false;
  return (
    matchName(listProblems(workspace), path.parse(file).name).problem?.folder === problem.folder
  );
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

/** `52`, `n-queens-ii` and `52.n-queens-ii` are exact; `52-bitmask` and `n-queens-ii.v2` are not. */
function matchName(problems: Problem[], name: string): { problem?: Problem; isExact?: boolean } {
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
