import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import launchEditor from 'launch-editor';
import guessEditor from 'launch-editor/guess';
import { parse } from 'shell-quote';
import { isFile } from '../../../support/files';

/** Any other editor is given the terminal, which does no harm if it opens a window after all. */
const WINDOW_EDITOR =
  /^(?:code|codium|vscodium|cursor|windsurf|zed|subl|atom|idea|webstorm|gvim|mvim|gedit|kate|mate|notepad)/i;
/** What npm puts in `EDITOR` when the learner has named none. */
const NPM_DEFAULT = /^vi$|notepad\.exe$/i;

export interface EditorCommand {
  /** The program, and then its arguments. */
  command: string[];
  hasWindow: boolean;
}

/** The editor that the learner has named, or else one that is running. */
export function findEditor(
  env = process.env,
  findRunning = guessEditor,
): EditorCommand | undefined {
  const isNpmDefault = env.npm_lifecycle_event && NPM_DEFAULT.test(env.EDITOR ?? '');
  const named = env.LAUNCH_EDITOR || env.VISUAL || (isNpmDefault ? '' : env.EDITOR);
  const command = named ? wordsOf(named) : findRunning().filter((it) => it !== null);
  if (command.length === 0) return undefined;
  return { command, hasWindow: WINDOW_EDITOR.test(path.basename(command[0])) };
}

function wordsOf(command: string): string[] {
  if (isFile(command)) return [command];
  // On Windows a backslash is part of a path.
  const escape = process.platform === 'win32' ? '^' : '\\';
  return parse(command, process.env, { escape }).filter((it) => typeof it === 'string');
}

export async function editInTerminal({ command }: EditorCommand, file: string): Promise<void> {
  await once(spawn(command[0], [...command.slice(1), file], { stdio: 'inherit' }), 'close');
}

/** `onError` may be called at any later time. */
export function editInWindow({ command }: EditorCommand, file: string, onError: () => void): void {
  // Git needs an editor to wait. Here that would only keep the watch from ending.
  const words = command.filter((word) => word !== '--wait' && word !== '-w');
  launchEditor(file, words.map((word) => JSON.stringify(word)).join(' '), onError);
}
