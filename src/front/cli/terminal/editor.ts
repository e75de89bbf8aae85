import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import launchEditor from 'launch-editor';

/** These take over the terminal, so the watch has to step aside until they end. */
const TERMINAL_EDITOR =
  /^(?:n?vim?|nano|pico|emacs|hx|helix|micro|kak|joe|mcedit|edit)(?:\.exe)?$/i;

/** The learner's editor with its arguments, if it runs in the terminal. */
export function terminalEditor(): string[] | undefined {
  const command = (
    process.env.LAUNCH_EDITOR ??
    process.env.VISUAL ??
    process.env.EDITOR ??
    ''
  ).split(' ');
  return TERMINAL_EDITOR.test(path.basename(command[0])) ? command : undefined;
}

export async function editInTerminal([program, ...args]: string[], file: string): Promise<void> {
  await once(spawn(program, [...args, file], { stdio: 'inherit' }), 'close');
}

/** Finds an editor that is open or configured. `onError` may be called at any later time. */
export function editInWindow(file: string, onError: () => void): void {
  launchEditor(file, undefined, onError);
}
