// Earlier attempts, as solutions/.archive/<problem>/<time>/<the files>. The leading dot keeps them
// from being judged, and from the editor's type checker.
import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '../engine/library/problem';
import type { Workspace } from '../engine/library/workspace';
import { readText } from '../support/decode';
import { displayPath, isFile, patiently, shortHash } from '../support/files';

/** The files that an archived attempt imported, as `name<tab>hash`. They stay where they are. */
const HELPER_LIST = '.helpers';
const ENTRY_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)$/;

/** Contents, by the path that each file has under `solutions/`. */
export type Files = Map<string, Buffer>;

export interface Archived {
  folder: string;
  at: number;
  files: Files;
}

/** Oldest first, so that an entry keeps its place in the list. */
export function readArchive(workspace: Workspace, problem: Problem): Archived[] {
  const root = archiveRoot(workspace);
  // By number, so that attempts stay in reach when one folder of that number replaces another.
  return namesIn(root)
    .filter((name) => Number.parseInt(name, 10) === problem.number)
    .flatMap((name) => entriesIn(path.join(root, name)))
    .sort((a, b) => a.at - b.at)
    .map((entry) => ({ ...entry, files: filesIn(entry.folder, workspace) }));
}

function filesIn(folder: string, { solutions }: Workspace): Files {
  const names = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !path.basename(name).startsWith('.') && isFile(path.join(folder, name)))
    .sort();
  return new Map(
    names.map((name) => [path.join(solutions, name), fs.readFileSync(path.join(folder, name))]),
  );
}

/** The entry appears whole or not at all, and is on the disk when this returns. */
export function addToArchive(
  workspace: Workspace,
  problem: Problem,
  { files, helpers, now }: { files: Files; helpers: string[]; now: number },
): Archived {
  const parent = path.join(archiveRoot(workspace), problem.folderName);
  const at = Math.max(now, (entriesIn(parent).at(-1)?.at ?? 0) + 1);
  // Windows allows no colon in a name.
  const folder = path.join(parent, new Date(at).toISOString().replaceAll(':', '-'));

  fs.mkdirSync(parent, { recursive: true });
  const partial = fs.mkdtempSync(path.join(parent, '.partial-'));
  try {
    const list = helpers.map((it) => `${displayPath(it, workspace.solutions)}\t${textHash(it)}\n`);
    if (list.length > 0) {
      fs.writeFileSync(path.join(partial, HELPER_LIST), list.join(''), { flush: true });
    }
    for (const [file, content] of files) {
      const copy = path.join(partial, path.relative(workspace.solutions, file));
      fs.mkdirSync(path.dirname(copy), { recursive: true });
      fs.writeFileSync(copy, content, { flush: true });
      syncFolders(copy, partial);
    }
    patiently(folder, () => fs.renameSync(partial, folder));
    syncFolders(folder, workspace.solutions);
  } finally {
    fs.rmSync(partial, { recursive: true, force: true });
  }
  return { folder, at, files };
}

export interface FormerHelper {
  file: string;
  forProblem: string;
  /** It is still a part of the archived attempt, rather than new work under an old name. */
  isUnchanged: boolean;
}

/** The files that archived attempts import. */
export function archivedHelpers(workspace: Workspace): FormerHelper[] {
  const root = archiveRoot(workspace);
  return namesIn(root).flatMap((forProblem) =>
    entriesIn(path.join(root, forProblem))
      .map(({ folder }) => path.join(folder, HELPER_LIST))
      .filter(isFile)
      .flatMap((list) => fs.readFileSync(list, 'utf8').split(/\r?\n/))
      .flatMap((line) => {
        const [name, hash] = line.split('\t');
        const file = path.resolve(workspace.solutions, name);
        if (!isFile(file)) return [];
        const isUnchanged = hash === textHash(file);
        return { file: fs.realpathSync.native(file), forProblem, isUnchanged };
      }),
  );
}

/** Of the text, so that another machine's line ends change nothing. */
export function textHash(file: string): string {
  return shortHash(readText(file));
}

/** A file is on the disk only when the folders that name it are too, up to `top`. */
function syncFolders(file: string, top: string): void {
  const folder = path.dirname(file);
  // Windows cannot open a folder, and writes its entries through a journal.
  if (process.platform === 'win32' || folder.length < top.length) return;
  const descriptor = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  syncFolders(folder, top);
}

function archiveRoot(workspace: Workspace): string {
  return path.join(workspace.solutions, '.archive');
}

function entriesIn(parent: string): Omit<Archived, 'files'>[] {
  return namesIn(parent)
    .filter((name) => ENTRY_NAME.test(name))
    .map((name) => ({
      folder: path.join(parent, name),
      at: Date.parse(name.replace(ENTRY_NAME, '$1:$2:$3')),
    }));
}

function namesIn(folder: string): string[] {
  const isFolder = fs.existsSync(folder) && fs.statSync(folder).isDirectory();
  return isFolder ? fs.readdirSync(folder).sort() : [];
}
