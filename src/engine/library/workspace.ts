import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import { callerFolder } from '../../support/files';

/** The folder that holds a learner's work: a checkout, or a practice folder. */
export interface Workspace {
  root: string;
  solutions: string;
  /** The workspace's own `problems/` first, then the shipped one if that is another folder. */
  problemFolders: string[];
}

export function workspaceAt(folder: string): Workspace {
  // Jest reports real paths, and ours must compare equal to them, in their letter case too.
  const root = existsSync(folder) ? realpathSync.native(folder) : folder;
  return {
    root,
    solutions: path.join(root, 'solutions'),
    problemFolders: [...new Set([root, packageRoot])].map((base) => path.join(base, 'problems')),
  };
}

/** `KATA_HOME`, or the nearest practice folder above the caller, or else this checkout. */
export function findWorkspace(): Workspace {
  const home = process.env.KATA_HOME;
  if (home) {
    if (existsSync(home)) return workspaceAt(path.resolve(home));
    throw new UserError(`KATA_HOME names ${home}, which does not exist. Create it or unset it.`);
  }
  for (let folder = callerFolder(); ; folder = path.dirname(folder)) {
    if (isPracticeFolder(folder)) return workspaceAt(folder);
    if (folder === path.dirname(folder)) break;
  }
  // Never a folder under node_modules: the next install would delete the learner's work.
  if (!packageRoot.split(path.sep).includes('node_modules')) return workspaceAt(packageRoot);
  throw new UserError(
    'This is not a practice folder. Make it one: node node_modules/interview-kata/kata init',
  );
}

function isPracticeFolder(folder: string): boolean {
  try {
    const manifest: Record<string, object> = JSON.parse(
      readText(path.join(folder, 'package.json')),
    );
    return 'interview-kata' in { ...manifest.dependencies, ...manifest.devDependencies };
  } catch {
    return false;
  }
}
