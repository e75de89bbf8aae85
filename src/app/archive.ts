// Earlier attempts, as solutions/.archive/<problem>/<time>/<the files>. The leading dot keeps them
// from being judged, and from the editor's type checker.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '../engine/library/problem';
import type { Workspace } from '../engine/library/workspace';
import { readText } from '../support/decode';
import { displayPath, isFile, patiently } from '../support/files';

/** The files that an archived attempt imported, as `name<tab>hash`. They stay where they are. */
const HELPER_LIST = '.helpers';
const ENTRY_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)$/;

/** Contents, by the path that each file has under `solutions/`. */
export type Files = Map<string, Buffer>;

export interface Archived {
  folder: string;
  at: number;
}

/** Oldest first, so that an entry keeps its place in the list. */
export function listArchive(workspace: Workspace, problem: Problem): Archived[] {
  const root = archiveRoot(workspace);
  // By number, so that attempts stay in reach when one folder of that number replaces another.
  return namesIn(root)
    .filter((name) => Number.parseInt(name, 10) === problem.number)
    .flatMap((name) => entriesIn(path.join(root, name)))
    .sort((a, b) => a.at - b.at);
}

export function readArchived(workspace: Workspace, { folder }: Archived): Files {
  const names = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !path.basename(name).startsWith('.') && isFile(path.join(folder, name)));
  return new Map(
    names
      .sort()
      .map((name) => [
        path.join(workspace.solutions, name),
        fs.readFileSync(path.join(folder, name)),
      ]),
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
    for (const [file, content] of files) {
      const copy = path.join(partial, path.relative(workspace.solutions, file));
      fs.mkdirSync(path.dirname(copy), { recursive: true });
      fs.writeFileSync(copy, content, { flush: true });
    }
    if (helpers.length > 0) {
      const lines = helpers.map(
        (file) => `${displayPath(file, workspace.solutions)}\t${textHash(file)}\n`,
      );
      fs.writeFileSync(path.join(partial, HELPER_LIST), lines.join(''), { flush: true });
    }
    const inside = [...files.keys()].map((file) =>
      path.join(partial, path.relative(workspace.solutions, file)),
    );
    syncFolders(inside, partial);
    patiently(folder, () => fs.renameSync(partial, folder));
    syncFolders([folder], workspace.solutions);
  } finally {
    fs.rmSync(partial, { recursive: true, force: true });
  }
  return { folder, at };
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
function textHash(file: string): string {
  return createHash('sha256').update(readText(file)).digest('hex').slice(0, 16);
}

/** A file is on the disk only when the folders that name it are too, up to `top`. */
function syncFolders(files: string[], top: string): void {
  // Windows cannot open a folder, and writes its entries through a journal.
  if (process.platform === 'win32') return;
  for (const file of files) {
    for (
      let folder = path.dirname(file);
      folder.length >= top.length;
      folder = path.dirname(folder)
    ) {
      const descriptor = fs.openSync(folder, 'r');
      try {
        fs.fsyncSync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
    }
  }
}

function archiveRoot(workspace: Workspace): string {
  return path.join(workspace.solutions, '.archive');
}

function entriesIn(parent: string): Archived[] {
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
