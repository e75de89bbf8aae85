import path from 'node:path';
import type { Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { displayPath, tryToWrite } from '../support/files';
import { attemptPath } from './attempts';

/** Text that means the same inside double quotes in bash, zsh, PowerShell and cmd. */
const SHELL_SAFE = /^[\w\s=,.()[\]{}"*#+-]{1,120}$/;

export function lastFailurePath(workspace: Workspace, problem: Problem): string {
  return path.join(workspace.root, '.cache', 'failures', `${problem.number}.txt`);
}

/** Keeps the whole input for `kata run` and `kata debug`, and returns the command that runs it. */
export function rememberFailure(
  workspace: Workspace,
  problem: Problem,
  file: string,
  input: string,
): string | undefined {
  const pathArgument = (target: string): string => {
    const shown = displayPath(target, process.cwd());
    return /^[\w./-]+$/.test(shown) ? shown : `"${shown}"`;
  };
  const stored = lastFailurePath(workspace, problem);
  const isStored = tryToWrite(stored, `${input}\n`);
  if (!isStored && !SHELL_SAFE.test(input)) return undefined;

  // The notation takes single quotes too, and they need no escaping.
  const argument = SHELL_SAFE.test(input)
    ? `"${input.replaceAll('"', "'")}"`
    : pathArgument(stored);
  const which = file === attemptPath(workspace, problem) ? '' : ` ${pathArgument(file)}`;
  return `node kata run ${problem.number} ${argument}${which}`;
}
