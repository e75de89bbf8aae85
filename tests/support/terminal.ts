import { stripVTControlCharacters } from 'node:util';
import { type IPty, spawn } from '@lydell/node-pty';
import type { PracticeFolder } from './practice-folder';

const GIVE_UP_MS = 90_000;
// eslint-disable-next-line no-control-regex -- Escape sequences are what this file reads.
const MOVE_TO_ROW = /\x1b\[(\d+);1H/;

/** Waits for a condition, and says what it saw if that never comes. */
export async function until(holds: () => boolean, describe: () => string): Promise<void> {
  const deadline = Date.now() + GIVE_UP_MS;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(describe());
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

const running = new Set<Terminal>();

afterEach(() => Promise.all([...running].map((terminal) => terminal.kill('SIGKILL'))));

/** `kata` in a real pseudo-terminal. */
export class Terminal {
  /** Everything written so far, with its escape sequences. */
  raw = '';
  readonly exited: Promise<number>;
  private readonly pty: IPty;

  constructor(folder: PracticeFolder, args: string[], { env = {}, rows = 60 } = {}) {
    this.pty = spawn(process.execPath, [folder.kataFile, ...args], {
      name: 'xterm-256color',
      cols: 120,
      rows,
      cwd: folder.root,
      env: { ...folder.env, ...env },
    });
    running.add(this);
    this.pty.onData((data) => (this.raw += data));
    this.exited = new Promise((resolve) =>
      this.pty.onExit(({ exitCode }) => {
        running.delete(this);
        resolve(exitCode);
      }),
    );
  }

  get isFullScreen(): boolean {
    return this.raw.lastIndexOf('\x1b[?1049h') > this.raw.lastIndexOf('\x1b[?1049l');
  }

  /** What a person would see now, as plain text. A full screen is drawn a whole row at a time. */
  get screen(): string {
    const latest = this.raw.split('\x1b[?1049').at(-1)!.replace(/^[hl]/, '');
    if (!this.isFullScreen) return stripVTControlCharacters(latest).replaceAll('\r', '');
    const rows: string[] = [];
    const [, ...parts] = latest.split(MOVE_TO_ROW);
    for (let index = 0; index < parts.length; index += 2) {
      rows[Number(parts[index]) - 1] = stripVTControlCharacters(parts[index + 1]);
    }
    return rows.join('\n');
  }

  shows(text: string | RegExp): Promise<void> {
    return until(
      () => (typeof text === 'string' ? this.screen.includes(text) : text.test(this.screen)),
      () => `The terminal never showed ${text}. It shows:\n${this.screen}`,
    );
  }

  press(keys: string): void {
    this.pty.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.pty.resize(columns, rows);
  }

  kill(signal: NodeJS.Signals): Promise<number> {
    // Windows has no signals to choose from.
    this.pty.kill(process.platform === 'win32' ? undefined : signal);
    return this.exited;
  }
}
