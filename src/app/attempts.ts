import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { compile } from '../engine/compile/compile';
import type { Problem } from '../engine/library/problem';
import { isUntouchedFile } from '../engine/library/untouched';
import type { Workspace } from '../engine/library/workspace';
import { readText } from '../support/decode';
import { displayPath, isFile, shortHash } from '../support/files';
import { archivedHelpers } from './archive';
import { definedEntries, solvesAnother } from './entries';
import {
  type FileKind,
  isForUnshipped,
  isSuperseded,
  kindOf,
  type Match,
  matchFile,
} from './naming';

export interface Attempt {
  problem: Problem;
  file: string;
}

export interface FolderSurvey {
  attempts: Attempt[];
  /** The learner's own Jest tests, each with the problem that it is named after, if any. */
  tests: { file: string; problem?: Problem }[];
  /** Files for problems that the library does not have, and submissions in other languages. */
  unshipped: string[];
  /** Any other file that matches no problem and that no attempt imports. */
  strays: string[];
}

/** Where `npm start` puts a problem's attempt. */
export function attemptPath(workspace: Workspace, problem: Problem): string {
  return path.join(workspace.solutions, `${problem.folderName}.ts`);
}

/** The problem's `stub.ts`, if someone has written their answer into it. */
export function editedStub(problem: Problem): string | undefined {
  const file = problem.file('stub.ts');
  return isFile(file) && !isUntouchedFile(file) ? file : undefined;
}

type Sorted = Match & { file: string; kind?: FileKind };

/** Sorts the files under `solutions/` into attempts, their helpers, tests and the rest. */
export async function surveySolutions(
  workspace: Workspace,
  problems: Problem[],
): Promise<FolderSurvey> {
  const all = solutionFiles(workspace)
    .filter((file) => !isSuperseded(file))
    .map((file): Sorted => {
      const kind = kindOf(file);
      return { file, kind, ...(kind === 'foreign' ? {} : matchFile(problems, file)) };
    });
  const tests = all.filter(({ kind }) => kind === 'test');
  const files = all.filter(
    ({ kind, problem }) => kind !== 'test' && !(kind === 'cases' && problem),
  );

  const mayBeHelpers = files.filter(({ kind, isExact }) => kind === 'code' && !isExact);
  const helpers = await helpersAmong(mayBeHelpers, all, workspace, problems);
  const own = files.filter((it) => !helpers.includes(it));
  const unmatched = own.filter(({ problem }) => !problem).map(({ file }) => file);
  const unshipped = unmatched.filter((file) => isForUnshipped(problems, file));
  return {
    attempts: own.flatMap(({ file, problem }) => (problem ? [{ file, problem }] : [])),
    tests,
    unshipped,
    strays: unmatched.filter((file) => !unshipped.includes(file)),
  };
}

/**
 * `52-board.ts` may be a second attempt or a helper, and only the imports can tell. Being imported
 * never hides a solution that no attempt runs.
 */
async function helpersAmong(
  candidates: Sorted[],
  all: Sorted[],
  workspace: Workspace,
  problems: Problem[],
): Promise<Sorted[]> {
  if (candidates.length === 0) return [];
  const importers: (Sorted & { imports: string[] })[] = [];
  for (const it of all) {
    if (it.kind === 'test' || (it.kind === 'code' && it.problem))
      importers.push({ ...it, imports: await importsOf(it.file) });
  }
  const archived = archivedHelpers(workspace);

  return candidates.filter(({ file, problem }) => {
    const real = realpathSync.native(file);
    const users = importers.filter(({ imports }) => imports.includes(real));
    const attempts = users.filter(({ kind }) => kind === 'code');
    const former = archived.filter((it) => it.file === real);
    if (!problem) {
      if (attempts.length > 0 || former.some(({ isUnchanged }) => isUnchanged)) return true;
      return users.length + former.length > 0 && definedEntries(file, problems).length === 0;
    }
    // An attempt that another problem's attempt borrows from is still an attempt.
    const hasEntry = (name: string): boolean => definedEntries(name, [problem]).length > 0;
    return (
      attempts.some((it) => it.problem === problem && !(hasEntry(file) && hasEntry(it.file))) ||
      former.some(
        (it) =>
          it.forProblem === problem.folderName && (it.isUnchanged || solvesAnother(file, problem)),
      )
    );
  });
}

/** A problem's attempts: those under `solutions/`, then an edited stub. */
export function attemptsAt(problem: Problem, { attempts }: FolderSurvey): string[] {
  const files = attempts.filter((it) => it.problem.folder === problem.folder).map((it) => it.file);
  const stub = editedStub(problem);
  return stub ? [...files, stub] : files;
}

export function lastSaved(files: string[]): string | undefined {
  const savedAt = (file: string): number => statSync(file).mtimeMs;
  return files.toSorted((a, b) => savedAt(b) - savedAt(a))[0];
}

/** Whether a judged file is the learner's work on this problem, by its place and its name. */
export function isAttempt(workspace: Workspace, problems: Problem[], attempt: Attempt): boolean {
  const { problem, file } = attempt;
  if (file === attemptPath(workspace, problem) || file === problem.file('stub.ts')) return true;
  if (!existsSync(workspace.solutions)) return false;
  // A file that was named on the command line comes with its links resolved.
  const isInside = [workspace.solutions, realpathSync.native(workspace.solutions)]
    .map((folder) => displayPath(file, folder))
    .some((shown) => !path.isAbsolute(shown) && shown.split('/').every(isVisible));
  return (
    isInside &&
    kindOf(file) === 'code' &&
    !isSuperseded(file) &&
    matchFile(problems, file).problem?.folder === problem.folder
  );
}

/** Every file of a known kind under `solutions/`. */
export function solutionFiles(workspace: Workspace): string[] {
  return sourceFilesIn(workspace.solutions, new Set());
}

/** The files of saved cases, which are named as attempts are. */
export function caseFiles(workspace: Workspace, problems: Problem[]): (Match & { file: string })[] {
  return solutionFiles(workspace)
    .filter((file) => kindOf(file) === 'cases')
    .map((file) => ({ file, ...matchFile(problems, file) }));
}

function isVisible(name: string): boolean {
  return !name.startsWith('.') && name !== 'node_modules';
}

function sourceFilesIn(folder: string, visited: Set<string>): string[] {
  if (!existsSync(folder) || visited.has(realpathSync.native(folder))) return [];
  visited.add(realpathSync.native(folder));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => isVisible(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const file = folder + path.sep + entry.name;
      const stats = entry.isSymbolicLink() ? statSync(file, { throwIfNoEntry: false }) : entry;
      if (stats?.isDirectory()) return sourceFilesIn(file, visited);
      return stats && kindOf(file) ? [file] : [];
    });
}

/** Most attempts import nothing, and need not be compiled to show it. */
export function mayImport(source: string): boolean {
  return /\b(?:import|require)\b|\bfrom\s*['"/]/.test(source);
}

export async function importsOf(file: string): Promise<string[]> {
  try {
    return mayImport(readText(file)) ? (await compile(file)).imports : [];
  } catch {
    // Judging the file will report why.
    return [];
  }
}

/** Of the text of a file and its imports, so that another machine's line ends change nothing. */
export async function hashOf(file: string): Promise<string | undefined> {
  try {
    const texts = [file, ...(await importsOf(file))].map((it) => readText(it));
    return shortHash(texts.join('\0'));
  } catch {
    // Judging the file will report why.
    return undefined;
  }
}
