import path from 'node:path';
import type { Note } from '../judge/result';
import type { LoadedProblem } from '../library/load';
import type { Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { brokenConstraint } from '../spec/spec';
import { readText } from '../support/decode';
import { messageOf } from '../support/errors';
import { displayPath, isFile, writeAtomically } from '../support/files';

/** One input a line, in LeetCode's notation. Answers come from the reference, so none is stored. */
export function savedCasesPath(workspace: Workspace, problem: Problem): string {
  return path.join(workspace.solutions, `${problem.folderName}.cases.txt`);
}

/** A line that cannot be run becomes a note, so that it never hides the verdict. */
export function readSavedCases(
  workspace: Workspace,
  { problem, spec }: LoadedProblem,
): { inputs: unknown[]; notes: Note[] } {
  const file = savedCasesPath(workspace, problem);
  const inputs: unknown[] = [];
  const notes: Note[] = [];
  for (const [index, line] of (isFile(file) ? readText(file) : '').split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    let fault: string | undefined;
    try {
      const input = spec.parse(line);
      const broken = brokenConstraint(spec, input);
      if (broken) fault = `It breaks a constraint: ${broken}.`;
      else inputs.push(input);
    } catch (error) {
      fault = messageOf(error);
    }
    if (!fault) continue;
    const place = `${displayPath(file, workspace.root)}:${index + 1}`;
    notes.push({
      kind: 'saved-case',
      text: `Correct or delete ${place}, which was not run. ${fault}`,
    });
  }
  return { inputs, notes };
}

export function saveCase(workspace: Workspace, loaded: LoadedProblem, input: unknown): string {
  const { problem, spec } = loaded;
  const file = savedCasesPath(workspace, problem);
  const line = spec.format(input);
  if (readSavedCases(workspace, loaded).inputs.some((it) => spec.format(it) === line)) return file;

  // The file may have been edited and saved as UTF-16, or without its last line end.
  const earlier = isFile(file) ? readText(file).replace(/([^\n])$/, '$1\n') : '';
  writeAtomically(file, `${earlier}${line}\n`);
  return file;
}
