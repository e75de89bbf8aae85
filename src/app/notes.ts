// The learner's own lines on a problem. The file is no attempt, so a reset never moves it.
import path from 'node:path';
import type { Problem } from '../engine/library/problem';
import { readText } from '../support/decode';
import { UserError } from '../support/errors';
import { isFile, withLock, writeAtomically } from '../support/files';
import type { Desk } from './desk';

export interface OwnNotes {
  file: string;
  /** As Markdown. It is empty where there are none. */
  text: string;
}

export function readNotes({ workspace }: Desk, { folderName }: Problem): OwnNotes {
  const file = path.join(workspace.solutions, `${folderName}.notes.md`);
  return { file, text: isFile(file) ? readText(file).trimEnd() : '' };
}

export function showNotes(desk: Desk, problem: Problem): OwnNotes {
  desk.progress.refuseDuringMock(problem);
  return readNotes(desk, problem);
}

/** Returns the file that holds it. */
export async function addNote(desk: Desk, problem: Problem, note: string): Promise<string> {
  if (note.trim() === '') throw new UserError('The note is empty. Write a few words.');
  const { file } = readNotes(desk, problem);
  await withLock(file, () => {
    const { text } = readNotes(desk, problem);
    const item = `- ${note.trim().replace(/\r?\n/g, '\n  ')}\n`;
    writeAtomically(file, text === '' ? item : `${text}\n${item}`);
  });
  return file;
}
